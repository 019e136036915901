/* Every shape is a rounded box, or a ring of one, seen through some triangles. */
#include "ui/canvas/batch.h"

#define NO_GLYPH (-1e3F)
#define LARGE_SHARE 0.1F /* of the picture: a panel this large is worth a draw call of its own */

/* In pixels. */
typedef struct shape {
    vec2s centre, half;
    vec2s across; /* the unit vector of its own x axis */
    float rounding, thickness, blur;
    vec4s first, last;
    bool sideways; /* the colours run from left to right, and not down */
    GLuint image;
    rect part;
} shape;

static shape shape_of(const canvas *self, rect box, float rounding, vec4s colour) {
    box = batch_box(self, box);
    vec2s half = xy(box.width / 2, box.height / 2);
    return (shape){.centre = rect_centre(box),
                   .half = half,
                   .across = xy(1, 0),
                   .rounding = fminf(rounding * self->scale, fminf(half.x, half.y)),
                   .thickness = NO_RING,
                   .blur = 1,
                   .first = colour,
                   .last = colour};
}

static batch_vertex vertex_at(const canvas *self, const shape *it, vec2s local) {
    vec2s share = xy(0.5F + local.x / (2 * it->half.x), 0.5F + local.y / (2 * it->half.y));
    batch_vertex vertex = {
        .position = {it->centre.x + local.x * it->across.x - local.y * it->across.y,
                     it->centre.y + local.x * it->across.y + local.y * it->across.x},
        .local = {local.x, local.y},
        .box = {it->half.x, it->half.y, it->rounding, it->thickness},
        .texel = {it->part.x + share.x * it->part.width, it->part.y + share.y * it->part.height},
        .field = {NO_GLYPH, 0},
        .sharpness = 1 / it->blur};
    batch_paint(
        self, &vertex,
        glms_vec4_lerp(it->first, it->last, glm_clamp_zo(it->sideways ? share.x : share.y)));
    return vertex;
}

/* The part of it from one corner to another, in its own axes. */
static void draw_part(canvas *self, const shape *it, vec2s low, vec2s high) {
    if (it->half.x > 0 && it->half.y > 0 && (it->first.w > 0 || it->last.w > 0)) {
        batch_quad(
            self, it->image,
            (batch_vertex[]){vertex_at(self, it, low), vertex_at(self, it, xy(high.x, low.y)),
                             vertex_at(self, it, xy(low.x, high.y)), vertex_at(self, it, high)});
    }
}

/* Draws four strips that reach `depth` inside the edge, since a software renderer pays for every
 * pixel of a quad. Returns the corner of what they leave. */
static vec2s draw_rim(canvas *self, const shape *it, float depth) {
    vec2s outer = glms_vec2_adds(it->half, 0.5F);
    vec2s inner =
        glms_vec2_maxv(glms_vec2_subs(it->half, depth + 0.3F * it->rounding + 1), xy(0, 0));
    draw_part(self, it, xy(-outer.x, -outer.y), xy(outer.x, -inner.y));
    draw_part(self, it, xy(-outer.x, inner.y), outer);
    draw_part(self, it, xy(-outer.x, -inner.y), xy(-inner.x, inner.y));
    draw_part(self, it, xy(inner.x, -inner.y), xy(outer.x, inner.y));
    return inner;
}

static void draw_whole(canvas *self, const shape *it) {
    vec2s reach = glms_vec2_adds(it->half, it->blur / 2);
    bool large = 4 * it->half.x * it->half.y > LARGE_SHARE * self->pixels.x * self->pixels.y;
    shape middle = *it;
    if (large && !it->image && it->blur == 1 && it->across.x == 1) {
        reach = draw_rim(self, it, 0);
        middle.image = BATCH_PLAIN;
    }
    draw_part(self, &middle, glms_vec2_negate(reach), reach);
}

void canvas_panel(canvas *self, rect box, float rounding, vec4s colour) {
    canvas_gradient(self, box, rounding, colour, colour);
}

void canvas_gradient(canvas *self, rect box, float rounding, vec4s top, vec4s bottom) {
    shape it = shape_of(self, box, rounding, top);
    it.last = bottom;
    draw_whole(self, &it);
}

