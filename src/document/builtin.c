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

uint32_t tr_document_add_recipe(tr_document *document, const tr_builtin *builtin) {
    static const tr_slot only_slot = {"", 0};
    tr_document_mesh *mesh = tr_document_add_mesh(document);
    if (!mesh) {
        return 0;
    }
    *mesh = (tr_document_mesh){.name = tr_builtin_names[builtin->shape],
                               .slots = &only_slot,
                               .slot_count = 1,
                               .builtin = true,
                               .recipe = *builtin};
    return document->mesh_count;
}

bool tr_document_make_builtin(tr_document *document, tr_document_mesh *mesh) {
    tr_builtin_mesh made;
    if (!tr_builtin_make(&mesh->recipe, &document->arena, &made)) {
        document->arena.failed = true;
        return false;
    }
    mesh->shape = made.shape;
    mesh->normals = convert_normals(&document->arena, &made);
    return mesh->normals != NULL;
}

uint32_t tr_document_add_builtin(tr_document *document, const tr_builtin *builtin) {
    uint32_t mesh = tr_document_add_recipe(document, builtin);
    return mesh && tr_document_make_builtin(document, &document->meshes[mesh - 1]) ? mesh : 0;
}
