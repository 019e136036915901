#include "profile/settings_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/replace_file.h"
#include "format/files/file.h"
#include "profile/settings_json.h"
#include "ui/translate.h"

#define FILE_LIMIT (1 << 20)

/* Returns what to close to unlock, or -1 where nothing can be locked. */
static int lock_settings(void) {
    char path[PATH_SIZE];
    int lock =
        saved_path(path, "settings.lock") ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666) : -1;
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    while (lock >= 0 && fcntl(lock, F_SETLKW, &whole) != 0 && errno == EINTR) {
    }
    return lock;
}

static void unlock_settings(int lock) {
    if (lock >= 0) {
        close(lock);
    }
}

static bool put_aside(const char *path, int line, const char *cause, tr_report *report) {
    char aside[PATH_SIZE];
    bool moved = set_aside(path, aside);
    const char *fate = moved ? format_text("it is kept as %s", aside) : "it is left as it is";
    tr_report_add(report, TR_WARNING, "settings_damaged", path, format_text("line %d", line),
                  "the settings are damaged (%s); %s", cause, fate);
    return moved;
}

/* An empty object if there is no file. NULL if one is there that must not be replaced. */
static json_t *read_object(const char *path, tr_report *report) {
    if (access(path, F_OK) != 0 && errno == ENOENT) {
        return json_object();
    }
    if (access(path, R_OK) != 0) {
        tr_report_add(report, TR_WARNING, "unreadable_file", path, NULL, "%s", strerror(errno));
        return NULL;
    }
    tr_file file = tr_file_read_text(path, FILE_LIMIT, NULL);
    json_error_t error = {.line = 1, .text = "it is not a text file of at most 1 MiB"};
    json_t *object = file.bytes ? json_loadb(file.bytes, file.size, 0, &error) : NULL;
    free(file.bytes);
    if (json_number_value(json_object_get(object, "version")) >= 1) {
        return object;
    }
    bool moved = object ? put_aside(path, 1, "it has no \"version\" of 1 or more", report)
                        : put_aside(path, error.line, error.text, report);
    json_decref(object);
    return moved ? json_object() : NULL;
}

void settings_file_open(settings_file *self, settings *values, tr_report *report) {
    char path[PATH_SIZE];
    if (saved_path(path, "settings.json") && access(path, F_OK) == 0) {
        int lock = lock_settings();
        json_t *object = read_object(path, report);
        unlock_settings(lock);
        settings_from_json(object, path, values, report);
        json_decref(object);
    }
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
    json_object_del(self->changes, "bindings");
    self->forget_bindings = true;
}

static bool merge_and_write(const settings_file *self, const char *path, tr_report *report) {
    json_t *object = read_object(path, report);
    if (!json_object_get(object, "version")) {
        json_object_set_new(object, "version", json_integer(SETTINGS_VERSION));
    }
    for (action which = 1; self->forget_bindings && which < ACTION_COUNT; which++) {
        json_object_del(json_object_get(object, "bindings"), action_name(which));
    }
    bool merged = json_object_update_recursive(object, self->changes) == 0;
    char *text = merged ? json_dumps(object, JSON_INDENT(2) | JSON_REAL_PRECISION(15)) : NULL;
    size_t length = text ? strlen(text) : 0;
    if (text) {
        text[length++] = '\n';
    }
    bool saved = text && replace_file(path, text, length, report);
    free(text);
    json_decref(object);
    return saved;
}

bool settings_file_save(settings_file *self, tr_report *report) {
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    if (!self->changes) {
        return true;
    }
    if (!saved_path(folder, ".") || !saved_path(path, "settings.json") ||
        !make_folders(folder, report)) {
        return false;
    }
    int lock = lock_settings();
    bool saved = merge_and_write(self, path, report);
    unlock_settings(lock);
    if (saved) {
        settings_file_close(self);
        self->forget_bindings = false;
    }
    return saved;
}
