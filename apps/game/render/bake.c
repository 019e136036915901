#include "render/bake.h"

#include <stdlib.h>

#include "render/weld.h"
#include "render/world/layout.h"

#define SHARP_EDGE 0.72F /* the cosine of the least angle between faces that takes trim */

static bool is_zero(tr_vector vector) {
    return vector.x.raw == 0 && vector.y.raw == 0 && vector.z.raw == 0;
}

vec3s bake_scale(const tr_node_description *node) {
    return is_zero(node->scale) ? xyz(1, 1, 1) : to_vec3(node->scale);
}

bool is_conveyor(const tr_node_description *node) {
    return !is_zero(node->conveyor_velocity) || node->conveyor_uv_velocity.u.raw != 0 ||
           node->conveyor_uv_velocity.v.raw != 0;
}

/* x runs with the belt, and z is its speed in the same units. */
static void lay_out_belt(const baking *job, vertex corners[3], vec3s normal) {
    vec3s velocity = glms_mat4_mulv3(job->placement, to_vec3(job->node->conveyor_velocity), 0);
    vec3s way = flatten(velocity, normal);
    vec3s across = glms_vec3_cross(normal, way);
    for (int corner = 0; corner < 3; corner++) {
        vec3s point = glms_vec3_sub(corners[corner].position, glms_vec3(job->placement.col[3]));
        corners[corner].layout = xyz(glms_vec3_dot(point, way), glms_vec3_dot(point, across),
                                     glms_vec3_dot(velocity, way));
    }
}

/* The same along the UVs, scaled to about a metre. */
static void lay_out_curved_belt(const baking *job, vertex corners[3]) {
    tr_uv flow = job->node->conveyor_uv_velocity;
    vec2s velocity = {{to_float(flow.u), to_float(flow.v)}};
    vec2s way = glms_vec2_normalize(velocity);
    for (int corner = 0; corner < 3; corner++) {
        vec2s uv = corners[corner].uv;
        corners[corner].layout = glms_vec3_scale(
            xyz(glms_vec2_dot(uv, way), glms_vec2_cross(way, uv), glms_vec2_norm(velocity)),
            job->metres_per_uv);
    }
}

static vertex bake_corner(const baking *job, size_t corner) {
    const tr_document_mesh *source = job->mesh;
    size_t index = source->shape.corners[corner];
    vec3s scale = bake_scale(job->node);
    vertex baked = {.colour = {255, 255, 255, 255}};
    baked.position = glms_mat4_mulv3(
        job->placement, glms_vec3_mul(to_vec3(source->shape.vertices[index]), scale), 1);
    if (source->normals) {
        const float *normal = source->normals + corner * 3;
        vec3s stretched = xyz(normal[0] * scale.y * scale.z, normal[1] * scale.x * scale.z,
                              normal[2] * scale.x * scale.y);
        baked.normal = glms_vec3_normalize(glms_mat4_mulv3(job->placement, stretched, 0));
    }
    if (source->shape.uvs) {
        baked.uv =
            (vec2s){{to_float(source->shape.uvs[corner].u), to_float(source->shape.uvs[corner].v)}};
    }
    for (size_t channel = 0; source->colours && channel < 3; channel++) {
        baked.colour[channel] =
            (uint8_t)(255 * sqrtf(glm_clamp_zo(source->colours[index * 3 + channel])));
    }
    return baked;
}

float bake_metres_per_uv(const baking *job) {
    double metres = 0;
    double units = 0;
    for (size_t first = 0; first < (size_t)job->mesh->shape.triangle_count * 3; first += 3) {
        vertex a = bake_corner(job, first);
        vertex b = bake_corner(job, first + 1);
        vertex c = bake_corner(job, first + 2);
        metres += glms_vec3_norm(glms_vec3_cross(glms_vec3_sub(b.position, a.position),
                                                 glms_vec3_sub(c.position, a.position)));
        units += fabsf(glms_vec2_cross(glms_vec2_sub(b.uv, a.uv), glms_vec2_sub(c.uv, a.uv)));
    }
    return units > 0 ? (float)sqrt(metres / units) : 1;
}

