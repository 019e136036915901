/* The editor's own small widgets. The focus shows only while the panels have the keys. */
#include "screens/edit/editing.h"
#include "ui/widgets/core.h"

touch edit_touch(editing *self, widget it, const char *tip) {
    ui *widgets = self->owner->ui;
    widget_state state = ui_interact(widgets, &it);
    bool hovered = self->drag.kind == DRAG_NONE && ui_hovers(widgets, it.box);
    bool focused = self->in_panels && state.focused;
    touch made = {.lit = focused || (hovered && !self->in_panels),
                  .pressed = state.pressed,
                  .clicked = state.pressed && ui_clicked(widgets, it.box),
                  .step = focused ? ui_step(widgets, ACTION_PREVIOUS_TAB, ACTION_NEXT_TAB) : 0,
                  .ink = it.disabled ? 0x7184c9 : THEME_WHITE};
    if (made.lit && tip) {
        (void)snprintf(self->tip, sizeof self->tip, "%s", tip);
    }
    if (focused) {
        canvas_outline(self->owner->canvas, rect_inset(it.box, -3, -3), 10, 3,
                       rgba(THEME_WHITE, 1));
    }
    sound_menu(made.pressed || made.step ? self->owner->sound : NULL, SOUND_MENU_ADJUST);
    return made;
}

touch edit_plate(editing *self, widget it, bool on, const char *tip) {
    touch made = edit_touch(self, it, tip);
    uint32_t colour = made.lit && !it.disabled ? 0x4a70e6 : 0x2a429f;
    canvas_panel(self->owner->canvas, it.box, 7,
                 rgba(on ? THEME_YELLOW : colour, it.disabled ? 0.45F : 1));
    made.ink = on ? THEME_INK : made.ink;
    return made;
}

void edit_label(editing *self, rect box, const char *text, float anchor, uint32_t colour) {
    ui_label(self->owner->ui, box, text, text_look(EDIT_TEXT, anchor, colour));
}

void edit_heading(editing *self, rect box, const char *text) {
    float width = canvas_measure(self->owner->canvas, text, EDIT_TEXT);
    edit_label(self, cut_left(&box, width + 1, 8), text, 0, THEME_YELLOW);
    canvas_panel(self->owner->canvas, rect_around(rect_centre(box), box.width, 2), 1,
                 rgba(THEME_RAISED, 0.7F));
}
