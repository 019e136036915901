#include <trundle/real.h>

#include "document/document.h"
#include "fixed/vector.h"

static const float *convert_normals(tr_arena *arena, const tr_builtin_mesh *made) {
    size_t count = 9 * (size_t)made->shape.triangle_count;
    float *normals = TR_ARENA_ARRAY(arena, float, count);
    for (size_t index = 0; normals && index < count; index++) {
        tr_fixed part = tr_component(made->normals[index / 3], (int)(index % 3));
        normals[index] = (float)tr_fixed_to_double(part);
    }
    return normals;
}

uint32_t tr_document_add_builtin(tr_document *document, const tr_builtin *builtin) {
    static const tr_slot only_slot = {"", 0};
    tr_arena *arena = &document->arena;
    tr_builtin_mesh made;
    if (!tr_builtin_make(builtin, arena, &made)) {
        arena->failed = true;
        return 0;
    }
    const float *normals = convert_normals(arena, &made);
    tr_document_mesh *mesh = normals ? tr_document_add_mesh(document) : NULL;
    if (!mesh) {
        return 0;
    }
    *mesh = (tr_document_mesh){.name = tr_builtin_names[builtin->shape],
                               .shape = made.shape,
                               .normals = normals,
                               .slots = &only_slot,
                               .slot_count = 1,
                               .builtin = true,
                               .recipe = *builtin};
    return document->mesh_count;
}
