#include "render/world/layout.h"

#define STEEPEST_TOP 0.45F /* the cosine of its slope */

static floor_face face_of(vec3s normal, vec3s up) {
    float rise = glms_vec3_dot(normal, up);
    if (rise > STEEPEST_TOP) {
        return FACE_TOP;
    }
    return rise < -STEEPEST_TOP ? FACE_UNDERSIDE : FACE_SIDE;
}

/* In a loop or a pipe, up is towards the axis. */
static vec3s track_up(const baking *job, vec3s point) {
    const vec4s *frame = job->placement.col;
    tr_builtin_shape shape = job->mesh->recipe.shape;
    if (shape != TR_BUILTIN_LOOP && shape != TR_BUILTIN_HALF_PIPE) {
        return glms_vec3(frame[1]);
    }
    return flatten(glms_vec3_sub(glms_vec3(frame[3]), point),
                   glms_vec3(frame[shape == TR_BUILTIN_LOOP ? 0 : 2]));
}

/* Whether u is in metres, and v nearly so, as on the inside of a bend. */
static bool has_uvs_in_metres(const vertex corners[3]) {
    vec3s first = glms_vec3_sub(corners[1].position, corners[0].position);
    vec3s second = glms_vec3_sub(corners[2].position, corners[0].position);
    vec2s first_uv = glms_vec2_sub(corners[1].uv, corners[0].uv);
    vec2s second_uv = glms_vec2_sub(corners[2].uv, corners[0].uv);
    float area = fabsf(glms_vec2_cross(first_uv, second_uv));
    float across = glms_vec3_norm(along(glms_vec3_scale(first, second_uv.y), second, -first_uv.y));
    float ahead = glms_vec3_norm(along(glms_vec3_scale(first, second_uv.x), second, -first_uv.x));
    return across > 0.8F * area && across < 1.7F * area && ahead > 0.4F * area &&
           ahead < 2.5F * area;
}

void lay_out_floor(const baking *job, vertex corners[3], vec3s normal) {
    const tr_document_mesh *source = job->mesh;
    bool track = source->builtin && source->recipe.shape >= TR_BUILTIN_ARC;
    bool road = !source->builtin && has_uvs_in_metres(corners);
    vec3s scale = glms_vec3_abs(bake_scale(job->node));
    float metres = track ? fmaxf(scale.x, scale.z) : 1;
    floor_face face = face_of(normal, track ? track_up(job, corners[0].position) : xyz(0, 1, 0));
    /* A road that is smooth stays a floor, even overhead. */
    bool smooth = !glms_vec3_eqv_eps(corners[0].normal, normal);
    face = road && smooth ? FACE_TOP : face;
    for (int corner = 0; corner < 3; corner++) {
        vec3s point = corners[corner].position;
        vec2s place = {{point.x, point.z}};
        if (track || road) {
            place = glms_vec2_scale(corners[corner].uv, metres);
        } else if (face == FACE_SIDE) {
            place = (vec2s){{fabsf(normal.x) > fabsf(normal.z) ? point.z : point.x, point.y}};
        }
        corners[corner].layout = xyz(place.x, place.y, (float)face);
    }
}
