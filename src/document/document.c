#include "document/document.h"

#include <stdlib.h>
#include <string.h>

tr_document *tr_document_create(void) {
    return calloc(1, sizeof(tr_document));
}

void tr_document_destroy(tr_document *document) {
    if (document) {
        tr_arena_release(&document->arena);
        free(document->nodes);
        free(document->spawns);
        free(document->meshes);
        free(document->animations);
        free(document->clocks);
        free(document->materials);
        free(document->textures);
        free((void *)document->sources);
        free(document);
    }
}

/* The array with one more zeroed item, or NULL. Its capacity is the next power of two. */
static void *lengthen(tr_document *document, void *items, uint32_t count, size_t size) {
    if ((count & (count - 1)) == 0) {
        bool possible = count < UINT32_MAX / 2 && count < SIZE_MAX / 2 / size;
        items = possible ? realloc(items, (count ? 2 * (size_t)count : 1) * size) : NULL;
    }
    if (!items) {
        document->arena.failed = true;
        return NULL;
    }
    memset((char *)items + count * size, 0, size);
    return items;
}

#define RETURN_ADDED(array, count)                                                                 \
    void *items = lengthen(document, document->array, document->count, sizeof *document->array);   \
    if (!items) {                                                                                  \
        return NULL;                                                                               \
    }                                                                                              \
    document->array = items;                                                                       \
    return &document->array[document->count++]

tr_document_node *tr_document_add_node(tr_document *document) {
    RETURN_ADDED(nodes, node_count);
}

tr_spawn_description *tr_document_add_spawn(tr_document *document) {
    RETURN_ADDED(spawns, spawn_count);
}

tr_document_mesh *tr_document_add_mesh(tr_document *document) {
    RETURN_ADDED(meshes, mesh_count);
}

tr_document_animation *tr_document_add_animation(tr_document *document) {
    RETURN_ADDED(animations, animation_count);
}

tr_document_clock *tr_document_add_clock(tr_document *document) {
    RETURN_ADDED(clocks, clock_count);
}

tr_asset *tr_document_add_texture(tr_document *document) {
    RETURN_ADDED(textures, texture_count);
}

const char **tr_document_add_source(tr_document *document) {
    RETURN_ADDED(sources, source_count);
}

static tr_material *add_zeroed_material(tr_document *document) {
    RETURN_ADDED(materials, material_count);
}

tr_material *tr_document_add_material(tr_document *document) {
    tr_material *material = add_zeroed_material(document);
    if (material) {
        *material = tr_material_default();
    }
    return material;
}
