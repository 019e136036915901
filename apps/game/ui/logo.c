#include "ui/logo.h"

#include "ui/theme.h"

#define NAME "Trundle"
#define LETTER_GAP 0.02F /* ems, as are all lengths here */
#define HALF_WIDTH 2.45F
#define PLANK_DEPTH 0.56F
#define BALL_RADIUS 0.33F

typedef struct logo {
    canvas *surface;
    vec2s centre;
    float size, tilt;
    double seconds;
} logo;

static vec2s place(const logo *self, float across, float down) {
    return glms_vec2_add(
        self->centre, glms_vec2_scale(glms_vec2_rotate(xy(across, down), self->tilt), self->size));
}

static void draw_plank(const logo *self) {
    vec2s left = place(self, -HALF_WIDTH, PLANK_DEPTH);
    vec2s right = place(self, HALF_WIDTH, PLANK_DEPTH);
    canvas_line(self->surface, left, right, 0.33F * self->size, rgba(THEME_WHITE, 1));
    canvas_line(self->surface, left, right, 0.25F * self->size, rgba(THEME_INK, 1));
    for (int tile = 0; tile < 14; tile++) {
        vec2s from = glms_vec2_lerp(left, right, (float)tile / 13.6F);
        vec2s to = glms_vec2_lerp(left, right, ((float)tile + 0.6F) / 13.6F);
        canvas_line(self->surface, from, to, 0.12F * self->size,
                    rgba(tile % 2 ? THEME_WHITE : THEME_GREEN, 1));
    }
}

/* A hop runs along the name every few seconds. */
static void draw_letters(const logo *self, text_style look) {
    float pen = -HALF_WIDTH + 0.02F;
    for (int index = 0; NAME[index]; index++) {
        const char letter[] = {NAME[index], '\0'};
        float width =
            canvas_measure(self->surface, letter, 1) + LETTER_GAP - (index == 0 ? 0.08F : 0);
        float phase =
            glm_clamp_zo(((float)fmod(self->seconds, 5) - 1 - 0.08F * (float)index) / 0.36F);
        vec2s at = place(self, pen + width / 2, -0.56F * phase * (1 - phase));
        look.angle = self->tilt + (index % 2 ? 0.025F : -0.025F);
        canvas_text(self->surface, letter, at.x, at.y, look);
        pen += width;
    }
}

static void draw_ball(const logo *self, bool halo) {
    float rolled = 0.12F * (float)sin(self->seconds * 0.9 - 1.5);
    vec2s at = place(self, HALF_WIDTH - 0.42F + rolled, PLANK_DEPTH - 0.13F - BALL_RADIUS);
    float radius = BALL_RADIUS * self->size;
    float turn = 0.2F + rolled / (BALL_RADIUS * FULL_TURN);
    if (halo) {
        canvas_circle(self->surface, at, radius + 0.11F * self->size, rgba(THEME_WHITE, 1));
        return;
    }
    canvas_circle(self->surface, at, radius + 0.07F * self->size, rgba(THEME_INK, 1));
    canvas_gradient(self->surface, rect_around(at, 2 * radius, 2 * radius), radius,
                    rgba(THEME_WHITE, 1), rgba(THEME_SKY, 1));
    canvas_arc(self->surface, at, radius, 2 * radius, turn, turn + 0.5F, rgba(THEME_PINK, 1));
    canvas_line(self->surface, glms_vec2_add(at, glms_vec2_rotate(xy(0, radius), turn * FULL_TURN)),
                glms_vec2_sub(at, glms_vec2_rotate(xy(0, radius), turn * FULL_TURN)),
                0.04F * self->size, rgba(THEME_INK, 1));
    canvas_circle(self->surface, xy(at.x - 0.35F * radius, at.y - 0.52F * radius), 0.17F * radius,
                  rgba(THEME_WHITE, 1));
}

void logo_draw(canvas *surface, vec2s centre, float size, double seconds) {
    logo self = {surface, centre, size, -0.045F + 0.02F * (float)sin(seconds * 0.9), seconds};
    text_style look = heading_look(size, 0.5F, THEME_WHITE);
    look.shadowed = false;
    look.outline = 0.135F * size;
    look.outline_colour = rgba(THEME_WHITE, 1);
    draw_letters(&self, look);
    draw_ball(&self, true);
    draw_plank(&self);
    /* This fills the letters' holes and the gaps between them. */
    canvas_line(surface, place(&self, -1.9F, 0.2F), place(&self, 1.2F, 0.2F), 0.7F * size,
                rgba(THEME_INK, 1));
    look.outline = 0.095F * size;
    look.outline_colour = rgba(THEME_INK, 1);
    draw_letters(&self, look);
    look.outline = 0;
    look.colour = rgba(0xfff176, 1);
    look.lower_colour = rgba(THEME_ORANGE, 1);
    draw_letters(&self, look);
    draw_ball(&self, false);
}
