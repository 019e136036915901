#include "document/material.h"

#include <math.h>

#include "document/document.h"

tr_material tr_material_default(void) {
    return (tr_material){.looks = {{[TR_LOOK_RED] = 1,
                                    [TR_LOOK_GREEN] = 1,
                                    [TR_LOOK_BLUE] = 1,
                                    [TR_LOOK_OPACITY] = 1,
                                    [TR_LOOK_ROUGHNESS] = 0.5F,
                                    [TR_LOOK_SPECULAR] = 0.5F,
                                    [TR_LOOK_UV_SCALE_X] = 1,
                                    [TR_LOOK_UV_SCALE_Y] = 1}}};
}

const tr_material *tr_document_material(const tr_document *document, const tr_document_node *node,
                                        uint32_t slot) {
    const tr_document_mesh *mesh = node->play.mesh ? &document->meshes[node->play.mesh - 1] : NULL;
    bool has_slot = mesh && slot < mesh->slot_count;
    uint32_t material = has_slot && node->materials ? node->materials[slot] : 0;
    material = material ? material : node->material;
    if (!material && has_slot) {
        material = mesh->slots[slot].material;
    }
    return material ? &document->materials[material - 1] : NULL;
}

float tr_linear_from_srgb(float value) {
    return value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
}
