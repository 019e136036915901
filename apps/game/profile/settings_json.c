#include "profile/settings_json.h"

#include <string.h>

#include "format/text/encoding.h"
#include "ui/translate.h"

static const char *const slot_names[SLOT_COUNT] = {"key", "other_key", "pad", "other_pad", "mouse"};

static bool read_choice(const setting_field *field, const char *text, int *result) {
    for (int index = 0; text && field->names[index]; index++) {
        if (tr_equal_ignoring_case(text, field->names[index])) {
            *result = index;
            return true;
        }
    }
    return false;
}

static bool read_field(const setting_field *field, const json_t *value, void *place) {
    double number = json_number_value(value);
    const char *text = json_string_value(value);
    bool in_range = json_is_number(value) && number >= field->least && number <= field->most;
    if (field->type == SETTING_SWITCH && json_is_boolean(value)) {
        *(bool *)place = json_is_true(value);
    } else if (field->type == SETTING_NUMBER && in_range) {
        *(float *)place = (float)number;
    } else if (field->type == SETTING_WHOLE && in_range) {
        *(int *)place = (int)number;
    } else if (field->type == SETTING_TEXT && text && strlen(text) < field->size) {
        memcpy(place, text, strlen(text) + 1);
    } else {
        return field->type == SETTING_CHOICE && read_choice(field, text, place);
    }
    return true;
}

static const char *rule_of(const setting_field *field) {
    const char *names = "one of";
    switch (field->type) {
    case SETTING_SWITCH:
        return "true or false";
    case SETTING_TEXT:
        return format_text("a string of under %zu bytes", field->size);
    case SETTING_CHOICE:
        for (const char *const *name = field->names; *name; name++) {
            names = format_text("%s \"%s\"", names, *name);
        }
        return names;
    default:
        return format_text("a number from %g to %g", field->least, field->most);
    }
}

/* The player's choice also takes its control from any default that has come to clash with it. */
static void read_binding(const json_t *value, const char *path, action which, binding_slot slot,
                         bindings *result, tr_report *report) {
    int control = json_is_string(value) ? control_named(json_string_value(value)) : -1;
    if (control < 0 || (control != CONTROL_NONE && control_device(control) != slot_device(slot))) {
        tr_report_add(report, TR_WARNING, "bad_setting", path,
                      format_text("bindings.%s.%s", action_name(which), slot_names[slot]),
                      "this names no control of that device, so the default is used");
        return;
    }
    result->controls[which][slot] = CONTROL_NONE;
    bindings_assign(result, which, slot, control);
}

void settings_from_json(json_t *object, const char *path, settings *result, tr_report *report) {
    for (const setting_field *field = setting_fields; field->key; field++) {
        const json_t *value = json_object_get(object, field->key);
        if (value && !read_field(field, value, (char *)result + field->offset)) {
            tr_report_add(report, TR_WARNING, "bad_setting", path, field->key,
                          "this must be %s, so the default is used", rule_of(field));
        }
    }
    for (action which = 1; which < ACTION_COUNT; which++) {
        json_t *slots = json_object_get(json_object_get(object, "bindings"), action_name(which));
        for (binding_slot slot = 0; slot < SLOT_COUNT; slot++) {
            const json_t *value = json_object_get(slots, slot_names[slot]);
            if (value) {
                read_binding(value, path, which, slot, &result->input.bindings, report);
            }
        }
    }
}

static json_t *write_field(const setting_field *field, const void *place) {
    switch (field->type) {
    case SETTING_SWITCH:
        return json_boolean(*(const bool *)place);
    case SETTING_NUMBER:
        return json_real(round(*(const float *)place * 1000.0) / 1000);
    case SETTING_WHOLE:
        return json_integer(*(const int *)place);
    case SETTING_CHOICE:
        return json_string(field->names[*(const int *)place]);
    default:
        return json_string(place);
    }
}

static json_t *inner_object(json_t *object, const char *key) {
    if (!json_object_get(object, key)) {
        json_object_set_new(object, key, json_object());
    }
    return json_object_get(object, key);
}

static void write_binding(json_t *object, action which, binding_slot slot, json_t *value) {
    json_t *slots = inner_object(inner_object(object, "bindings"), action_name(which));
    json_object_set_new(slots, slot_names[slot], value);
}

void settings_null_bindings(json_t *object) {
    for (action which = 1; which < ACTION_COUNT; which++) {
        for (binding_slot slot = 0; slot < SLOT_COUNT; slot++) {
            write_binding(object, which, slot, json_null());
        }
    }
}

bool settings_changes_to_json(const settings *before, const settings *after, json_t *object) {
    bool changed = false;
    for (const setting_field *field = setting_fields; field->key; field++) {
        const char *was = (const char *)before + field->offset;
        const char *now = (const char *)after + field->offset;
        if ((field->type == SETTING_TEXT ? strcmp(was, now) : memcmp(was, now, field->size)) != 0) {
            json_object_set_new(object, field->key, write_field(field, now));
            changed = true;
        }
    }
    for (action which = 1; which < ACTION_COUNT; which++) {
        for (binding_slot slot = 0; slot < SLOT_COUNT; slot++) {
            int control = after->input.bindings.controls[which][slot];
            if (control != before->input.bindings.controls[which][slot]) {
                write_binding(object, which, slot, json_string(control_name(control)));
                changed = true;
            }
        }
    }
    return changed;
}