void canvas_gradient_across(canvas *self, rect box, float rounding, vec4s left, vec4s right) {
    shape it = shape_of(self, box, rounding, left);
    it.last = right;
    it.sideways = true;
    draw_whole(self, &it);
}

void canvas_outline(canvas *self, rect box, float rounding, float thickness, vec4s colour) {
    shape it = shape_of(self, box, rounding, colour);
    it.thickness = thickness * self->scale;
    draw_rim(self, &it, it.thickness);
}

void canvas_glow(canvas *self, rect box, float rounding, float blur, vec4s colour) {
    shape it = shape_of(self, box, rounding, colour);
    it.blur = fmaxf(blur * self->scale, 1);
    draw_whole(self, &it);
}

void canvas_circle(canvas *self, vec2s centre, float radius, vec4s colour) {
    canvas_panel(self, rect_around(centre, 2 * radius, 2 * radius), radius, colour);
}

void canvas_arc(canvas *self, vec2s centre, float radius, float thickness, float from, float to,
                vec4s colour) {
    float turns = fminf(to - from, 1);
    if (radius <= 0 || !(turns > 0)) {
        return;
    }
    shape it = shape_of(self, rect_around(centre, 2 * radius, 2 * radius), radius, colour);
    it.thickness = thickness * self->scale;
    int pieces = (int)ceilf(turns * 16);
    float reaches[] = {fmaxf(it.half.x - it.thickness - 1, 0), (it.half.x + 1) * 1.02F};
    for (int piece = 0; piece < pieces; piece++) {
        batch_vertex corners[4];
        for (int corner = 0; corner < 4; corner++) {
            float angle =
                FULL_TURN * (from + turns * (float)(piece + (corner >> 1)) / (float)pieces);
            corners[corner] = vertex_at(
                self, &it, glms_vec2_scale(xy(sinf(angle), -cosf(angle)), reaches[corner & 1]));
        }
        batch_quad(self, 0, corners);
    }
}

void canvas_line(canvas *self, vec2s from, vec2s to, float thickness, vec4s colour) {
    float length = glms_vec2_distance(from, to);
    shape it =
        shape_of(self, rect_around(glms_vec2_lerp(from, to, 0.5F), length + thickness, thickness),
                 thickness / 2, colour);
    it.across = length > 0 ? glms_vec2_divs(glms_vec2_sub(to, from), length) : it.across;
    draw_whole(self, &it);
}

/* Three triangles that meet where the distance from each side is the same, so that the distance
 * from the edge can simply be interpolated. */
void canvas_triangle(canvas *self, vec2s first, vec2s second, vec2s third, vec4s colour) {
    vec2s points[] = {batch_point(self, first), batch_point(self, second),
                      batch_point(self, third)};
    vec2s middle = xy(0, 0);
    float perimeter = 0;
    for (int index = 0; index < 3; index++) {
        float opposite = glms_vec2_distance(points[(index + 1) % 3], points[(index + 2) % 3]);
        middle = glms_vec2_add(middle, glms_vec2_scale(points[index], opposite));
        perimeter += opposite;
    }
    float depth = fabsf(glms_vec2_cross(glms_vec2_sub(points[1], points[0]),
                                        glms_vec2_sub(points[2], points[0]))) /
                  perimeter;
    if (!(depth > 0.05F)) {
        return;
    }
    middle = glms_vec2_divs(middle, perimeter);
    for (int side = 0; side < 3; side++) {
        batch_vertex corners[3];
        for (int index = 0; index < 3; index++) {
            vec2s at = glms_vec2_add(
                middle, glms_vec2_scale(glms_vec2_sub(points[(side + index) % 3], middle),
                                        index < 2 ? 1 + 0.5F / depth : 0));
            corners[index] = (batch_vertex){.position = {at.x, at.y},
                                            .box = {8, 8, 0, NO_RING},
                                            .field = {index < 2 ? 0.5F : -depth, 0},
                                            .sharpness = 1};
            batch_paint(self, &corners[index], colour);
        }
        batch_triangle(self, 0, corners);
    }
}

void canvas_image(canvas *self, rect box, float rounding, unsigned texture, rect part, vec4s tint) {
    shape it = shape_of(self, box, rounding, tint);
    it.image = texture;
    it.part = part;
    draw_whole(self, &it);
}
