#include "ui/canvas.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/fonts.h"
#include "render/program.h"
#include "render/texture.h"

#define CACHED_LINES 48

typedef struct line {
    char text[FONTS_MAX_TEXT];
    int size, width, height; /* pixels */
    GLuint texture;
    uint64_t last_use;
} line;

struct canvas {
    fonts *fonts;
    GLuint panel_program, text_program, no_vertices;
    vec2s screen; /* pixels */
    float scale;  /* pixels a unit */
    uint64_t uses;
    line lines[CACHED_LINES];
};

canvas *canvas_create(tr_report *report) {
    canvas *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->fonts = fonts_open(report);
    self->panel_program =
        program_create("", SHADERS("canvas.vert"), SHADERS("canvas.frag"), report);
    self->text_program =
        program_create("#define TEXT\n", SHADERS("canvas.vert"), SHADERS("canvas.frag"), report);
    glGenVertexArrays(1, &self->no_vertices);
    if (self->fonts && self->panel_program && self->text_program) {
        return self;
    }
    canvas_destroy(self);
    return NULL;
}

void canvas_destroy(canvas *self) {
    if (!self) {
        return;
    }
    for (size_t index = 0; index < CACHED_LINES; index++) {
        glDeleteTextures(1, &self->lines[index].texture);
    }
    glDeleteProgram(self->panel_program);
    glDeleteProgram(self->text_program);
    glDeleteVertexArrays(1, &self->no_vertices);
    fonts_close(self->fonts);
    free(self);
}

vec2s canvas_begin(canvas *self, int width, int height) {
    self->screen = (vec2s){{(float)width, (float)height}};
    self->scale = fminf(self->screen.x / 960, self->screen.y / 720);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glBindVertexArray(self->no_vertices);
    return glms_vec2_divs(self->screen, self->scale);
}

/* In pixels. */
static void draw_box(const canvas *self, GLuint program, vec4s box, float rounding, vec4s colour) {
    glUseProgram(program);
    glUniform2fv(glGetUniformLocation(program, "screen"), 1, self->screen.raw);
    glUniform4f(glGetUniformLocation(program, "box"), roundf(box.x), roundf(box.y), roundf(box.z),
                roundf(box.w));
    glUniform4fv(glGetUniformLocation(program, "colour"), 1, colour.raw);
    glUniform1f(glGetUniformLocation(program, "rounding"), rounding);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void canvas_panel(canvas *self, float left, float top, float width, float height, float rounding,
                  vec4s colour) {
    draw_box(self, self->panel_program,
             glms_vec4_scale((vec4s){{left, top, width, height}}, self->scale),
             rounding * self->scale, colour);
}

static void fill_line(canvas *self, line *slot, const char *text, int size) {
    text_bitmap bitmap = fonts_draw(self->fonts, text, size);
    glDeleteTextures(1, &slot->texture);
    *slot = (line){.size = size,
                   .width = bitmap.coverage ? bitmap.width : 0,
                   .height = bitmap.height,
                   .texture = texture_create()};
    (void)snprintf(slot->text, sizeof slot->text, "%s", text);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, slot->width, slot->height, 0, GL_RED, GL_UNSIGNED_BYTE,
                 bitmap.coverage);
    free(bitmap.coverage);
}

static const line *find_line(canvas *self, const char *text, float size) {
    int pixels = (int)fmaxf(roundf(size * self->scale), 2);
    line *found = NULL;
    line *oldest = self->lines;
    for (line *slot = self->lines; !found && slot < self->lines + CACHED_LINES; slot++) {
        if (slot->size == pixels && strncmp(slot->text, text, FONTS_MAX_TEXT - 1) == 0) {
            found = slot;
        } else if (slot->last_use < oldest->last_use) {
            oldest = slot;
        }
    }
    if (!found) {
        found = oldest;
        fill_line(self, found, text, pixels);
    }
    found->last_use = ++self->uses;
    return found;
}

float canvas_measure(canvas *self, const char *text, float size) {
    return (float)find_line(self, text, size)->width / self->scale;
}

void canvas_text(canvas *self, const char *text, float x, float y, text_style look) {
    const line *drawn = find_line(self, text, look.size);
    float width = (float)drawn->width;
    if (look.max_width > 0) {
        width = fminf(width, look.max_width * self->scale);
    }
    vec4s box = {{x * self->scale - width * look.anchor, y * self->scale - (float)drawn->height / 2,
                  width, (float)drawn->height}};
    glBindTexture(GL_TEXTURE_2D, drawn->texture);
    if (look.shadowed) {
        float drop = look.size * self->scale * 0.06F;
        draw_box(self, self->text_program, glms_vec4_add(box, (vec4s){{drop / 2, drop, 0, 0}}), 0,
                 rgba(0x101a3c, 0.7F * look.colour.w));
    }
    draw_box(self, self->text_program, box, 0, look.colour);
}
