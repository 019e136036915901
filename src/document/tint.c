#include "document/tint.h"

tr_material tr_material_tinted(const char *name, uint32_t colour, uint32_t opacity) {
    tr_material material = tr_material_default();
    material.name = name;
    for (int channel = 0; channel < 3; channel++) {
        float encoded = (float)(colour >> (16 - 8 * channel) & 0xff) / 255;
        material.looks.values[TR_LOOK_RED + channel] = tr_linear_from_srgb(encoded);
    }
    material.looks.values[TR_LOOK_OPACITY] = (float)opacity / 100;
    material.base = opacity < 100 ? TR_BASE_TRANSLUCENT : TR_BASE_OPAQUE;
    material.unlit = opacity < 100;
    return material;
}
