/* Moving, turning and scaling. */
#include "editor/edits.h"

#define UNSEEN 1e-3F /* degrees, or shares of a size */

void set_position(model *self, int index, vec3s position) {
    vec3s by = glms_vec3_sub(position, part_vector(self, index, "position", glms_vec3_zero()));
    if (glms_vec3_norm(by) > 5e-5F) {
        source_set_numbers(&self->json, part_at(self, index).at, "position", position.raw, 3);
        shift_animation(self, index, "position", by);
    }
}

void set_angles(model *self, int index, vec3s degrees) {
    vec3s by = glms_vec3_sub(degrees, part_angles(self, index));
    part it = part_at(self, index);
    if (!it.node && fabsf(by.y) > UNSEEN) {
        source_set(&self->json, it.at, "yaw", source_numeral(&self->json, degrees.y));
    } else if (it.node && glms_vec3_norm(by) > UNSEEN) {
        source_set_numbers(&self->json, it.at, "rotation", degrees.raw, 3);
        shift_animation(self, index, "rotation", by);
    }
}

void set_pose(model *self, int index, mat4s pose) {
    mat4s outer = part_at(self, part_at(self, index).parent).pose;
    mat4s local = glms_mat4_mul(glms_mat4_inv(outer), pose);
    vec3s now = angles_of(pose_of(glms_vec3_zero(), part_angles(self, index)));
    set_position(self, index, pose_position(local));
    if (glms_vec3_distance(now, angles_of(local)) > 2 * UNSEEN) {
        set_angles(self, index, angles_of(local));
    }
}

void transform_selection(model *self, mat4s change) {
    for (int place = 0; place < selection_count(self); place++) {
        int index = selection_at(self, place);
        if (!is_carried(self, index)) {
            set_pose(self, index, glms_mat4_mul(change, part_at(self, index).pose));
        }
    }
}

static float usual_radius(model *self, int index) {
    if (part_is(self, index, "coin") || part_is(self, index, "powerup")) {
        return 0.25F;
    }
    bool round = part_is(self, index, "bumper") || part_is(self, index, "mine") ||
                 part_is(self, index, "switch");
    return round ? 0.5F : 0;
}

static float resized(float size, float factor) {
    return factor == 1 ? size : copysignf(fmaxf(fabsf(size * factor), 0.01F), size);
}

void scale_selection(model *self, vec3s factors) {
    source *json = &self->json;
    float most = glms_vec3_max(factors) > 1 ? glms_vec3_max(factors) : glms_vec3_min(factors);
    for (int place = 0; place < selection_count(self) && fabsf(most - 1) > UNSEEN; place++) {
        int index = selection_at(self, place);
        part it = part_at(self, index);
        float radius = usual_radius(self, index);
        if (radius > 0) {
            radius = part_vector(self, index, "radius", glms_vec3_broadcast(radius)).x;
            source_set(json, it.at, "radius", source_numeral(json, resized(radius, most)));
        } else if (source_given(json, it.at, "mesh")) {
            vec3s scale = xyz(resized(it.scale.x, factors.x), resized(it.scale.y, factors.y),
                              resized(it.scale.z, factors.z));
            source_set_numbers(json, it.at, "scale", scale.raw, 3);
        }
    }
}
