/* Bakes every object's triangles and bounds into the frame of its body. */
#include "stage/build.h"

#include "stage/fixtures.h"

/* Keeps a belt's arithmetic in range where a triangle's UVs nearly collapse. */
#define LARGEST_UV tr_whole(TR_MAX_MESH_COORDINATE)
#define MOST_EDGES_A_TICK tr_whole(4000)

/* An object, with where its triangles come from. */
typedef struct source {
    tr_object *object;
    const tr_node_description *node;
    const tr_mesh_description *mesh; /* NULL for a fixture */
    uint32_t count;
    bool scaled, rotated;
} source;

static source source_of(const tr_build *build, uint32_t index) {
    source from = {.object = &build->stage->objects[index]};
    from.node = &build->description->nodes[from.object->node - 1];
    if (from.node->type == TR_NODE_MESH || from.node->type == TR_NODE_VOLUME) {
        from.mesh = &build->description->meshes[from.node->mesh - 1];
        from.count = from.mesh->triangle_count;
        from.scaled = !tr_vector_is_zero(from.node->scale);
    } else if (from.object->shape == TR_SHAPE_SOLID) {
        from.count = tr_fixture_triangle_count(from.node->type);
    }
    from.rotated = !tr_basis_is_identity(&from.object->anchor.pose.rotation);
    return from;
}

static void read_triangle(const source *from, uint32_t index, tr_vector corners[3]) {
    const tr_pose *pose = &from->object->anchor.pose;
    if (!from->mesh) {
        tr_fixture_triangle(from->node->type, from->object->radius, index, corners);
    }
    for (size_t corner = 0; corner < 3; corner++) {
        tr_vector point =
            from->mesh ? from->mesh->vertices[from->mesh->corners[3 * (size_t)index + corner]]
                       : corners[corner];
        point = from->scaled ? tr_vector_multiply(point, from->node->scale) : point;
        point = from->rotated ? tr_rotate(&pose->rotation, point) : point;
        corners[corner] = tr_vector_add(point, pose->position);
    }
}

/* Notes that a point moves with a body. */
static void carry(tr_build *build, uint32_t body, tr_vector point) {
    tr_vector *kept = body ? TR_LIST_ADD(&build->cargo[body].points, tr_vector) : NULL;
    build->scratch.failed |= body && !kept;
    if (kept) {
        *kept = point;
    }
}

static tr_box take_corners(tr_build *build, uint32_t body, const tr_vector corners[3]) {
    for (int corner = 0; corner < 3; corner++) {
        tr_hash_vector(&build->geometry, corners[corner]);
        carry(build, body, corners[corner]);
    }
    return tr_box_of_triangle(corners);
}

static tr_uv uv_step(tr_uv from, tr_uv to) {
    tr_fixed least = tr_negate(LARGEST_UV);
    return (tr_uv){
        tr_subtract(tr_clamp(to.u, least, LARGEST_UV), tr_clamp(from.u, least, LARGEST_UV)),
        tr_subtract(tr_clamp(to.v, least, LARGEST_UV), tr_clamp(from.v, least, LARGEST_UV))};
}

static tr_wide uv_area(tr_uv a, tr_uv b) {
    return tr_wide_subtract(tr_product(a.u, b.v), tr_product(a.v, b.u));
}

static tr_vector along_edge(tr_vector edge, tr_wide share, tr_wide whole) {
    tr_fixed edges = tr_per_tick(tr_ratio_of(share, whole));
    return tr_vector_scale(edge, tr_clamp(edges, tr_negate(MOST_EDGES_A_TICK), MOST_EDGES_A_TICK));
}

/* The velocity of a point on the triangle whose UVs change at the given rate. */
static tr_vector belt_velocity(const tr_vector corners[3], const tr_uv uvs[3], tr_uv rate) {
    tr_uv first = uv_step(uvs[0], uvs[1]);
    tr_uv second = uv_step(uvs[0], uvs[2]);
    tr_wide whole = uv_area(first, second);
    if (tr_wide_high(whole) == 0 && tr_wide_low(whole) == 0) {
        return TR_ORIGIN;
    }
    tr_vector velocity = tr_vector_add(
        along_edge(tr_vector_subtract(corners[1], corners[0]), uv_area(rate, second), whole),
        along_edge(tr_vector_subtract(corners[2], corners[0]), uv_area(first, rate), whole));
    return tr_limit_length(velocity, tr_per_tick(tr_whole(TR_MAX_SURFACE_SPEED)));
}

static tr_box bake_solid(tr_build *build, const source *from) {
    tr_stage *stage = build->stage;
    uint32_t owner = from->object->anchor.body;
    tr_body *body = &stage->bodies[owner];
    tr_box whole = tr_empty_box();
    for (uint32_t index = 0; index < from->count; index++) {
        tr_vector corners[3];
        read_triangle(from, index, corners);
        tr_box box = take_corners(build, owner, corners);
        tr_triangle triangle = tr_triangle_make(corners[0], corners[1], corners[2]);
        triangle.object = (uint32_t)(from->object - stage->objects);
        if (tr_node_follows_uvs(from->node)) {
            stage->belts[stage->belt_count] = belt_velocity(
                corners, from->mesh->uvs + 3 * (size_t)index, from->node->conveyor_uv_velocity);
            tr_hash_vector(&build->geometry, stage->belts[stage->belt_count]);
            triangle.belt = ++stage->belt_count;
        }
        build->cargo[owner].solids[body->triangle_count] =
            tr_tree_item_make(box, body->triangle_count);
        body->triangles[body->triangle_count++] = triangle;
        whole = tr_box_join(whole, box);
    }
    build->cargo[owner].solid_box = tr_box_join(build->cargo[owner].solid_box, whole);
    return whole;
}

