/* Lines, paragraphs and icons, as quads of the glyphs' texture. */
#include <string.h>

#include "format/text/encoding.h"
#include "ui/canvas/batch.h"
#include "ui/theme.h"

/* In ems. */
#define HEAVY_SWELL 0.02F
#define BASELINE 0.365F /* under the middle of a capital letter */
#define LINE_HEIGHT 1.4F

#define SMALLEST_SHRINK 0.75F
#define UNNOTICED_SHRINK 0.85F
#define ELLIPSIS 0x2026

enum {
    LINE_LIMIT = 512 /* characters */
};

typedef struct line {
    uint32_t codes[LINE_LIMIT];
    float ends[LINE_LIMIT]; /* of each character, in ems from the start */
    int count;
    float spacing; /* ems added to each */
} line;

/* One layer of a line: its shadow, its outline or its face. In pixels. */
typedef struct layer {
    vec2s pivot, start; /* the second is from the first, before turning */
    float size, swell, angle;
    vec4s top, bottom;
} layer;

static float line_width(const line *text) {
    return text->count > 0 ? text->ends[text->count - 1] : 0;
}

static void append(canvas *self, line *text, uint32_t code) {
    code = code < ' ' ? ' ' : code;
    float kerning =
        text->count > 0 ? glyphs_kerning(self->glyphs, text->codes[text->count - 1], code) : 0;
    text->ends[text->count] =
        line_width(text) + kerning + glyphs_find(self->glyphs, code).advance + text->spacing;
    text->codes[text->count++] = code;
}

static void lay_out(canvas *self, line *text, const char *words, bool heavy) {
    text->count = 0;
    text->spacing = heavy ? 2 * HEAVY_SWELL : 0;
    while (*words && text->count < LINE_LIMIT - 1) {
        append(self, text, tr_next_character(&words));
    }
}

static void end_in_ellipsis(canvas *self, line *text, float room) {
    room -= glyphs_find(self->glyphs, ELLIPSIS).advance + text->spacing;
    while (text->count > 0 && (line_width(text) > room || text->codes[text->count - 1] == ' ')) {
        text->count--;
    }
    append(self, text, ELLIPSIS);
}

static glyph placed_glyph(canvas *self, uint32_t code) {
    glyph found = glyphs_place(self->glyphs, code);
    if (!found.placed) {
        canvas_flush(self);
        glyphs_clear(self->glyphs);
        found = glyphs_place(self->glyphs, code);
    }
    return found;
}

/* `pen` is in pixels from the layer's start. */
static void draw_glyph(canvas *self, const glyph *it, float pen, const layer *look) {
    float texel = look->size / GLYPH_EM;
    float swell = fminf(look->swell + it->swell * look->size, (GLYPH_MARGIN - 1.5F) * texel);
    float unused = fmaxf(GLYPH_MARGIN - (swell + 1) / texel, 0.5F);
    rect cell = rect_inset(it->cell, unused, unused);
    batch_vertex corners[4];
    for (int index = 0; index < 4; index++) {
        vec2s within = xy(index & 1 ? cell.width : 0, index & 2 ? cell.height : 0);
        vec2s from_pen =
            glms_vec2_scale(glms_vec2_adds(glms_vec2_add(it->offset, within), unused), texel);
        vec2s at = glms_vec2_add(glms_vec2_add(look->start, xy(pen, 0)), from_pen);
        float down = 0.5F + at.y / (2 * BASELINE * look->size);
        at = glms_vec2_add(look->pivot, look->angle == 0 ? at : glms_vec2_rotate(at, look->angle));
        corners[index] =
            (batch_vertex){.position = {at.x, at.y},
                           .box = {8, 8, 0, NO_RING},
                           .texel = {(cell.x + within.x) / GLYPH_ATLAS_SIDE,
                                     (cell.y + within.y) / GLYPH_ATLAS_SIDE},
                           .field = {GLYPH_MARGIN * texel - swell, -GLYPH_RANGE * texel},
                           .sharpness = 1};
        vec4s colour =
            glms_vec4_add(look->top, glms_vec4_scale(glms_vec4_sub(look->bottom, look->top), down));
        batch_paint(self, &corners[index], colour);
    }
    batch_quad(self, 0, corners);
}

static void draw_layer(canvas *self, const line *text, const layer *look) {
    for (int index = 0; index < text->count; index++) {
        glyph it = placed_glyph(self, text->codes[index]);
        if (it.cell.width > 0) {
            draw_glyph(self, &it, (text->ends[index] - it.advance - text->spacing / 2) * look->size,
                       look);
        }
    }
}

