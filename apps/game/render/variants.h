/* The surface shader, compiled for one pattern and one set of features. */
#ifndef GAME_RENDER_VARIANTS_H
#define GAME_RENDER_VARIANTS_H

#include <epoxy/gl.h>
#include <trundle/report.h>

#include "base/list.h"

/* Each is defined in the shaders as 0 or 1. The first ones are in the order of tr_map. */
/* clang-format off */
#define FEATURES(X) \
    X(TEXTURED) X(NORMAL_MAP) X(EMISSION_MAP) X(ROUGHNESS_MAP) X(METAL_MAP) X(SPECULAR_MAP) \
    X(REFRACTION_MAP) X(MASKED) X(ADDITIVE) X(UNLIT) X(RAW) X(MATTE) X(SHADOWED) X(CONTACT) \
    X(CONTACTS) X(CORNER_LIT) X(REFRACTS) X(BLENDED) X(SKY) X(DEPTH_ONLY) X(LOW) X(SHARED)
/* clang-format on */

enum {
#define X(name) FEATURE_BIT_##name,
    FEATURES(X)
#undef X
    FEATURE_COUNT
};

#define FEATURE(name) (1U << FEATURE_BIT_##name)

typedef struct variant {
    char pattern[96];
    unsigned features;
    GLuint handle;
    GLint looks, parameters, joints;
} variant;

/* From the list, or compiled and added to it. NULL, with an error, if the driver refuses it. */
const variant *variant_find(tr_list *variants, const char *pattern, unsigned features,
                            tr_report *report);
void variants_release(tr_list *variants);

#endif