static tr_box bake_shell(tr_build *build, const source *from) {
    tr_arena *arena = &build->stage->arena;
    tr_vector *corners = TR_ARENA_ARRAY(arena, tr_vector, 3 * (size_t)from->count);
    for (uint32_t index = 0; corners && index < from->count; index++) {
        read_triangle(from, index, corners + 3 * (size_t)index);
        take_corners(build, from->object->anchor.body, corners + 3 * (size_t)index);
    }
    from->object->shell = corners ? tr_shell_create(arena, corners, from->count) : NULL;
    return from->object->shell ? from->object->shell->box : tr_empty_box();
}

static tr_box bound_sensor(tr_build *build, const tr_object *object) {
    tr_box own = tr_box_grow((tr_box){0}, object->radius);
    if (object->shape == TR_SHAPE_GATE) {
        own = (tr_box){{tr_negate(TR_GATE_HALF_WIDTH), TR_ZERO, TR_ZERO},
                       {TR_GATE_HALF_WIDTH, TR_GATE_HEIGHT, TR_ZERO}};
    } else if (object->shape == TR_SHAPE_BUTTON) {
        own.low.y = TR_ZERO;
        own.high.y = TR_BUTTON_HEIGHT;
    }
    tr_box box = tr_empty_box();
    for (int corner = 0; corner < 8; corner++) {
        tr_vector point = tr_pose_to_outer(&object->anchor.pose, tr_box_corner(own, corner));
        carry(build, object->anchor.body, point);
        box = tr_box_include(box, point);
    }
    return box;
}

static void bake_object(tr_build *build, uint32_t index) {
    source from = source_of(build, index);
    uint32_t owner = from.object->anchor.body;
    tr_hash_integer(&build->geometry, from.count);
    tr_box box;
    if (from.object->shape == TR_SHAPE_SOLID) {
        box = bake_solid(build, &from);
    } else {
        box = from.mesh ? bake_shell(build, &from) : bound_sensor(build, from.object);
    }
    if (tr_box_is_empty(box)) {
        return;
    }
    if (from.object->shape != TR_SHAPE_SOLID) {
        build->cargo[owner].sensors[build->cargo[owner].sensor_count++] =
            tr_tree_item_make(box, index);
    }
    build->stage->bodies[owner].box = tr_box_join(build->stage->bodies[owner].box, box);
    if (owner == 0) {
        tr_check_reach(build, from.object->node - 1, box);
    }
}

/* Counts what each body will hold, makes room for it, and leaves the counts at zero. */
static void make_room(tr_build *build) {
    tr_stage *stage = build->stage;
    size_t belts = 0;
    for (uint32_t index = 0; index < stage->object_count; index++) {
        source from = source_of(build, index);
        bool solid = from.object->shape == TR_SHAPE_SOLID;
        stage->bodies[from.object->anchor.body].triangle_count += solid ? from.count : 0;
        build->cargo[from.object->anchor.body].sensor_count += !solid;
        belts += solid && tr_node_follows_uvs(from.node) ? from.count : 0;
    }
    stage->belts = TR_ARENA_ARRAY(&stage->arena, tr_vector, belts);
    for (uint32_t index = 0; index < stage->body_count; index++) {
        tr_body *body = &stage->bodies[index];
        tr_cargo *cargo = &build->cargo[index];
        body->triangles = TR_ARENA_ARRAY(&stage->arena, tr_triangle, body->triangle_count);
        cargo->solids = TR_ARENA_ARRAY(&build->scratch, tr_tree_item, body->triangle_count);
        cargo->sensors = TR_ARENA_ARRAY(&build->scratch, tr_tree_item, cargo->sensor_count);
        body->triangle_count = cargo->sensor_count = 0;
        body->box = cargo->solid_box = tr_empty_box();
    }
}

/* A teleport's target may be a bare node, which must stay within the envelope all the same. */
static void carry_target(tr_build *build, uint32_t target) {
    const tr_anchor *anchor = &build->stage->placements[target - 1].anchor;
    carry(build, anchor->body, anchor->pose.position);
    if (anchor->body == 0) {
        tr_check_reach(build, target - 1, (tr_box){anchor->pose.position, anchor->pose.position});
    }
}

void tr_build_geometry(tr_build *build) {
    tr_stage *stage = build->stage;
    build->cargo = TR_ARENA_ARRAY(&build->scratch, tr_cargo, stage->body_count);
    if (!build->cargo) {
        return;
    }
    make_room(build);
    tr_hash_start(&build->geometry);
    for (uint32_t index = 0;
         index < stage->object_count && !stage->arena.failed && !build->scratch.failed; index++) {
        bake_object(build, index);
        if (tr_is_kind(&stage->objects[index], TR_KIND_TELEPORT)) {
            carry_target(build, stage->objects[index].target);
        }
    }
}

void tr_build_trees(tr_build *build) {
    tr_stage *stage = build->stage;
    for (uint32_t index = 0; index < stage->body_count; index++) {
        tr_body *body = &stage->bodies[index];
        const tr_cargo *cargo = &build->cargo[index];
        body->solids = tr_tree_build(&stage->arena, cargo->solids, body->triangle_count);
        body->sensors = tr_tree_build(&stage->arena, cargo->sensors, cargo->sensor_count);
    }
    stage->movers =
        tr_tree_build(&stage->arena, build->movers.items, (uint32_t)build->movers.count);
}
