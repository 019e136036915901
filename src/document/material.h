/* How a surface looks. Nothing here affects play. A material's numbers lie in one array, so that an
 * animation can drive any of them. Colours are linear. References count from 1; 0 means none. */
#ifndef TR_DOCUMENT_MATERIAL_H
#define TR_DOCUMENT_MATERIAL_H

#include <stdbool.h>
#include <stdint.h>

typedef enum tr_material_base {
    TR_BASE_OPAQUE,
    TR_BASE_MASKED, /* cut away where alpha is under a half */
    TR_BASE_TRANSLUCENT,
    TR_BASE_ADDITIVE,
    TR_BASE_INVISIBLE,
    TR_BASE_COUNT
} tr_material_base;

typedef enum tr_look {
    TR_LOOK_RED, /* colour, times the texture and the vertex colours: 1 */
    TR_LOOK_GREEN,
    TR_LOOK_BLUE,
    TR_LOOK_OPACITY,      /* 1 */
    TR_LOOK_EMISSION_RED, /* 0 */
    TR_LOOK_EMISSION_GREEN,
    TR_LOOK_EMISSION_BLUE,
    TR_LOOK_ROUGHNESS,  /* 0.5 */
    TR_LOOK_METAL,      /* 0 */
    TR_LOOK_SPECULAR,   /* 0.5 */
    TR_LOOK_REFRACTION, /* 0: how strongly it bends what lies behind */
    TR_LOOK_UV_SCALE_X, /* 1; a texture is read at uv * scale + offset */
    TR_LOOK_UV_SCALE_Y,
    TR_LOOK_UV_OFFSET_X, /* 0 */
    TR_LOOK_UV_OFFSET_Y,
    TR_LOOK_COUNT
} tr_look;

typedef struct tr_looks {
    float values[TR_LOOK_COUNT];
} tr_looks;

typedef enum tr_map {
    TR_MAP_COLOUR,
    TR_MAP_NORMAL,
    TR_MAP_EMISSION,
    TR_MAP_ROUGHNESS,
    TR_MAP_METAL,
    TR_MAP_SPECULAR,
    TR_MAP_REFRACTION,
    TR_MAP_COUNT
} tr_map;

typedef struct tr_material {
    const char *name;
    tr_material_base base;
    bool unlit;
    bool one_sided;  /* the backs of its triangles are not drawn */
    bool from_model; /* an MTL's, not the stage file's */
    tr_looks looks;
    uint32_t textures[TR_MAP_COUNT];
    uint32_t animation; /* follows the stage's time */
} tr_material;

/* Opaque, lit and white, with no name. */
tr_material tr_material_default(void);

float tr_linear_from_srgb(float value);

#endif
