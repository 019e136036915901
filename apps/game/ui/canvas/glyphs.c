#include "ui/canvas/glyphs.h"

#include <stdlib.h>
#include <string.h>

#include "render/texture.h"
#include "ui/canvas/field.h"
#include "ui/icons.h"

enum {
    TABLE_SIZE = 4096,
    LARGEST_CELL = 4 * GLYPH_EM,
    FIRST_DENSE = 0x2e80 /* from here on, strokes are too close to swell much */
};

struct glyphs {
    fonts *fonts;
    GLuint texture;
    int shelf_x, shelf_y, shelf_height;
    size_t count;
    glyph table[TABLE_SIZE];
    int16_t kerning[128][128]; /* pixels, doubled, plus 1; 0 until it is known */
    float distances[LARGEST_CELL * LARGEST_CELL];
    uint8_t texels[LARGEST_CELL * LARGEST_CELL];
};

glyphs *glyphs_create(tr_report *report) {
    glyphs *self = calloc(1, sizeof *self);
    uint8_t *blank = calloc(GLYPH_ATLAS_SIDE, GLYPH_ATLAS_SIDE);
    if (self && blank) {
        self->fonts = fonts_open(report);
        self->texture = texture_create();
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, GLYPH_ATLAS_SIDE, GLYPH_ATLAS_SIDE, 0, GL_RED,
                     GL_UNSIGNED_BYTE, blank);
    }
    free(blank);
    if (self && !self->fonts) {
        glyphs_destroy(self);
        return NULL;
    }
    return self;
}

void glyphs_destroy(glyphs *self) {
    if (self) {
        glDeleteTextures(1, &self->texture);
        fonts_close(self->fonts);
        free(self);
    }
}

GLuint glyphs_texture(const glyphs *self) {
    return self->texture;
}

static glyph *entry_for(glyphs *self, uint32_t code) {
    if (self->count >
        TABLE_SIZE * 3 / 4) { /* cells stay as they are until the texture is cleared */
        memset(self->table, 0, sizeof self->table);
        self->count = 0;
    }
    size_t at = code * 2654435761U >> 20;
    while (self->table[at].code != 0 && self->table[at].code != code) {
        at = (at + 1) % TABLE_SIZE;
    }
    glyph *entry = &self->table[at];
    if (entry->code == 0) {
        *entry = (glyph){.code = code};
        self->count++;
        if (code < GLYPH_FIRST_ICON) {
            entry->swell = code < FIRST_DENSE ? 0.012F : 0.004F;
            entry->advance = (float)fonts_advance(self->fonts, code) / FONTS_EM + entry->swell;
        }
    }
    return entry;
}

glyph glyphs_find(glyphs *self, uint32_t code) {
    return *entry_for(self, code);
}

/* Each of these fills `distances`, and gives the cell its size. */
static void make_letter(glyphs *self, glyph *entry) {
    glyph_bitmap bitmap = fonts_draw(self->fonts, entry->code);
    int width = (bitmap.width + 1) / 2 + 2 * GLYPH_MARGIN;
    int height = (bitmap.height + 1) / 2 + 2 * GLYPH_MARGIN;
    if (bitmap.coverage && width <= LARGEST_CELL && height <= LARGEST_CELL &&
        field_from_coverage(&bitmap, GLYPH_MARGIN, width, height, self->distances)) {
        entry->cell = (rect){0, 0, (float)width, (float)height};
        entry->offset =
            xy((float)bitmap.left / 2 - GLYPH_MARGIN, (float)bitmap.top / 2 - GLYPH_MARGIN);
    }
    free(bitmap.coverage);
}

static void make_icon(glyphs *self, glyph *entry) {
    const int side = GLYPH_EM + 2 * GLYPH_MARGIN;
    const float texels_a_step = (float)GLYPH_EM / ICON_SIDE;
    icon_distances((icon)(entry->code - GLYPH_FIRST_ICON), GLYPH_MARGIN / texels_a_step, side,
                   self->distances);
    for (int index = 0; index < side * side; index++) {
        self->distances[index] *= texels_a_step;
    }
    entry->cell = (rect){0, 0, (float)side, (float)side};
    entry->offset = xy((float)-side / 2, (float)-side / 2);
}

static bool upload(glyphs *self, rect *cell) {
    int width = (int)cell->width;
    int height = (int)cell->height;
    if (self->shelf_x + width > GLYPH_ATLAS_SIDE) {
        self->shelf_y += self->shelf_height;
        self->shelf_x = self->shelf_height = 0;
    }
    if (self->shelf_y + height > GLYPH_ATLAS_SIDE) {
        return false;
    }
    for (int index = 0; index < width * height; index++) {
        float value = glm_clamp_zo((GLYPH_MARGIN - self->distances[index]) / GLYPH_RANGE);
        self->texels[index] = (uint8_t)lroundf(value * 255);
    }
    glBindTexture(GL_TEXTURE_2D, self->texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, self->shelf_x, self->shelf_y, width, height, GL_RED,
                    GL_UNSIGNED_BYTE, self->texels);
    *cell = rect_moved(*cell, (float)self->shelf_x, (float)self->shelf_y);
    self->shelf_x += width;
    self->shelf_height = height > self->shelf_height ? height : self->shelf_height;
    return true;
}

glyph glyphs_place(glyphs *self, uint32_t code) {
    glyph *entry = entry_for(self, code);
    if (!entry->placed) {
        (code < GLYPH_FIRST_ICON ? make_letter : make_icon)(self, entry);
        entry->placed = entry->cell.width == 0 || upload(self, &entry->cell);
    }
    return *entry;
}

void glyphs_clear(glyphs *self) {
    memset(self->table, 0, sizeof self->table);
    self->count = 0;
    self->shelf_x = self->shelf_y = self->shelf_height = 0;
}

static bool is_kerned(uint32_t code) {
    return code > ' ' && code < 127 && (code < '0' || code > '9'); /* so that times hold still */
}

float glyphs_kerning(glyphs *self, uint32_t first, uint32_t second) {
    if (!is_kerned(first) || !is_kerned(second)) {
        return 0;
    }
    int16_t *known = &self->kerning[first][second];
    if (*known == 0) {
        *known = (int16_t)(2 * fonts_kerning(self->fonts, (char)first, (char)second) + 1);
    }
    return (float)(*known - 1) / (2 * FONTS_EM);
}