bool bake_triangle(const baking *job, uint32_t triangle, vertex corners[3]) {
    for (size_t corner = 0; corner < 3; corner++) {
        corners[corner] = bake_corner(job, (size_t)triangle * 3 + corner);
    }
    vec3s normal = face_normal(corners[0].position, corners[1].position, corners[2].position);
    if (glms_vec3_norm2(normal) == 0) {
        return false;
    }
    for (int corner = 0; corner < 3; corner++) {
        float agreement = glms_vec3_dot(corners[corner].normal, normal);
        corners[corner].normal =
            agreement == 0 ? normal
                           : glms_vec3_scale(corners[corner].normal, copysignf(1, agreement));
    }
    if (!is_conveyor(job->node)) {
        lay_out_floor(job, corners, normal);
    } else if (is_zero(job->node->conveyor_velocity)) {
        lay_out_curved_belt(job, corners);
    } else {
        lay_out_belt(job, corners, normal);
    }
    return true;
}

static vec3s shape_normal(const tr_mesh_description *shape, size_t triangle) {
    const uint32_t *corners = shape->corners + triangle * 3;
    return face_normal(to_vec3(shape->vertices[corners[0]]), to_vec3(shape->vertices[corners[1]]),
                       to_vec3(shape->vertices[corners[2]]));
}

/* For each edge, the first that joins the same two places. */
static uint32_t *match_edges(const tr_mesh_description *shape) {
    size_t count = (size_t)shape->triangle_count * 3;
    uint32_t *places = weld(shape->vertices, shape->vertex_count, sizeof(tr_vector));
    uint32_t *corners = places ? calloc(count + 1, sizeof *corners) : NULL;
    for (size_t corner = 0; corners && corner < count; corner++) {
        corners[corner] = places[shape->corners[corner]];
    }
    uint32_t *firsts = corners ? weld_edges(corners, count) : NULL;
    free(places);
    free(corners);
    return firsts;
}

uint8_t *bake_find_edges(const tr_mesh_description *shape) {
    uint32_t *firsts = match_edges(shape);
    uint8_t *edges = firsts ? calloc((size_t)shape->triangle_count + 1, 1) : NULL;
    for (size_t edge = 0; edges && edge < (size_t)shape->triangle_count * 3; edge++) {
        size_t first = firsts[edge];
        if (first == edge || fabsf(glms_vec3_dot(shape_normal(shape, edge / 3),
                                                 shape_normal(shape, first / 3))) < SHARP_EDGE) {
            edges[edge / 3] |= (uint8_t)(1U << edge % 3);
        } else {
            edges[first / 3] &= (uint8_t) ~(1U << first % 3);
        }
    }
    free(firsts);
    return edges;
}

uint8_t bake_upper_edges(const vertex corners[3]) {
    if (fabsf(face_normal(corners[0].position, corners[1].position, corners[2].position).y) >
        0.45F) {
        return 7;
    }
    uint8_t edges = 0;
    for (int edge = 0; edge < 3; edge++) {
        vec3s from = corners[edge].position;
        vec3s way = glms_vec3_normalize(glms_vec3_sub(corners[(edge + 1) % 3].position, from));
        vec3s inward = flatten(glms_vec3_sub(corners[(edge + 2) % 3].position, from), way);
        edges |= (uint8_t)((inward.y < -0.6F) << edge);
    }
    return edges;
}

void bake_trim(const vertex corners[3], uint8_t edges, float widest, tr_list *vertices) {
    for (int edge = 0; edge < 3; edge++) {
        vertex *strip = edges >> edge & 1 ? tr_list_grow(vertices, 6, sizeof(vertex)) : NULL;
        if (!strip) {
            continue;
        }
        vertex from = corners[edge];
        vertex to = corners[(edge + 1) % 3];
        vec3s to_apex = glms_vec3_sub(corners[(edge + 2) % 3].position, from.position);
        vec3s inward =
            flatten(to_apex, glms_vec3_normalize(glms_vec3_sub(to.position, from.position)));
        float width = fminf(widest, 0.25F * glms_vec3_dot(to_apex, inward));
        strip[0] = strip[4] = strip[5] = from;
        strip[1] = strip[2] = to;
        strip[2].position = along(to.position, inward, width);
        strip[3] = strip[2];
        strip[4].position = along(from.position, inward, width);
    }
}
