#include "ui/canvas/batch.h"

#include <stdlib.h>
#include <string.h>

#include "base/arena.h"
#include "render/program.h"

static const char *const variants[] = {"", "#define IMAGE\n", "#define PLAIN\n"};

static void describe_vertices(void) {
    static const struct {
        GLint count;
        size_t offset;
    } attributes[] = {{4, offsetof(batch_vertex, position)},
                      {4, offsetof(batch_vertex, box)},
                      {4, offsetof(batch_vertex, texel)},
                      {4, offsetof(batch_vertex, colour)},
                      {1, offsetof(batch_vertex, sharpness)}};
    for (GLuint index = 0; index < TR_COUNT_OF(attributes); index++) {
        glEnableVertexAttribArray(index);
        glVertexAttribPointer(
            index, attributes[index].count, GL_FLOAT, GL_FALSE, sizeof(batch_vertex),
            (const void *)attributes[index].offset); // NOLINT(performance-no-int-to-ptr)
    }
}

canvas *canvas_create(tr_report *report) {
    canvas *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->glyphs = glyphs_create(report);
    bool made = self->glyphs != NULL;
    for (size_t index = 0; index < TR_COUNT_OF(variants); index++) {
        self->programs[index] =
            program_create(variants[index], SHADERS("canvas.vert"), SHADERS("canvas.frag"), report);
        made = made && self->programs[index];
    }
    glGenVertexArrays(1, &self->layout);
    glGenBuffers(1, &self->buffer);
    glBindVertexArray(self->layout);
    glBindBuffer(GL_ARRAY_BUFFER, self->buffer);
    describe_vertices();
    if (made) {
        return self;
    }
    canvas_destroy(self);
    return NULL;
}

void canvas_destroy(canvas *self) {
    if (!self) {
        return;
    }
    for (size_t index = 0; index < TR_COUNT_OF(variants); index++) {
        glDeleteProgram(self->programs[index]);
    }
    glDeleteVertexArrays(1, &self->layout);
    glDeleteBuffers(1, &self->buffer);
    glyphs_destroy(self->glyphs);
    free(self);
}

vec2s canvas_extent(int width, int height) {
    vec2s pixels = xy((float)width, (float)height);
    return glms_vec2_divs(pixels, fminf(pixels.x / 1280, pixels.y / 720));
}

vec2s canvas_begin(canvas *self, int width, int height) {
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &self->framebuffer);
    self->pixels = xy((float)width, (float)height);
    self->count = 0;
    self->draw_calls = 0;
    canvas_shift(self, xy(0, 0), 1);
    canvas_cover(self);
    return canvas_viewport(self, (rect){0, 0, 1, 1});
}

vec2s canvas_viewport(canvas *self, rect shares) {
    canvas_flush(self);
    rect area = {shares.x * self->pixels.x, shares.y * self->pixels.y,
                 shares.width * self->pixels.x, shares.height * self->pixels.y};
    self->clip_depth = 0;
    self->clips[0] = area;
    self->origin = xy(area.x, area.y);
    self->scale = fminf(fminf(self->pixels.x / 1280, self->pixels.y / 720),
                        fminf(area.width / 960, area.height / 540));
    return xy(area.width / self->scale, area.height / self->scale);
}

void canvas_shift(canvas *self, vec2s offset, float opacity) {
    self->shift = offset;
    self->opacity = opacity;
}

vec2s batch_point(const canvas *self, vec2s point) {
    return glms_vec2_add(self->origin,
                         glms_vec2_scale(glms_vec2_add(point, self->shift), self->scale));
}

rect batch_box(const canvas *self, rect box) {
    vec2s corner = batch_point(self, xy(box.x, box.y));
    return (rect){corner.x, corner.y, box.width * self->scale, box.height * self->scale};
}

rect batch_clip(const canvas *self) {
    return self->clips[self->clip_depth < BATCH_CLIPS ? self->clip_depth : BATCH_CLIPS];
}

static rect from_bottom(const canvas *self, rect box) {
    float left = roundf(box.x);
    float bottom = roundf(box.y + box.height);
    return (rect){left, self->pixels.y - bottom, fmaxf(roundf(box.x + box.width) - left, 0),
                  fmaxf(bottom - roundf(box.y), 0)};
}

rect canvas_pixels(const canvas *self, rect box) {
    return from_bottom(self, batch_box(self, box));
}

void canvas_clip(canvas *self, rect box) {
    canvas_flush(self);
    rect shared = rect_shared(batch_clip(self), batch_box(self, box));
    if (++self->clip_depth <= BATCH_CLIPS) {
        self->clips[self->clip_depth] = shared;
    }
}

void canvas_unclip(canvas *self) {
    canvas_flush(self);
    self->clip_depth -= self->clip_depth > 0;
}

void canvas_flush(canvas *self) {
    if (self->count == 0) {
        return;
    }
    bool pictured = self->image != 0 && self->image != BATCH_PLAIN;
    GLuint program = self->programs[self->image == BATCH_PLAIN ? 2 : pictured];
    rect clip = from_bottom(self, batch_clip(self));
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)self->framebuffer);
    glViewport(0, 0, (GLsizei)self->pixels.x, (GLsizei)self->pixels.y);
    glScissor((GLint)clip.x, (GLint)clip.y, (GLsizei)clip.width, (GLsizei)clip.height);
    glEnable(GL_SCISSOR_TEST);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(program);
    glUniform2fv(glGetUniformLocation(program, "screen"), 1, self->pixels.raw);
    glUniform1i(glGetUniformLocation(program, "sheet"), 0);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, pictured ? self->image : glyphs_texture(self->glyphs));
    glBindVertexArray(self->layout);
    glBindBuffer(GL_ARRAY_BUFFER, self->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(self->count * sizeof(batch_vertex)), self->vertices,
                 GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)self->count);
    glDisable(GL_SCISSOR_TEST);
    self->count = 0;
    self->draw_calls++;
}

int canvas_draw_calls(const canvas *self) {
    return self->draw_calls;
}

void batch_triangle(canvas *self, GLuint image, const batch_vertex corners[3]) {
    if (image != self->image || self->count + 3 > BATCH_VERTICES) {
        canvas_flush(self);
        self->image = image;
    }
    memcpy(self->vertices + self->count, corners, 3 * sizeof *corners);
    self->count += 3;
}

void batch_quad(canvas *self, GLuint image, const batch_vertex corners[4]) {
    batch_triangle(self, image, corners);
    batch_triangle(self, image, corners + 1);
}

void batch_paint(const canvas *self, batch_vertex *vertex, vec4s colour) {
    colour.w *= self->opacity;
    memcpy(vertex->colour, colour.raw, sizeof vertex->colour);
}

text_audit *canvas_audit(canvas *self, text_audit *audit) {
    text_audit *former = self->audit;
    self->audit = audit;
    return former;
}

void canvas_cover(canvas *self) {
    if (self->audit) {
        self->audit->count = 0;
    }
}
