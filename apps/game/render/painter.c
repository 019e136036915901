#include "render/painter.h"

#include <stdio.h>

#include "render/program.h"

enum {
    TEXTURED = 1,
    MASKED = 2,
    UNLIT = 4,
    CUTAWAY = 8,
    DEPTH_ONLY = 16
};

static void compile(painter *self, struct painter_program *program, pattern paint,
                    unsigned features) {
#define X(name) #name,
    static const char *const names[] = {PATTERNS(X)};
#undef X
    char prelude[256];
    (void)snprintf(prelude, sizeof prelude,
                   "#define PATTERN_%s\n#define TEXTURED %d\n#define MASKED %d\n#define UNLIT %d\n"
                   "#define CUTAWAY %d\n#define DEPTH_ONLY %d\n#define SOFT_SHADOWS %d\n",
                   names[paint], !!(features & TEXTURED), !!(features & MASKED),
                   !!(features & UNLIT), !!(features & CUTAWAY), !!(features & DEPTH_ONLY),
                   self->soft_shadows);
    GLuint handle =
        program_create(prelude, SHADERS("frame.glsl", "surface.vert"),
                       SHADERS("frame.glsl", "patterns.glsl", "surface.frag"), self->report);
    self->failed = !handle;
    if (!handle) {
        return;
    }
    *program = (struct painter_program){handle, glGetUniformLocation(handle, "looks")};
    glUseProgram(handle);
    glUniformBlockBinding(handle, glGetUniformBlockIndex(handle, "Frame"), 0);
    glUniform1i(glGetUniformLocation(handle, "shadow_map"), 1);
}

void painter_set_frame(painter *self, const frame_uniforms *frame) {
    if (!self->frame_buffer) {
        glGenBuffers(1, &self->frame_buffer);
    }
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, self->frame_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *frame, frame, GL_STREAM_DRAW);
}

static unsigned features_of(const painter *self, const style *look, bool cutaway) {
    unsigned cut = (look->texture ? TEXTURED : 0) | (look->base == TR_BASE_MASKED ? MASKED : 0);
    if (self->depth_only) {
        return DEPTH_ONLY | (cut & MASKED ? cut : 0);
    }
    return cut | (look->unlit ? UNLIT : 0) | (cutaway ? CUTAWAY : 0);
}

static void set_capability(GLenum capability, bool enabled) {
    if (enabled) {
        glEnable(capability);
    } else {
        glDisable(capability);
    }
}

static void set_state(const style *look) {
    set_capability(GL_CULL_FACE, look->closed);
    set_capability(GL_BLEND, style_blends(look));
    glBlendFunc(GL_SRC_ALPHA, look->base == TR_BASE_ADDITIVE ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(!style_blends(look));
    /* Trim and decals lie in the plane of a floor, and must win against it. */
    set_capability(GL_POLYGON_OFFSET_FILL,
                   look->pattern == PATTERN_TRIM || look->base != TR_BASE_OPAQUE);
    glPolygonOffset(-1, -2);
    if (look->texture) {
        glBindTexture(GL_TEXTURE_2D, look->texture);
    }
}

void painter_draw(painter *self, const style *look, bool cutaway, const mesh *triangles,
                  const instance *instances, size_t count) {
    pattern paint = self->depth_only ? PATTERN_PLAIN : look->pattern;
    unsigned features = features_of(self, look, cutaway);
    struct painter_program *program = &self->programs[paint][features];
    if (!program->handle && !self->failed) {
        compile(self, program, paint, features);
    }
    if (!program->handle) {
        return;
    }
    const float *values = look->looks.values;
    const float looks[3][4] = {
        {values[TR_LOOK_RED], values[TR_LOOK_GREEN], values[TR_LOOK_BLUE], values[TR_LOOK_OPACITY]},
        {values[TR_LOOK_EMISSION_RED], values[TR_LOOK_EMISSION_GREEN],
         values[TR_LOOK_EMISSION_BLUE], values[TR_LOOK_ROUGHNESS]},
        {values[TR_LOOK_UV_SCALE_X], values[TR_LOOK_UV_SCALE_Y], values[TR_LOOK_UV_OFFSET_X],
         values[TR_LOOK_UV_OFFSET_Y]}};
    glUseProgram(program->handle);
    glUniform4fv(program->looks, 3, looks[0]);
    set_state(look);
    mesh_draw(triangles, instances, count);
}

void painter_release(painter *self) {
    for (int paint = 0; paint < PATTERN_COUNT; paint++) {
        for (int features = 0; features < 1 << PAINTER_FEATURES; features++) {
            glDeleteProgram(self->programs[paint][features].handle);
        }
    }
    glDeleteBuffers(1, &self->frame_buffer);
}
