/* The bar of hints, the pictures of controls, and tabs. */
#include "ui/widgets/core.h"

#define CAP_HEIGHT 28
#define CAP_TEXT 16
#define HINT_HEIGHT 40

/* The mouse clicks on hints, so it is shown the keys. */
static int control_in_use(const ui *self, action which) {
    const int *controls = self->bindings->controls[which];
    binding_slot slot = self->input->device == DEVICE_PAD ? SLOT_PAD : SLOT_KEY;
    return controls[slot] ? controls[slot] : controls[slot + 1];
}

float ui_cap_width(ui *self, int control) {
    float width = canvas_measure(self->canvas, control_legend(control), CAP_TEXT);
    return control == CONTROL_NONE ? 0 : fmaxf(width + 14, CAP_HEIGHT);
}

void ui_cap(ui *self, int control, vec2s centre) {
    static const uint32_t face_buttons[] = {THEME_GREEN, 0xff8078, THEME_SKY, THEME_YELLOW};
    if (control == CONTROL_NONE) {
        return;
    }
    bool face = control >= CONTROL_PAD && control < CONTROL_PAD + 4;
    rect box = rect_around(centre, ui_cap_width(self, control), CAP_HEIGHT);
    float rounding = control_device(control) == DEVICE_KEYBOARD ? 7 : CAP_HEIGHT / 2.0F;
    canvas_panel(self->canvas, rect_moved(rect_inset(box, -1, -1.5F), 0, 1), rounding + 1,
                 rgba(THEME_INK, 0.8F));
    canvas_panel(self->canvas, box, rounding,
                 rgba(face ? face_buttons[control - CONTROL_PAD] : THEME_WHITE, 1));
    canvas_text(self->canvas, control_legend(control), centre.x, centre.y,
                text_look(CAP_TEXT, 0.5F, THEME_INK));
}

float ui_control(ui *self, action which, vec2s left) {
    int control = control_in_use(self, which);
    float width = ui_cap_width(self, control);
    ui_cap(self, control, xy(left.x + width / 2, left.y));
    return width;
}

static float hint_width(ui *self, action which, const char *key) {
    return ui_cap_width(self, control_in_use(self, which)) +
           canvas_measure(self->canvas, translate(key), TEXT_SMALL) + 32;
}

static bool draw_hint(ui *self, action which, const char *key, float left, float width) {
    rect box = {left, self->extent.y - 52, width, HINT_HEIGHT};
    bool clickable = which != ACTION_CONFIRM;
    bool lit = clickable && ui_hovers(self, box);
    float middle = rect_centre(box).y;
    canvas_panel(self->canvas, box, 13, lit ? rgba(THEME_YELLOW, 1) : rgba(THEME_INK, 0.85F));
    float cap = ui_control(self, which, xy(left + 7, middle));
    canvas_text(self->canvas, translate(key), left + cap + 16, middle,
                text_look(TEXT_SMALL, 0, lit ? THEME_INK : THEME_WHITE));
    bool used = self->input->pressed[which] || ui_clicked(self, box);
    if (used && clickable) {
        sound_menu(self->sound, which == ACTION_BACK ? SOUND_MENU_BACK : SOUND_MENU_CONFIRM);
    }
    return used;
}

bool ui_hint(ui *self, action which, const char *key) {
    if (!self->active) {
        return false;
    }
    float width = hint_width(self, which, key);
    if (which == ACTION_BACK) {
        return draw_hint(self, which, key, THEME_MARGIN, width);
    }
    self->hints_left -= width + THEME_GAP;
    return draw_hint(self, which, key, self->hints_left + THEME_GAP, width);
}

bool ui_back(ui *self) {
    return ui_hint(self, ACTION_BACK, "menu.back");
}

/* Returns whether it was clicked. */
static bool tab_control(ui *self, action which, rect box) {
    ui_cap(self, control_in_use(self, which), rect_centre(box));
    return ui_clicked(self, box);
}

bool ui_tabs(ui *self, rect box, const char *const *keys, int count, int *chosen) {
    if (count <= 0) {
        return false;
    }
    int step = self->input->pressed[ACTION_NEXT_TAB] - self->input->pressed[ACTION_PREVIOUS_TAB];
    canvas_panel(self->canvas, box, box.height / 2, rgba(THEME_INK, 0.9F));
    step -= tab_control(self, ACTION_PREVIOUS_TAB, cut_left(&box, 60, 0));
    step += tab_control(self, ACTION_NEXT_TAB, cut_right(&box, 60, 0));
    int wanted = (*chosen + step + count) % count;
    float spare = box.width;
    for (int index = 0; index < count; index++) {
        spare -= canvas_measure(self->canvas, translate(keys[index]), 20) + 20;
    }
    float fit = box.width / (box.width - fminf(spare, 0));
    for (int index = 0; index < count; index++) {
        float width = canvas_measure(self->canvas, translate(keys[index]), 20) + 20;
        rect tab = cut_left(&box, width * fit + fmaxf(spare, 0) / (float)count, 0);
        float glow = ui_glow(self, keys[index], -1, index == *chosen);
        float lit = fmaxf(glow, ui_hovers(self, tab) ? 0.25F : 0);
        canvas_panel(self->canvas, rect_inset(tab, 12 - 12 * lit, 5), tab.height / 2,
                     rgba(THEME_WHITE, lit));
        ui_label(self, rect_inset(tab, 8, 0), translate(keys[index]),
                 text_look(20, 0.5F, glow > 0.5F ? THEME_INK : THEME_MUTED));
        wanted = ui_clicked(self, tab) ? index : wanted;
    }
    bool changed = wanted != *chosen;
    *chosen = wanted;
    sound_menu(changed ? self->sound : NULL, SOUND_MENU_MOVE);
    return changed;
}
