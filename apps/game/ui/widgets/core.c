#include "ui/widgets/core.h"

#include <stdlib.h>
#include <string.h>

ui *ui_create(canvas *surface, sound *director, const bindings *bound) {
    ui *self = calloc(1, sizeof *self);
    if (self) {
        self->canvas = surface;
        self->sound = director;
        self->bindings = bound;
        self->memory = &self->dialog.memory;
    }
    return self;
}

void ui_destroy(ui *self) {
    free(self);
}

void ui_begin_frame(ui *self, input_frame *frame, vec2s extent, double elapsed) {
    self->frame = frame;
    self->extent = extent;
    self->elapsed = (float)elapsed;
    self->seconds += elapsed;
    self->silence.device = frame->device;
    self->silence.pointer.position = xy(-1, -1);
    self->dialog.input = self->dialog.open ? *frame : self->silence;
    if (self->dialog.open) {
        input_consume(frame);
    }
}

void ui_begin_screen(ui *self, ui_memory *memory, bool active) {
    self->memory = memory;
    self->top = active;
    self->active = active && !self->dialog.open;
    self->input = self->active ? self->frame : &self->silence;
    self->steered = false;
    self->hints_left = self->extent.x - THEME_MARGIN;
    self->group = NULL;
    self->view = ui_screen(self);
    self->target_count = 0;
    if (!self->input->down[CONTROL_MOUSE_LEFT]) {
        memory->dragging = false;
        memory->dragged_scroller = NULL;
    }
}

void ui_end_screen(ui *self) {
    focus_navigate(self);
    if (self->top && self->dialog.open) {
        text_dialog_draw(self);
    }
}

rect ui_screen(const ui *self) {
    return (rect){0, 0, self->extent.x, self->extent.y};
}

bool ui_hovers(const ui *self, rect box) {
    return self->input->device == DEVICE_MOUSE &&
           rect_holds(rect_shared(box, self->view), self->input->pointer.position);
}

bool ui_clicked(const ui *self, rect box) {
    return self->input->hit[CONTROL_MOUSE_LEFT] && ui_hovers(self, box);
}

int ui_step(const ui *self, action less, action more) {
    return self->input->repeated[more] - self->input->repeated[less];
}

float ui_ease(const ui *self, float value, float wanted) {
    value = glm_lerp(wanted, value, expf(-24 * self->elapsed));
    return fabsf(value - wanted) < 0.01F ? wanted : value;
}

float ui_glow(ui *self, const char *key, int index, bool focused) {
    uint32_t id = (uint32_t)index + 1;
    while (*key) {
        id = (id * 16777619U) ^ (uint8_t)*key++;
    }
    size_t dimmest = 0;
    for (size_t slot = 0; slot < UI_GLOWS; slot++) {
        float *level = &self->memory->glows[slot].level;
        if (self->memory->glows[slot].id == id) {
            return *level = ui_ease(self, *level, focused ? 1 : 0);
        }
        dimmest = *level < self->memory->glows[dimmest].level ? slot : dimmest;
    }
    if (!focused) {
        return 0;
    }
    self->memory->glows[dimmest].id = id;
    return self->memory->glows[dimmest].level = ui_ease(self, 0, 1);
}

uint32_t ui_draw_plate(ui *self, rect box, float glow, bool disabled) {
    float lift = disabled ? 0 : glow;
    float rounding = fminf(THEME_ROUNDING, box.height / 2);
    box = rect_inset(box, -3 * glow, -glow);
    if (glow > 0) {
        float beat = 0.5F + 0.5F * sinf((float)fmod(self->seconds * 5, FULL_TURN));
        canvas_outline(self->canvas, rect_inset(box, -3, -3), rounding + 3, 4,
                       glms_vec4_lerp(rgba(0xfff3b0, glow), rgba(THEME_WHITE, glow), beat));
    }
    canvas_gradient(
        self->canvas, box, rounding,
        glms_vec4_lerp(rgba(disabled ? 0x34498f : 0x4269e1, 1), rgba(0xffe95c, 1), lift),
        glms_vec4_lerp(rgba(disabled ? 0x2b3d80 : 0x2f4fc0, 1), rgba(0xffb627, 1), lift));
    if (disabled) {
        return 0x8fa3e0;
    }
    return glow > 0.5F ? THEME_INK : THEME_WHITE;
}

const char *widget_label(const widget *it) {
    return it->label ? it->label : translate(it->key);
}

void ui_label(ui *self, rect box, const char *text, text_style look) {
    look.max_width = fmaxf(box.width, 1);
    canvas_text(self->canvas, text, box.x + box.width * look.anchor, box.y + box.height / 2, look);
}

void ui_panel(ui *self, rect box) {
    canvas_gradient(self->canvas, box, 24, rgba(THEME_PANEL, 0.97F), rgba(THEME_INK, 0.97F));
    canvas_outline(self->canvas, rect_inset(box, -2, -2), 26, 3.5F, rgba(THEME_WHITE, 0.9F));
}

void ui_dim(ui *self) {
    canvas_panel(self->canvas, rect_inset(ui_screen(self), -80, -80), 0, rgba(0x0a1238, 0.62F));
    canvas_cover(self->canvas);
}

rect ui_page(ui *self, const char *heading, icon badge) {
    rect room = rect_inset(ui_screen(self), THEME_MARGIN, 0);
    rect head = rect_moved(cut_top(&room, 96, 8), 0, 4);
    if (badge != ICON_NONE) {
        vec2s centre = rect_centre(cut_left(&head, 60, 16));
        canvas_circle(self->canvas, xy(centre.x, centre.y + 3), 32, rgba(THEME_INK, 1));
        canvas_circle(self->canvas, centre, 32, rgba(THEME_INK, 1));
        canvas_gradient(self->canvas, rect_around(centre, 56, 56), 28, rgba(THEME_YELLOW, 1),
                        rgba(THEME_ORANGE, 1));
        canvas_icon(self->canvas, badge, centre, text_look(34, 0, THEME_INK));
    }
    text_style look = heading_look(TEXT_HEADING, 0, THEME_WHITE);
    look.may_cut = true;
    ui_label(self, head, heading, look);
    cut_bottom(&room, 64, 0);
    return room;
}

void ui_forget(ui *self, const ui_memory *memory) {
    self->memory = self->memory == memory ? &self->dialog.memory : self->memory;
}