/* `start` is the first pen position, in ems from `at`. */
static void draw_line(canvas *self, const line *text, vec2s at, vec2s start,
                      const text_style *look) {
    float size = look->size * self->scale;
    if (!(size > 0.5F) || look->colour.w <= 0) {
        return;
    }
    layer face = {.pivot = batch_point(self, at),
                  .start = glms_vec2_scale(start, size),
                  .size = size,
                  .swell = look->heavy ? HEAVY_SWELL * size : 0,
                  .angle = look->angle,
                  .top = look->colour,
                  .bottom = look->lower_colour.w > 0 ? look->lower_colour : look->colour};
    if (size < 30) { /* small letters are sharper with the baseline between two pixels */
        face.pivot.y = roundf(face.pivot.y + face.start.y) - face.start.y;
    }
    layer edge = face;
    edge.swell += look->outline * self->scale;
    edge.top = look->outline_colour.w > 0 ? look->outline_colour : rgba(THEME_INK, look->colour.w);
    edge.bottom = edge.top;
    if (look->shadowed) {
        layer shadow = edge;
        shadow.pivot.y += 0.07F * size;
        shadow.top.w = shadow.bottom.w = edge.top.w * (look->outline > 0 ? 1 : 0.6F);
        draw_layer(self, text, &shadow);
    }
    if (look->outline > 0) {
        draw_layer(self, text, &edge);
    }
    draw_layer(self, text, &face);
}

static float draw_words(canvas *self, const line *text, const char *words, vec2s at,
                        const text_style *look) {
    float width = line_width(text) * look->size;
    draw_line(self, text, at, xy(-line_width(text) * look->anchor, BASELINE), look);
    /* A banner at rest counts, but not the leaning letters of the logo, which overlap. */
    bool upright = look->angle == 0 || (fabsf(look->angle) < 0.05F && width > look->size);
    if (self->audit && width > 0 && upright && look->colour.w * self->opacity > 0.2F) {
        rect ink = {at.x - width * look->anchor, at.y - 0.42F * look->size, width,
                    0.9F * look->size};
        audit_note(self->audit, words, batch_box(self, ink), batch_clip(self),
                   self->clip_depth > 0);
    }
    return width;
}

float canvas_text(canvas *self, const char *text, float x, float y, text_style look) {
    line laid;
    lay_out(self, &laid, text, look.heavy);
    float width = line_width(&laid) * look.size;
    if (look.max_width > 0 && width > look.max_width) {
        float shrink = look.max_width / width;
        if (shrink < UNNOTICED_SHRINK && !look.may_cut) {
            audit_fault(self->audit, "is squeezed", text, NULL);
        }
        float least = look.may_cut ? UNNOTICED_SHRINK : SMALLEST_SHRINK;
        look.size *= fmaxf(shrink, least);
        if (shrink < least) {
            end_in_ellipsis(self, &laid, look.max_width / look.size);
        }
    }
    return draw_words(self, &laid, text, xy(x, y), &look);
}

float canvas_measure(canvas *self, const char *text, float size) {
    line laid;
    lay_out(self, &laid, text, false);
    return line_width(&laid) * size;
}

void canvas_icon(canvas *self, icon which, vec2s centre, text_style look) {
    line single;
    single.codes[0] = GLYPH_FIRST_ICON + (uint32_t)which;
    single.ends[0] = single.spacing = 0;
    single.count = which != ICON_NONE;
    look.heavy = false;
    draw_line(self, &single, centre, xy(0, 0), &look);
}

static bool is_among(uint32_t code, const char *characters) {
    while (*characters) {
        if (tr_next_character(&characters) == code) {
            return true;
        }
    }
    return false;
}

/* Japanese breaks between any two characters, but for some that cling to a neighbour. */
static bool may_break(uint32_t before, uint32_t after) {
    if (before < 0x2e80 && after < 0x2e80) {
        return before == ' ' || before == '-' || before == '/';
    }
    return !is_among(before, "「『（(") &&
           !is_among(after, "、。」』）！？：・ーゃゅょっャュョッァィゥェォ,.)");
}

/* Lays out as much of `*words` as fits in `room` ems, and moves past it. */
static void next_line(canvas *self, line *text, const char **words, float room) {
    const char *resume = NULL;
    int kept = 0;
    while (**words && **words != '\n' && text->count < LINE_LIMIT - 1) {
        const char *here = *words;
        uint32_t code = tr_next_character(words);
        if (text->count > 0 && code != ' ' && may_break(text->codes[text->count - 1], code)) {
            resume = here;
            kept = text->count;
        }
        append(self, text, code);
        if (code != ' ' && text->count > 1 && line_width(text) > room) {
            text->count = resume ? kept : text->count - 1;
            *words = resume ? resume : here;
            break;
        }
    }
    *words += **words == '\n';
    while (text->count > 0 && text->codes[text->count - 1] == ' ') {
        text->count--;
    }
}

float canvas_paragraph(canvas *self, const char *text, rect box, text_style look) {
    float step = look.size * LINE_HEIGHT;
    float used = 0;
    for (const char *rest = text; *rest;) {
        line laid;
        lay_out(self, &laid, "", look.heavy);
        const char *start = rest;
        next_line(self, &laid, &rest, box.width / look.size);
        used += step;
        if (*rest && used + step > box.height + 1) {
            end_in_ellipsis(self, &laid, box.width / look.size);
            audit_fault(look.may_cut ? NULL : self->audit, "is cut short", text, NULL);
            rest = "";
        }
        draw_words(self, &laid, start, xy(box.x + box.width * look.anchor, box.y + used - step / 2),
                   &look);
    }
    return used;
}

float canvas_paragraph_height(canvas *self, const char *text, float width, float size) {
    float height = 0;
    while (*text) {
        line laid;
        lay_out(self, &laid, "", false);
        next_line(self, &laid, &text, width / size);
        height += size * LINE_HEIGHT;
    }
    return height;
}
