#include "screens/play/toolbar.h"

#include "ui/hud/hud.h"

#define LABEL_SIZE 15.0F
#define GAP 6.0F
#define REPEAT_AFTER 0.35 /* s */
#define REPEAT_EVERY 0.06

static bool is_repeat_due(double before, double after) {
    return after > REPEAT_AFTER && floor(after / REPEAT_EVERY) > floor(before / REPEAT_EVERY);
}

void toolbar_poll(toolbar *self, input_frame *frame, double seconds) {
    double before = self->held_seconds;
    self->held_seconds += seconds;
    if (!frame->down[CONTROL_MOUSE_LEFT]) {
        self->held = ACTION_NONE;
    }
    for (size_t index = 0; frame->hit[CONTROL_MOUSE_LEFT] && index < self->count; index++) {
        if (rect_holds(self->boxes[index], frame->pointer.position)) {
            input_consume(frame);
            self->held = self->buttons[index].action;
            self->held_seconds = 0;
            frame->pressed[self->held] = frame->repeated[self->held] = true;
        }
    }
    if (self->held) {
        frame->held[self->held] = true;
        frame->repeated[self->held] |= is_repeat_due(before, self->held_seconds);
    }
}

void toolbar_clear(toolbar *self) {
    self->count = 0;
}

void toolbar_add(toolbar *self, action which, icon badge, const char *label, bool lit) {
    if (self->count < TOOLBAR_MAX_BUTTONS) {
        self->buttons[self->count++] = (tool_button){which, badge, label, lit};
    }
}

static void draw_button(game *owner, const tool_button *button, rect box) {
    const input_frame *frame = &owner->input;
    bool mouse = frame->device == DEVICE_MOUSE;
    bool bright =
        frame->held[button->action] || (mouse && rect_holds(box, frame->pointer.position));
    float middle = rect_centre(box).x;
    if (bright) {
        canvas_gradient(owner->canvas, box, 14, rgba(THEME_YELLOW, 1), rgba(THEME_ORANGE, 1));
    } else {
        hud_plate(owner->canvas, box, 14);
    }
    if (button->lit) {
        canvas_outline(owner->canvas, box, 14, 3, rgba(THEME_YELLOW, 1));
    }
    uint32_t resting = button->lit ? THEME_YELLOW : THEME_WHITE;
    text_style look = text_look(24, 0.5F, bright ? THEME_INK : resting);
    canvas_icon(owner->canvas, button->icon, xy(middle, box.y + 25), look);
    look.size = LABEL_SIZE;
    look.max_width = box.width - 8;
    canvas_text(owner->canvas, button->label, middle, box.y + 49, look);
    if (!mouse) {
        ui_control(owner->ui, button->action, xy(box.x + 6, box.y - 5));
    }
}

rect toolbar_draw(toolbar *self, game *owner, vec2s size) {
    float room = size.x - 2 * (HUD_MARGIN + 2 * HUD_DIAL + 14);
    float total = 0;
    for (size_t index = 0; index < self->count; index++) {
        float wanted = canvas_measure(owner->canvas, self->buttons[index].label, LABEL_SIZE) + 20;
        self->boxes[index].width = fmaxf(wanted, 84);
        total += self->boxes[index].width + GAP;
    }
    float squeeze = fminf(1, room / fmaxf(total, 1));
    float width = (total - GAP) * squeeze;
    rect whole = {(size.x - width) / 2, size.y - HUD_MARGIN - TOOLBAR_HEIGHT, width,
                  TOOLBAR_HEIGHT};
    rect rest = whole;
    for (size_t index = 0; index < self->count; index++) {
        self->boxes[index] = cut_left(&rest, self->boxes[index].width * squeeze, GAP * squeeze);
        draw_button(owner, &self->buttons[index], self->boxes[index]);
    }
    return whole;
}
