/* Buttons, and rows with a label on the left and something to change on the right. */
#include "ui/widgets/core.h"

#define ICON_SIZE 28
#define ARROW_WIDTH 36

static widget_state press(ui *self, const widget *it, sound_menu_action noise) {
    widget_state state = ui_interact(self, it);
    sound_menu(state.pressed ? self->sound : NULL, noise);
    return state;
}

widget_state ui_plate(ui *self, widget it) {
    widget_state state = press(self, &it, SOUND_MENU_CONFIRM);
    state.ink = ui_draw_plate(self, it.box, state.glow, it.disabled);
    return state;
}

bool ui_button(ui *self, widget it) {
    widget_state state = ui_plate(self, it);
    const char *label = widget_label(&it);
    text_style look = text_look(it.box.height >= 60 ? TEXT_LARGE : TEXT_BODY, 0.5F, state.ink);
    rect room = rect_inset(it.box, fminf(12, it.box.width / 8), 0);
    if (it.icon != ICON_NONE) {
        float side = look.size * 1.2F;
        float gap = *label ? 10 : 0;
        float spare = room.width - side - gap - canvas_measure(self->canvas, label, look.size);
        room = rect_inset(room, fmaxf(spare / 2 - 0.5F, 0), 0);
        canvas_icon(self->canvas, it.icon, rect_centre(cut_left(&room, side, gap)),
                    text_look(side, 0, state.ink));
    }
    ui_label(self, room, label, look);
    return state.pressed;
}

rect ui_draw_row(ui *self, const widget *it, widget_state *state, float width) {
    state->ink = ui_draw_plate(self, it->box, state->glow, it->disabled);
    rect room = rect_inset(it->box, UI_PADDING, 0);
    if (it->icon != ICON_NONE) {
        canvas_icon(self->canvas, it->icon, rect_centre(cut_left(&room, ICON_SIZE, 12)),
                    text_look(ICON_SIZE, 0, state->ink));
    }
    const char *label = widget_label(it);
    rect rest = cut_right(&room, *label ? width : room.width, THEME_GAP);
    text_style look = text_look(TEXT_BODY, 0, state->ink);
    look.may_cut = it->label != NULL;
    ui_label(self, room, label, look);
    return rest;
}

bool ui_row(ui *self, widget it, const char *value) {
    widget_state state = press(self, &it, SOUND_MENU_CONFIRM);
    value = value ? value : "";
    float width = fminf(canvas_measure(self->canvas, value, TEXT_BODY) + 1, it.box.width / 2);
    rect room = ui_draw_row(self, &it, &state, width);
    text_style look = text_look(TEXT_BODY, 1, state.ink == THEME_WHITE ? THEME_YELLOW : state.ink);
    look.may_cut = true;
    ui_label(self, room, value, look);
    return state.pressed;
}

/* Left and right belong to a focused row. */
static int sideways(ui *self, const widget *it, widget_state state) {
    int step = state.focused && !it->disabled ? ui_step(self, ACTION_LEFT, ACTION_RIGHT) : 0;
    self->steered |= step != 0;
    return step;
}

static bool announce(ui *self, bool changed) {
    sound_menu(changed ? self->sound : NULL, SOUND_MENU_ADJUST);
    return changed;
}

bool ui_toggle(ui *self, widget it, bool *value) {
    widget_state state = ui_interact(self, &it);
    int step = sideways(self, &it, state);
    bool wanted = step ? step > 0 : *value != state.pressed;
    bool changed = wanted != *value;
    *value = wanted;
    rect room = ui_draw_row(self, &it, &state, 62);
    rect track = rect_around(xy(room.x + room.width - 31, rect_centre(room).y), 62, 32);
    vec2s knob = xy(track.x + (*value ? 46 : 16), rect_centre(track).y);
    canvas_panel(self->canvas, track, 16, rgba(THEME_INK, 1));
    canvas_panel(self->canvas, rect_inset(track, 2, 2), 14, rgba(THEME_GREEN, *value ? 1 : 0));
    canvas_circle(self->canvas, knob, 12, rgba(*value ? THEME_WHITE : 0x8fa3e0, 1));
    canvas_icon(self->canvas, *value ? ICON_CHECK : ICON_CROSS, knob, text_look(15, 0, THEME_INK));
    return announce(self, changed);
}

static float value_width(const widget *it) {
    return fminf(it->box.width * 0.48F, 340);
}

bool ui_slider(ui *self, widget it, float *value, slider_range range, const char *shown) {
    widget_state state = ui_interact(self, &it);
    rect room = ui_draw_row(self, &it, &state, value_width(&it));
    ui_label(self, cut_right(&room, 76, 16), shown, text_look(20, 1, state.ink));
    rect track = rect_around(rect_centre(room), room.width - 12, 12);
    int step = sideways(self, &it, state);
    float wanted = *value + (float)step * range.step;
    self->memory->dragging |= state.pressed && ui_clicked(self, rect_inset(room, -12, 0));
    bool dragged = state.focused && self->memory->dragging;
    if (dragged) {
        wanted = glm_lerp(range.least, range.most,
                          (self->input->pointer.position.x - track.x) / track.width);
    }
    wanted = glm_clamp(roundf(wanted / range.step) * range.step, range.least, range.most);
    bool changed = (step || dragged) && fabsf(wanted - *value) > range.step / 100;
    *value = changed ? wanted : *value;
    float filled = track.width * glm_clamp_zo((*value - range.least) / (range.most - range.least));
    vec2s knob = xy(track.x + filled, rect_centre(track).y);
    canvas_panel(self->canvas, rect_inset(track, -2, -1), 7, rgba(THEME_INK, 1));
    canvas_panel(self->canvas, (rect){track.x, track.y + 1, filled, 10}, 5, rgba(THEME_SKY, 1));
    canvas_circle(self->canvas, knob, 13 + state.glow, rgba(THEME_INK, 1));
    canvas_circle(self->canvas, knob, 10.5F + state.glow, rgba(THEME_WHITE, 1));
    return announce(self, changed);
}

bool ui_choice(ui *self, widget it, int *value, int count, const char *shown) {
    widget_state state = ui_interact(self, &it);
    rect room = rect_inset(ui_draw_row(self, &it, &state, value_width(&it)), -8, 0);
    rect less = cut_left(&room, ARROW_WIDTH, 0);
    rect more = cut_right(&room, ARROW_WIDTH, 0);
    text_style arrow = text_look(18 + 4 * state.glow, 0, state.ink);
    canvas_icon(self->canvas, ICON_LEFT, rect_centre(less), arrow);
    canvas_icon(self->canvas, ICON_RIGHT, rect_centre(more), arrow);
    ui_label(self, room, shown,
             text_look(20, 0.5F, state.ink == THEME_WHITE ? THEME_YELLOW : state.ink));
    int step = sideways(self, &it, state);
    if (state.pressed) {
        step = ui_clicked(self, less) ? -1 : 1;
    }
    bool changed = step != 0 && count > 1;
    *value = changed ? (*value + step + count) % count : *value;
    return announce(self, changed);
}
