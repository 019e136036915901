#include "profile/settings_file.h"

#include "profile/saved_json.h"
#include "profile/settings_json.h"

static const char file_name[] = "settings.json";

void settings_file_open(settings_file *self, settings *values, tr_report *report) {
    char path[PATH_SIZE];
    json_t *object = saved_json_read(file_name, report);
    if (saved_path(path, file_name)) {
        settings_from_json(object, path, values, report);
    }
    json_decref(object);
    *self = (settings_file){.noted = *values};
}

void settings_file_close(settings_file *self) {
    json_decref(self->changes);
    self->changes = NULL;
}

bool settings_file_note(settings_file *self, const settings *values) {
    json_t *changes = self->changes ? self->changes : json_object();
    bool changed = settings_changes_to_json(&self->noted, values, changes);
    if (changed) {
        self->changes = changes;
        self->noted = *values;
    } else if (!self->changes) {
        json_decref(changes);
    }
    return changed;
}

void settings_file_reset_bindings(settings_file *self, settings *values) {
    self->noted.input.bindings = values->input.bindings = bindings_default();
    self->changes = self->changes ? self->changes : json_object();
    settings_null_bindings(self->changes);
}

bool settings_file_save(settings_file *self, tr_report *report) {
    bool saved = !self->changes || saved_json_change(file_name, self->changes, report);
    if (saved) {
        settings_file_close(self);
    }
    return saved;
}
