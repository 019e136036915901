#include "render/variants.h"

#include <stdio.h>
#include <string.h>

#include "base/arena.h"
#include "render/program.h"

enum {
    NAME_SIZE = 128,
    PRELUDE_SIZE = 1024
};

/* The pattern's own file with that ending, or else the plain one. */
static void name_file(char name[NAME_SIZE], const char *pattern, const char *ending) {
    (void)snprintf(name, NAME_SIZE, "%.*s.%s", (int)strcspn(pattern, ":"), pattern, ending);
    if (!shader_exists(name)) {
        (void)snprintf(name, NAME_SIZE, "plain.%s", ending);
    }
}

static void write_prelude(char prelude[PRELUDE_SIZE], const variant *self) {
#define X(name) #name,
    static const char *const names[] = {FEATURES(X)};
#undef X
    const char *choice = strchr(self->pattern, ':');
    int used = snprintf(prelude, PRELUDE_SIZE, "#define PATTERN_%s\n", choice ? choice + 1 : "");
    for (unsigned bit = 0; bit < FEATURE_COUNT; bit++) {
        used += snprintf(prelude + used, PRELUDE_SIZE - (size_t)used, "#define %s %u\n", names[bit],
                         self->features >> bit & 1);
    }
}

static void compile(variant *self, tr_report *report) {
    /* In the order of their texture units. */
    static const char *const samplers[] = {
        "picture",      "normal_map",     "emission_map", "roughness_map", "metal_map",
        "specular_map", "refraction_map", "shadow_map",   "behind_map",    "far_side_map"};
    char moves[NAME_SIZE];
    char paints[NAME_SIZE];
    char prelude[PRELUDE_SIZE];
    bool painted = !(self->features & FEATURE(DEPTH_ONLY)) || self->features & FEATURE(MASKED);
    name_file(moves, self->pattern, "vert");
    name_file(paints, painted ? self->pattern : "plain", "frag");
    write_prelude(prelude, self);
    GLuint handle = program_create(
        prelude, SHADERS("frame.glsl", "pattern.glsl", moves, "surface.vert"),
        SHADERS("frame.glsl", "pattern.glsl", "filters.glsl", paints, "surface.frag"), report);
    self->handle = handle;
    if (!handle) {
        return;
    }
    self->looks = glGetUniformLocation(handle, "looks");
    self->parameters = glGetUniformLocation(handle, "parameters");
    self->joints = glGetUniformLocation(handle, "joints");
    glUseProgram(handle);
    glUniformBlockBinding(handle, glGetUniformBlockIndex(handle, "Frame"), 0);
    for (size_t unit = 0; unit < TR_COUNT_OF(samplers); unit++) {
        glUniform1i(glGetUniformLocation(handle, samplers[unit]), (GLint)unit);
    }
}

const variant *variant_find(tr_list *variants, const char *pattern, unsigned features,
                            tr_report *report) {
    const char *name = pattern ? pattern : "plain";
    for (size_t index = 0; index < variants->count; index++) {
        const variant *known = (const variant *)variants->items + index;
        if (known->features == features && strcmp(known->pattern, name) == 0) {
            return known->handle ? known : NULL;
        }
    }
    variant *added = TR_LIST_ADD(variants, variant);
    if (added) {
        *added = (variant){.features = features};
        (void)snprintf(added->pattern, sizeof added->pattern, "%s", name);
        compile(added, report);
    }
    return added && added->handle ? added : NULL;
}

void variants_release(tr_list *variants) {
    for (size_t index = 0; index < variants->count; index++) {
        glDeleteProgram(((variant *)variants->items)[index].handle);
    }
    tr_list_release(variants);
}
