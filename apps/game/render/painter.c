#include "render/painter.h"

#include <stdio.h>
#include <string.h>

#include "render/program.h"

enum {
    TEXTURED = 1,
    MASKED = 2,
    UNLIT = 4,
    RAW = 8,
    DEPTH_ONLY = 16,
    SHADOWED = 32,
    SKY = 64
};

typedef struct painter_program {
    char pattern[96];
    unsigned features;
    GLuint handle;
    GLint looks, parameters;
} painter_program;

static void compile(painter *self, painter_program *program) {
    const char *name = strchr(program->pattern, ':');
    int stem = name ? (int)(name - program->pattern) : (int)strlen(program->pattern);
    char moves[128];
    char paints[128];
    (void)snprintf(moves, sizeof moves, "%.*s.vert", stem, program->pattern);
    (void)snprintf(paints, sizeof paints, "%.*s.frag", stem, program->pattern);
    unsigned features = program->features;
    char prelude[512];
    (void)snprintf(prelude, sizeof prelude,
                   "#define PATTERN_%s\n#define TEXTURED %d\n#define MASKED %d\n#define UNLIT %d\n"
                   "#define RAW %d\n#define DEPTH_ONLY %d\n#define SHADOWED %d\n#define SKY %d\n"
                   "#define LOW %d\n",
                   name ? name + 1 : "", !!(features & TEXTURED), !!(features & MASKED),
                   !!(features & UNLIT), !!(features & RAW), !!(features & DEPTH_ONLY),
                   !!(features & SHADOWED), !!(features & SKY), self->quality == QUALITY_LOW);
    GLuint handle =
        program_create(prelude,
                       SHADERS("frame.glsl", "pattern.glsl",
                               shader_exists(moves) ? moves : "plain.vert", "surface.vert"),
                       SHADERS("frame.glsl", "pattern.glsl", "filters.glsl",
                               shader_exists(paints) ? paints : "plain.frag", "surface.frag"),
                       self->report);
    self->failed = !handle;
    if (!handle) {
        return;
    }
    program->handle = handle;
    program->looks = glGetUniformLocation(handle, "looks");
    program->parameters = glGetUniformLocation(handle, "parameters");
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

static unsigned features_of(const painter *self, const draw_item *item) {
    const style *look = &item->style;
    unsigned cut = (look->textures[0] ? TEXTURED : 0) | (look->base == TR_BASE_MASKED ? MASKED : 0);
    if (self->depth_only) {
        return DEPTH_ONLY | (cut & MASKED ? cut : 0);
    }
    return cut | (look->shading == SHADING_UNLIT ? UNLIT : 0) |
           (look->shading == SHADING_RAW ? RAW : 0) | (item->flags & DRAW_SKY ? SKY : 0) |
           (item->flags & (DRAW_SKY | DRAW_SCENERY | DRAW_NO_SHADOWS) ? 0 : SHADOWED);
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
    set_capability(GL_POLYGON_OFFSET_FILL, look->decal);
    glPolygonOffset(-1, -2);
    if (look->textures[0]) {
        glBindTexture(GL_TEXTURE_2D, look->textures[0]);
    }
}

static painter_program *find_program(painter *self, const char *pattern, unsigned features) {
    painter_program *programs = self->programs.items;
    for (size_t index = 0; index < self->programs.count; index++) {
        if (programs[index].features == features && strcmp(programs[index].pattern, pattern) == 0) {
            return &programs[index];
        }
    }
    painter_program *added = self->failed ? NULL : TR_LIST_ADD(&self->programs, painter_program);
    if (added) {
        *added = (painter_program){.features = features};
        (void)snprintf(added->pattern, sizeof added->pattern, "%s", pattern);
        compile(self, added);
    }
    return added;
}

void painter_draw(painter *self, const draw_item *item, const instance *instances) {
    const style *look = &item->style;
    const painter_program *program =
        find_program(self, look->pattern ? look->pattern : "plain", features_of(self, item));
    if (!program || !program->handle) {
        return;
    }
    const float *values = look->looks.values;
    const float looks[4][4] = {
        {values[TR_LOOK_RED], values[TR_LOOK_GREEN], values[TR_LOOK_BLUE], values[TR_LOOK_OPACITY]},
        {values[TR_LOOK_EMISSION_RED], values[TR_LOOK_EMISSION_GREEN],
         values[TR_LOOK_EMISSION_BLUE], values[TR_LOOK_ROUGHNESS]},
        {values[TR_LOOK_UV_SCALE_X], values[TR_LOOK_UV_SCALE_Y], values[TR_LOOK_UV_OFFSET_X],
         values[TR_LOOK_UV_OFFSET_Y]},
        {values[TR_LOOK_METAL], values[TR_LOOK_SPECULAR], values[TR_LOOK_REFRACTION]}};
    glUseProgram(program->handle);
    glUniform4fv(program->looks, 4, looks[0]);
    glUniform4fv(program->parameters, STYLE_PARAMETERS, look->parameters[0].raw);
    if (look->joints) {
        glUniformMatrix4fv(glGetUniformLocation(program->handle, "joints"), look->joint_count,
                           GL_FALSE, look->joints[0].raw[0]);
    }
    set_state(look);
    mesh_draw(item->mesh, instances + item->first, item->count);
}

void painter_release(painter *self) {
    for (size_t index = 0; index < self->programs.count; index++) {
        glDeleteProgram(((painter_program *)self->programs.items)[index].handle);
    }
    tr_list_release(&self->programs);
    glDeleteBuffers(1, &self->frame_buffer);
}
