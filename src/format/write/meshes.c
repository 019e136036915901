/* Decides which object of the OBJ file a node uses, and what it must say about materials. */
#include <string.h>

#include "base/hash.h"
#include "format/write/writer.h"

uint32_t tr_slot_material(const tr_writer *writer, const tr_document_node *node, uint32_t slot) {
    const tr_material *material = tr_document_material(writer->document, node, slot);
    return material ? (uint32_t)(material - writer->document->materials) + 1 : 0;
}

static const tr_document_mesh *mesh_of(const tr_writer *writer, const tr_document_node *node) {
    return &writer->document->meshes[node->play.mesh - 1];
}

/* A slot with no triangles leaves no trace in an OBJ file. */
static const bool *used_slots(tr_writer *writer, const tr_document_node *node) {
    const tr_document_mesh *mesh = mesh_of(writer, node);
    bool **used = &writer->meshes[node->play.mesh - 1].used_slots;
    if (!*used) {
        *used = TR_ARENA_ARRAY(writer->arena, bool, mesh->slot_count);
        for (uint32_t index = 0; *used && index < mesh->shape.triangle_count; index++) {
            (*used)[mesh->triangle_slots ? mesh->triangle_slots[index] : 0] = true;
        }
    }
    return *used;
}

/* The one material that covers all of a node's mesh, or 0. */
static uint32_t only_material(const tr_writer *writer, const tr_document_node *node,
                              const bool *used) {
    uint32_t only = 0;
    for (uint32_t slot = 0; slot < mesh_of(writer, node)->slot_count; slot++) {
        uint32_t material = tr_slot_material(writer, node, slot);
        if (used[slot] && (!material || (only && material != only))) {
            return 0;
        }
        only = used[slot] ? material : only;
    }
    return only;
}

/* Sums up which slots share a material, and which have none. */
static uint64_t division_of(tr_writer *writer, const tr_document_node *node, const bool *used) {
    uint32_t count = mesh_of(writer, node)->slot_count;
    tr_hasher hasher;
    tr_hash_start(&hasher);
    tr_hash_integer(&hasher, node->play.mesh);
    for (uint32_t slot = 0; slot < count; slot++) {
        uint32_t material = used[slot] ? tr_slot_material(writer, node, slot) : 0;
        if (material && !writer->first_slots[material]) {
            writer->first_slots[material] = slot + 1;
        }
        tr_hash_integer(&hasher, writer->first_slots[material]);
    }
    for (uint32_t slot = 0; slot < count; slot++) {
        writer->first_slots[tr_slot_material(writer, node, slot)] = 0;
    }
    return tr_hash_finish_short(&hasher);
}

/* Counted from 1; 0 when out of memory. */
static uint32_t find_object(tr_writer *writer, const tr_document_node *node, const bool *used) {
    char key[24];
    (void)snprintf(key, sizeof key, "%llx", (unsigned long long)division_of(writer, node, used));
    uint32_t known = tr_names_get(&writer->divisions, key);
    tr_written_object *object = known ? NULL : TR_LIST_ADD(&writer->objects, tr_written_object);
    writer->arena->failed |= writer->objects.failed;
    if (!object) {
        return known;
    }
    const tr_document_mesh *mesh = mesh_of(writer, node);
    const char *colon = mesh->name ? strchr(mesh->name, ':') : NULL;
    const char *name = tr_safe_name(writer->arena, colon ? colon + 1 : mesh->name, "mesh");
    *object = (tr_written_object){tr_unique_name(writer->arena, &writer->object_names, name), node};
    writer->triangle_count += mesh->shape.triangle_count;
    tr_names_set(&writer->divisions, writer->arena, key, (uint32_t)writer->objects.count);
    return (uint32_t)writer->objects.count;
}

static void put_builtin(tr_branch object, const tr_builtin *recipe) {
    tr_put_text(object, "mesh", tr_builtin_names[recipe->shape]);
    tr_branch parameters = tr_new_object(object.arena);
    for (int index = 0; index < TR_PIECE_PARAMETER_COUNT; index++) {
        tr_put_optional(parameters, tr_builtin_parameter_names[index], recipe->parameters[index]);
    }
    tr_put_branch(object, "parameters", parameters);
}

void tr_put_mesh(tr_writer *writer, tr_branch object, const tr_document_node *node) {
    const tr_document_mesh *mesh = mesh_of(writer, node);
    if (mesh->builtin) {
        put_builtin(object, &mesh->recipe);
        tr_put_text(object, "material", writer->materials[tr_slot_material(writer, node, 0)]);
        return;
    }
    const bool *used = used_slots(writer, node);
    if (!used) {
        return;
    }
    uint32_t only = only_material(writer, node, used);
    uint32_t *first = &writer->meshes[node->play.mesh - 1].first_object;
    uint32_t number = only && *first ? *first : find_object(writer, node, used);
    if (!number) {
        return;
    }
    *first = *first ? *first : number;
    const tr_written_object *shared =
        (const tr_written_object *)writer->objects.items + (number - 1);
    tr_put_text(object, "mesh", tr_print(writer->arena, TR_WRITTEN_MODEL ":%s", shared->name));
    tr_put_text(object, "material", writer->materials[only]);
    tr_branch map = tr_new_object(writer->arena);
    for (uint32_t slot = 0; !only && slot < mesh->slot_count; slot++) {
        uint32_t written = tr_slot_material(writer, shared->node, slot);
        uint32_t wanted = tr_slot_material(writer, node, slot);
        if (used[slot] && written != wanted) {
            tr_put_text(map, writer->materials[written], writer->materials[wanted]);
        }
    }
    tr_put_branch(object, "materials", map);
}
