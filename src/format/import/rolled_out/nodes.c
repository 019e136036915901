#include <string.h>

#include "fixed/rotation.h"
#include "format/common.h"
#include "format/import/rolled_out/stage.h"

enum {
    LARGEST_FACTOR = 10000 /* of a scale or an offset, so that their products cannot overflow */
};

/* What a node hands down. There a child inherits scale; here it does not, so it is multiplied in.
 */
typedef struct inheritance {
    uint32_t parent;
    int depth;
    tr_vector scale;
} inheritance;

static bool is_near(tr_vector a, tr_vector b, int64_t parts) {
    return !tr_less(tr_over(tr_vector_largest(b), parts),
                    tr_vector_largest(tr_vector_subtract(a, b)));
}

/* A parent's scale along a turned child's own axes. False if it would shear the child. */
static bool turn_scale(tr_vector *scale, tr_quaternion rotation) {
    if (scale->x.raw == scale->y.raw && scale->y.raw == scale->z.raw) {
        return true;
    }
    tr_basis basis = tr_basis_from_quaternion(tr_quaternion_normalise(rotation));
    tr_vector axes[3] = {basis.x, basis.y, basis.z};
    tr_fixed factors[3];
    bool square = true;
    for (int axis = 0; axis < 3; axis++) {
        tr_vector stretched = tr_vector_multiply(*scale, axes[axis]);
        factors[axis] = tr_dot(stretched, axes[axis]);
        square &= is_near(tr_vector_scale(axes[axis], factors[axis]), stretched, 1000);
    }
    *scale = (tr_vector){factors[0], factors[1], factors[2]};
    return square;
}

static bool is_bounded(const tr_json *json, tr_vector vector, const char *unit) {
    bool bounded = !tr_less(tr_whole(LARGEST_FACTOR), tr_vector_largest(vector));
    if (!bounded) {
        tr_json_error(json, "out_of_range", "%s comes to more than %d %s", tr_json_show(json).text,
                      LARGEST_FACTOR, unit);
    }
    return bounded;
}

/* Returns the node's whole scale. */
static tr_vector read_transform(tr_json json, tr_vector inherited, tr_node_description *play) {
    tr_json_object object;
    tr_json_open(json, &object);
    tr_json position = tr_json_get(&object, "position");
    tr_vector offset = TR_ORIGIN;
    if (tr_rolled_out_length(position, &offset) && is_bounded(&position, offset, "metres")) {
        play->position = tr_vector_multiply(inherited, offset);
    }
    tr_rolled_out_rotation(tr_json_get(&object, "rotation"), &play->quaternion);
    if (!turn_scale(&inherited, play->quaternion)) {
        tr_json_warn(&json, "not_converted",
                     "the shear that this node gets from its parent's uneven scale is left out");
    }
    tr_json scale = tr_json_get(&object, "scale");
    tr_vector own = TR_ORIGIN;
    if (tr_rolled_out_direction(scale, &own) && is_bounded(&scale, own, "times")) {
        own.z = tr_negate(own.z);
        own = tr_vector_multiply(inherited, own);
        inherited = is_bounded(&scale, own, "times") ? own : inherited;
    }
    tr_rolled_out_close(&object);
    return inherited;
}

static bool flag(tr_json_object *data, const char *key) {
    bool set = false;
    tr_json_boolean(tr_json_get(data, key), &set);
    return set;
}

static uint32_t read_mesh(tr_rolled_out *import, tr_json json) {
    tr_json_object object;
    tr_json_open(json, &object);
    uint32_t model = tr_json_reference(tr_json_need(&object, "mesh_file_name"), "model file",
                                       &import->models.names);
    tr_json part = tr_json_need(&object, "mesh_object_name");
    const char *name = tr_json_string(part);
    tr_rolled_out_close(&object);
    return model && name ? tr_models_mesh(&import->models, &part, model, name) : 0;
}

/* Slots match the object's `usemtl` names by position. */
static void read_slots(tr_rolled_out *import, tr_json list, tr_document_node *node) {
    tr_reader *reader = import->reader;
    size_t count = tr_json_count(&list, TR_PART_COUNT_LIMIT);
    if (count == 0 || !tr_reader_count_slots(reader, node)) {
        return;
    }
    uint32_t slot_count = reader->document->meshes[node->play.mesh - 1].slot_count;
    uint32_t *materials = TR_ARENA_ARRAY(reader->arena, uint32_t, slot_count);
    for (size_t slot = 0; materials && slot < count && slot < slot_count; slot++) {
        tr_json item = tr_json_item(&list, slot);
        const char *name = json_is_null(item.value) ? NULL : tr_json_string(item);
        materials[slot] = name ? tr_names_get(&reader->materials, name) : 0;
        if (name && !materials[slot] && !tr_names_get(&import->stock_materials, name)) {
            tr_json_warn(&item, "missing_material", "there is no material named \"%s\"%s", name,
                         tr_names_suggest(&reader->materials, name).text);
        }
    }
    for (size_t slot = slot_count; slot < count; slot++) {
        tr_json item = tr_json_item(&list, slot);
        if (json_is_string(item.value)) {
            tr_json_warn(&item, "not_converted", "the mesh has no part for the material %s",
                         tr_json_show(&item).text);
        }
    }
    node->materials = materials;
}

