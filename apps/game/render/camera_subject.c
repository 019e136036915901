#include "render/camera_subject.h"

#include <stdlib.h>

#include "render/bake.h"

#define SLICES 1024
#define NEGLIGIBLE 0.001 /* of the floor area, at each end of each axis */
#define NEAR_BY 0.3F     /* of the subject's radius */
#define OBJECT_REACH 2.0F
#define OFF_STAGE 100.0F /* m from all that is fixed: a moving part there waits for its turn */

/* How much floor starts, and how much ends, in each slice of each axis. */
typedef struct census {
    bounds range;
    double total, starts[3][SLICES], ends[3][SLICES];
} census;

void placed_triangle(const tr_document *document, const tr_node_description *node, mat4s pose,
                     uint32_t triangle, vec3s corners[3]) {
    const tr_mesh_description *shape = &document->meshes[node->mesh - 1].shape;
    vec3s scale = bake_scale(node);
    for (size_t corner = 0; corner < 3; corner++) {
        vec3s point = to_vec3(shape->vertices[shape->corners[(size_t)triangle * 3 + corner]]);
        corners[corner] = glms_mat4_mulv3(pose, glms_vec3_mul(point, scale), 1);
    }
}

static float slice_size(const census *self, int axis) {
    return fmaxf(self->range.high.raw[axis] - self->range.low.raw[axis], 1) / SLICES;
}

static int slice_at(const census *self, int axis, vec3s point) {
    float offset = point.raw[axis] - self->range.low.raw[axis];
    return (int)glm_clamp(offset / slice_size(self, axis), 0, SLICES - 1);
}

static float distance_from(bounds box, vec3s point) {
    return glms_vec3_distance(glms_vec3_maxv(box.low, glms_vec3_minv(point, box.high)), point);
}

static void count_floors(census *self, const tr_document *document, const tr_node_description *node,
                         mat4s pose, vec3s up) {
    uint32_t triangles = document->meshes[node->mesh - 1].shape.triangle_count;
    for (uint32_t triangle = 0; triangle < triangles; triangle++) {
        vec3s corners[3];
        placed_triangle(document, node, pose, triangle, corners);
        vec3s facing = glms_vec3_cross(glms_vec3_sub(corners[1], corners[0]),
                                       glms_vec3_sub(corners[2], corners[0]));
        float area = node->surface == TR_SURFACE_GRAVITY ? glms_vec3_norm(facing)
                                                         : fabsf(glms_vec3_dot(facing, up));
        vec3s low = glms_vec3_minv(corners[0], glms_vec3_minv(corners[1], corners[2]));
        vec3s high = glms_vec3_maxv(corners[0], glms_vec3_maxv(corners[1], corners[2]));
        self->total += area;
        for (int axis = 0; axis < 3; axis++) {
            self->starts[axis][slice_at(self, axis, low)] += area;
            self->ends[axis][slice_at(self, axis, high)] += area;
        }
    }
}

/* The first slice, going by `step` from one end, with more than a negligible area behind it. */
static int first_that_counts(const double areas[SLICES], double total, int step) {
    int slice = step > 0 ? 0 : SLICES - 1;
    double passed = areas[slice];
    for (int left = SLICES - 1; left > 0 && passed <= total * NEGLIGIBLE; left--) {
        slice += step;
        passed += areas[slice];
    }
    return slice;
}

static bounds with_floors(bounds box, const census *self) {
    if (self->total <= 0) {
        return box;
    }
    bounds floors = {self->range.low, self->range.low};
    for (int axis = 0; axis < 3; axis++) {
        float size = slice_size(self, axis);
        floors.low.raw[axis] += size * (float)first_that_counts(self->starts[axis], self->total, 1);
        floors.high.raw[axis] +=
            size * (float)(first_that_counts(self->ends[axis], self->total, -1) + 1);
    }
    bounds_add(&box, floors.low);
    bounds_add(&box, floors.high);
    return box;
}

static void add_object(bounds *box, vec3s position) {
    bounds_add(box, glms_vec3_subs(position, OBJECT_REACH));
    bounds_add(box, glms_vec3_adds(position, OBJECT_REACH));
}

static bool moves(const tr_document *document, const tr_node_description *node) {
    while (!node->animation && node->parent) {
        node = &document->nodes[node->parent - 1].play;
    }
    return node->animation != 0;
}

static bool is_solid(const tr_node_description *node) {
    return node->type == TR_NODE_MESH && !node->decoration;
}

static bool is_off_stage(const tr_document *document, const tr_node_description *node, mat4s pose,
                         bounds fixed) {
    const tr_mesh_description *shape = &document->meshes[node->mesh - 1].shape;
    bounds own = bounds_empty();
    for (uint32_t index = 0; index < shape->vertex_count; index++) {
        vec3s point = glms_vec3_mul(to_vec3(shape->vertices[index]), bake_scale(node));
        bounds_add(&own, glms_mat4_mulv3(pose, point, 1));
    }
    return distance_from(fixed, bounds_centre(own)) > OFF_STAGE + bounds_radius(own);
}

static bounds add_fixed_parts(census *floors, const tr_document *document, const moment *start) {
    bounds box = bounds_empty();
    add_object(&box, start->anchor);
    for (uint32_t number = 1; number <= document->node_count; number++) {
        const tr_node_description *node = &document->nodes[number - 1].play;
        mat4s pose = to_mat4(moment_node(start, number).pose);
        if (is_solid(node) && !moves(document, node)) {
            count_floors(floors, document, node, pose, start->up);
        } else if (node->type >= TR_NODE_GOAL || node->effect == TR_EFFECT_GOAL) {
            add_object(&box, glms_vec3(pose.col[3]));
        }
    }
    return box;
}

bounds subject_box(const tr_document *document, const moment *start) {
    const tr_stage_facts *facts = tr_stage_get_facts(start->motion->stage);
    census floors = {.range = {to_vec3(facts->low), to_vec3(facts->high)}};
    bounds objects = add_fixed_parts(&floors, document, start);
    bounds fixed = with_floors(objects, &floors);
    for (uint32_t number = 1; number <= document->node_count; number++) {
        const tr_node_description *node = &document->nodes[number - 1].play;
        mat4s pose = to_mat4(moment_node(start, number).pose);
        if (is_solid(node) && moves(document, node) && !is_off_stage(document, node, pose, fixed)) {
            count_floors(&floors, document, node, pose, start->up);
        }
    }
    return with_floors(objects, &floors);
}

camera camera_on_subject(bounds box, const moment *start, float aspect, const vec3s *outline,
                         size_t count) {
    float reach = fmaxf(bounds_radius(box) * NEAR_BY, 8);
    vec3s *kept = malloc((count + 1) * sizeof *kept);
    size_t kept_count = 0;
    for (size_t index = 0; kept && index < count; index++) {
        if (distance_from(box, outline[index]) <= reach) {
            kept[kept_count++] = outline[index];
        }
    }
    camera view = kept_count ? camera_overview(start, aspect, kept, kept_count)
                             : camera_overview(start, aspect, outline, count);
    free(kept);
    return view;
}
