#include "editor/picking.h"

#define REACH 5000 /* m */

const tr_mesh_description *mesh_of(model *self, const tr_document *document, int index) {
    uint32_t node = part_at(self, index).node;
    uint32_t mesh =
        document && node && node <= document->node_count ? document->nodes[node - 1].play.mesh : 0;
    return mesh ? &document->meshes[mesh - 1].shape : NULL;
}

static bounds object_box(model *self, int index) {
    if (part_is(self, index, "goal") || part_is(self, index, "wormhole")) {
        return (bounds){xyz(-1.3F, 0, -0.3F), xyz(1.3F, 2.4F, 0.3F)};
    }
    float radius = fmaxf(part_vector(self, index, "radius", glms_vec3_broadcast(0.5F)).x, 0.45F);
    bool flat = part_is(self, index, "switch");
    if (flat || part_is(self, index, "bumper")) {
        return (bounds){xyz(-radius, 0, -radius), xyz(radius, flat ? 0.4F : 2 * radius, radius)};
    }
    return (bounds){glms_vec3_broadcast(-radius), glms_vec3_broadcast(radius)};
}

bounds box_of(model *self, const tr_document *document, int index) {
    const tr_mesh_description *shape = mesh_of(self, document, index);
    if (!shape || !shape->vertex_count) {
        return object_box(self, index);
    }
    vec3s scale = part_at(self, index).scale;
    bounds box = bounds_empty();
    for (uint32_t vertex = 0; vertex < shape->vertex_count; vertex++) {
        bounds_add(&box, glms_vec3_mul(to_vec3(shape->vertices[vertex]), scale));
    }
    return box;
}

static float meet_box(ray line, bounds box) {
    float enters = 0;
    float leaves = REACH;
    for (int axis = 0; axis < 3; axis++) {
        float way = fabsf(line.way.raw[axis]) < 1e-9F ? 1e-9F : line.way.raw[axis];
        float low = (box.low.raw[axis] - line.from.raw[axis]) / way;
        float high = (box.high.raw[axis] - line.from.raw[axis]) / way;
        enters = fmaxf(enters, fminf(low, high));
        leaves = fminf(leaves, fmaxf(low, high));
    }
    return enters <= leaves ? enters : REACH;
}

static float meet_mesh(ray line, const tr_mesh_description *shape, vec3s scale, vec3s *normal) {
    float nearest = REACH;
    for (size_t triangle = 0; triangle < shape->triangle_count; triangle++) {
        vec3s at[3];
        for (size_t corner = 0; corner < 3; corner++) {
            at[corner] = glms_vec3_mul(
                to_vec3(shape->vertices[shape->corners[3 * triangle + corner]]), scale);
        }
        float distance = REACH;
        if (glm_ray_triangle(line.from.raw, line.way.raw, at[0].raw, at[1].raw, at[2].raw,
                             &distance) &&
            distance < nearest) {
            nearest = distance;
            *normal = glms_vec3_crossn(glms_vec3_sub(at[1], at[0]), glms_vec3_sub(at[2], at[0]));
        }
    }
    *normal = glms_vec3_dot(*normal, line.way) > 0 ? glms_vec3_negate(*normal) : *normal;
    return nearest;
}

static void try_part(model *self, const tr_document *document, int index, ray line, hit *best) {
    part it = part_at(self, index);
    mat4s inwards = glms_mat4_inv(it.pose);
    ray own = {glms_mat4_mulv3(inwards, line.from, 1), glms_mat4_mulv3(inwards, line.way, 0)};
    const tr_mesh_description *shape = mesh_of(self, document, index);
    vec3s normal = xyz(0, 1, 0);
    float distance =
        shape ? meet_mesh(own, shape, it.scale, &normal) : meet_box(own, object_box(self, index));
    if (distance < REACH &&
        (best->part == NO_PART || distance < glms_vec3_distance(line.from, best->point))) {
        *best =
            (hit){index, along(line.from, line.way, distance), glms_mat4_mulv3(it.pose, normal, 0)};
    }
}

hit pick_part(model *self, const tr_document *document, ray line) {
    hit solid = {.part = NO_PART};
    hit airy = solid;
    for (int index = 0; index < part_count(self); index++) {
        if (!source_given(&self->json, part_at(self, index).at, "children") ||
            !part_is(self, index, "group")) {
            try_part(self, document, index, line, part_is(self, index, "volume") ? &airy : &solid);
        }
    }
    return solid.part == NO_PART ? airy : solid;
}

hit pick_surface(model *self, const tr_document *document, ray line, bool unselected) {
    hit best = {.part = NO_PART};
    for (int index = 0; index < part_count(self); index++) {
        if (part_is(self, index, "mesh") &&
            !(unselected && (is_selected(self, index) || is_carried(self, index)))) {
            try_part(self, document, index, line, &best);
        }
    }
    return best;
}

bool meet_plane(ray line, vec3s point, vec3s normal, vec3s *met) {
    float slope = glms_vec3_dot(line.way, normal);
    float distance =
        fabsf(slope) < 1e-4F ? -1 : glms_vec3_dot(glms_vec3_sub(point, line.from), normal) / slope;
    *met = along(line.from, line.way, distance);
    return distance > 0 && distance < REACH;
}