static void leave_line_trace(tr_json json) {
    if (json_is_false(json.value)) {
        tr_json_warn(&json, "not_converted",
                     "this cannot be turned off: a gravity floor also catches a ball just over it");
    }
}

static tr_surface read_surface(tr_json_object *data, bool solid) {
    static const struct {
        const char *key;
        tr_surface surface;
    } kinds[] = {{"gravity_surface", TR_SURFACE_GRAVITY},
                 {"sticky_surface", TR_SURFACE_STICKY},
                 {"ice_surface", TR_SURFACE_ICE},
                 {"quicksand_surface", TR_SURFACE_QUICKSAND}};
    tr_surface surface = TR_SURFACE_NORMAL;
    for (size_t index = 0; index < TR_COUNT_OF(kinds); index++) {
        if (!solid) {
            tr_rolled_out_leave(tr_json_get(data, kinds[index].key), "this mesh is not solid");
        } else if (surface != TR_SURFACE_NORMAL) {
            tr_rolled_out_leave(tr_json_get(data, kinds[index].key), "a mesh has only one surface");
        } else if (flag(data, kinds[index].key)) {
            surface = kinds[index].surface;
        }
    }
    if (surface == TR_SURFACE_GRAVITY) {
        leave_line_trace(tr_json_get(data, "gravity_surface_line_trace"));
        leave_line_trace(tr_json_get(data, "gravity_line_trace_enabled"));
    }
    return surface;
}

static void leave_movers(tr_json_object *data) {
    static const char *const movers[] = {"conveyor", "spring", "seesaw_surface"};
    /* These mean nothing unless a flag, which is read or warned of, is set. */
    static const char *const settings[] = {"conveyor_local_velocity",
                                           "conveyor_velocity",
                                           "conveyor_uv_velocity",
                                           "spring_impulse",
                                           "rotation_axis",
                                           "seesaw_sensitivity",
                                           "seesaw_springiness",
                                           "seesaw_friction",
                                           "gravity_surface_line_trace",
                                           "gravity_line_trace_enabled",
                                           "warp_distance",
                                           "gravity_dir",
                                           "wind_velocity"};
    for (size_t index = 0; index < TR_COUNT_OF(movers); index++) {
        tr_rolled_out_leave(tr_json_get(data, movers[index]),
                            "its units are unknown, so this is an ordinary floor");
    }
    for (size_t index = 0; index < TR_COUNT_OF(settings); index++) {
        tr_json_get(data, settings[index]);
    }
}

static void read_warp(tr_rolled_out *import, tr_json_object *data, tr_node_description *play) {
    import->has_goal = true;
    tr_json_whole(tr_json_get(data, "warp_distance"), 1, &play->warp);
}

static void read_down(tr_json json, tr_node_description *play) {
    if (tr_rolled_out_direction(json, &play->down) && tr_vector_is_zero(play->down)) {
        tr_json_out_of_range(&json, "a direction, not all zeros");
    }
    if (tr_vector_is_zero(play->down)) {
        play->down = tr_vector_whole(0, -1, 0);
    }
}

/* Each effect becomes a volume of its own under the node. True if any flag was set. */
static bool read_volumes(tr_rolled_out *import, tr_json_object *data, inheritance owner,
                         uint32_t mesh) {
    static const char *const keys[] = {"fallout_volume", "wind_volume", "gravity_volume",
                                       "goal_volume"};
    bool found = flag(data, "trigger_volume");
    tr_rolled_out_leave(tr_json_get(data, "trigger_volume"), "what it sets off is unknown");
    for (size_t index = 0; index < TR_COUNT_OF(keys); index++) {
        bool set = flag(data, keys[index]);
        found |= set;
        uint32_t reference =
            set && mesh ? tr_start_node(&data->json, owner.parent, owner.depth) : 0;
        if (!reference) {
            continue;
        }
        tr_node_description *play = &import->reader->document->nodes[reference - 1].play;
        play->type = TR_NODE_VOLUME;
        play->effect = (tr_effect)(TR_EFFECT_FALLOUT + index);
        play->mesh = mesh;
        play->scale = owner.scale;
        if (play->effect == TR_EFFECT_WIND) {
            tr_rolled_out_length(tr_json_need(data, "wind_velocity"), &play->velocity);
        } else if (play->effect == TR_EFFECT_GRAVITY) {
            read_down(tr_json_need(data, "gravity_dir"), play);
        } else if (play->effect == TR_EFFECT_GOAL) {
            read_warp(import, data, play);
        }
    }
    return found;
}

