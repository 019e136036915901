/* Rows that follow from a setting's type and range. */
#include <string.h>

#include "base/arena.h"
#include "screens/options/pages.h"

static const int frame_caps[] = {30, 60, 75, 90, 120, 144, 165, 240, 0};

static const setting_field *field_named(const char *name) {
    const setting_field *field = setting_fields;
    while (field->key && strcmp(field->key, name) != 0) {
        field++;
    }
    return field;
}

static void number_row(game *owner, widget it, const setting_field *field, float *value) {
    slider_range range = {field->least, field->most, 0.05F};
    const char *shown = format_text("%.0f%%", *value * 100);
    if (value == &owner->settings.camera.field_of_view) {
        range.step = 2;
        shown = format_text("%.0f°", *value);
    } else if (value == &owner->settings.input.response.curve) {
        range.step = 0.1F;
        shown = format_text("%.1f", *value);
    } else if (value == &owner->settings.input.response.dead_zone) {
        range.step = 0.02F;
    }
    ui_slider(owner->ui, it, value, range, shown);
}

static void choice_row(game *owner, widget it, const setting_field *field, int *value) {
    int count = 0;
    while (field->names[count]) {
        count++;
    }
    ui_choice(owner->ui, it, value, count,
              translate(format_text("%s.%s", it.key, field->names[*value])));
}

static void frame_cap_row(game *owner, widget it, int *cap) {
    int count = (int)TR_COUNT_OF(frame_caps);
    int index = *cap > 0 ? 0 : count - 1;
    while (index < count - 1 && frame_caps[index] < *cap) {
        index++;
    }
    const char *shown = *cap > 0 ? TRANSLATE("options.frames", "count", format_text("%d", *cap))
                                 : translate("options.no_cap");
    bool changed = ui_choice(owner->ui, it, &index, count, shown);
    *cap = changed ? frame_caps[index] : *cap;
}

void option_row(game *owner, const char *key, rect box) {
    const setting_field *field = field_named(strchr(key, '.') + 1);
    void *value = (char *)&owner->settings + field->offset;
    widget it = {.key = key, .box = box};
    switch (field->key ? field->type : SETTING_TEXT) {
    case SETTING_SWITCH:
        ui_toggle(owner->ui, it, value);
        break;
    case SETTING_NUMBER:
        number_row(owner, it, field, value);
        break;
    case SETTING_CHOICE:
        choice_row(owner, it, field, value);
        break;
    case SETTING_WHOLE:
        frame_cap_row(owner, it, value);
        break;
    default:
        break;
    }
}

void languages_draw(game *owner, rect room) {
    char *chosen = owner->settings.language;
    for (int index = -1; index < 0 || languages[index].tag; index++) {
        language it =
            index < 0 ? (language){"", translate("options.system_language")} : languages[index];
        bool current = strcmp(chosen, it.tag) == 0;
        rect box = cut_top(&room, OPTION_ROW, THEME_GAP);
        widget_state state = ui_plate(
            owner->ui,
            (widget){.key = "options.language", .index = index, .box = box, .preferred = current});
        box = rect_inset(box, 18, 0);
        canvas_icon(owner->canvas, current ? ICON_CHECK : ICON_NONE,
                    rect_centre(cut_right(&box, 30, 8)), text_look(28, 0, state.ink));
        ui_label(owner->ui, box, it.name, text_look(TEXT_BODY, 0, state.ink));
        if (state.pressed) {
            (void)snprintf(chosen, sizeof owner->settings.language, "%s", it.tag);
        }
    }
}