/* The nodes from index `first` on are the volumes of one mesh, and share its materials. */
static void dress_volumes(tr_rolled_out *import, tr_json slots, uint32_t first) {
    tr_document *document = import->reader->document;
    for (uint32_t index = first; index < document->node_count; index++) {
        if (index == first) {
            read_slots(import, slots, &document->nodes[first]);
        } else if (tr_reader_count_slots(import->reader, &document->nodes[index])) {
            document->nodes[index].materials = document->nodes[first].materials;
        }
    }
}

static void read_mesh_node(tr_rolled_out *import, tr_json_object *data, inheritance own) {
    uint32_t mesh = read_mesh(import, tr_json_need(data, "mesh_reference"));
    if (mesh && tr_vector_is_zero(own.scale)) {
        tr_json_warn(&data->json, "not_converted", "this mesh is left out, since its scale is 0");
        mesh = 0; /* here a zero scale would mean the default */
    }
    uint32_t first_volume = import->reader->document->node_count;
    bool volume = read_volumes(import, data, own, mesh);
    bool solid = true;
    tr_json_boolean(tr_json_get(data, "collision_enabled"), &solid);
    tr_surface surface = read_surface(data, solid && !volume);
    leave_movers(data);
    tr_json slots = tr_json_get(data, "material_slots");
    if (mesh && !volume) {
        tr_document_node *node = &import->reader->document->nodes[own.parent - 1];
        node->play.type = TR_NODE_MESH;
        node->play.mesh = mesh;
        node->play.scale = own.scale;
        node->play.decoration = !solid;
        node->play.surface = surface;
        read_slots(import, slots, node);
    } else {
        dress_volumes(import, slots, first_volume);
    }
}

static void leave_scale(const tr_json *node, tr_vector scale, const char *kind) {
    if (!is_near(tr_vector_absolute(scale), tr_vector_whole(1, 1, 1), 100)) {
        tr_json_warn(node, "not_converted", "a %s's scale is not converted", kind);
    }
}

/* `own` is what the node hands to its children. */
static void read_data(tr_rolled_out *import, tr_json_object *object, inheritance own) {
    tr_node_description *play = &import->reader->document->nodes[own.parent - 1].play;
    tr_json type = tr_json_need(object, "type");
    const char *name = tr_json_string(type);
    tr_json_object data;
    tr_json_open(tr_json_get(object, "node_data"), &data);
    if (!name) {
        return;
    }
    if (strcmp(name, "mesh_node") == 0) {
        tr_json_need(object, "node_data");
        read_mesh_node(import, &data, own);
    } else if (strcmp(name, "goal_node") == 0) {
        play->type = TR_NODE_GOAL;
        read_warp(import, &data, play);
        leave_scale(&object->json, own.scale, "goal");
    } else if (strcmp(name, "collectable_node") == 0) {
        play->type = TR_NODE_COIN;
        tr_read_coin_value(tr_json_get(&data, "amount"), play);
        leave_scale(&object->json, own.scale, "collectable");
    } else {
        tr_json_warn(&type, "not_converted",
                     "nodes of type \"%s\" are not converted, though their children are", name);
        return;
    }
    tr_rolled_out_close(&data);
}

static void read_list(tr_rolled_out *import, const tr_json *list, inheritance from) {
    size_t count = tr_json_count(list, TR_NODE_COUNT_LIMIT);
    for (size_t index = 0; index < count; index++) {
        tr_json_object object;
        bool open = tr_json_open(tr_json_item(list, index), &object);
        uint32_t reference = open ? tr_start_node(&object.json, from.parent, from.depth) : 0;
        if (!reference) {
            continue;
        }
        tr_document_node *node = &import->reader->document->nodes[reference - 1];
        node->name = tr_json_keep(tr_json_get(&object, "name"));
        tr_vector scale =
            read_transform(tr_json_get(&object, "transform"), from.scale, &node->play);
        inheritance own = {reference, from.depth + 1, scale};
        read_data(import, &object, own);
        tr_json children = tr_json_get(&object, "children");
        tr_rolled_out_close(&object);
        read_list(import, &children, own);
    }
}

void tr_rolled_out_read_nodes(tr_rolled_out *import, tr_json list) {
    read_list(import, &list, (inheritance){0, 1, tr_vector_whole(1, 1, 1)});
}
