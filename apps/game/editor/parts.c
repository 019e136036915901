/* The spawns and nodes of the source, and where they stand. */
#include <string.h>

#include "editor/model.h"
#include "format/write/naming.h"

mat4s pose_of(vec3s position, vec3s degrees) {
    mat4s pose = glms_rotate_y(glms_translate_make(position), glm_rad(degrees.y));
    return glms_rotate_z(glms_rotate_x(pose, glm_rad(degrees.x)), glm_rad(degrees.z));
}

static float tidy_degrees(float radians) {
    return roundf(glm_deg(radians) * 1000) / 1000;
}

vec3s angles_of(mat4s pose) {
    float level = hypotf(pose.m20, pose.m22);
    float pitch = tidy_degrees(atan2f(-pose.m21, level));
    if (level < 1e-4F) {
        return xyz(pitch, tidy_degrees(atan2f(-pose.m02, pose.m00)), 0);
    }
    return xyz(pitch, tidy_degrees(atan2f(pose.m20, pose.m22)),
               tidy_degrees(atan2f(pose.m01, pose.m11)));
}

static float number_at(const source *json, spot at, float fallback) {
    return (float)fmax(fmin(source_number(json, at, fallback), 1e9), -1e9);
}

/* One number stands for all three. */
static vec3s vector_at(const source *json, spot at, vec3s vector) {
    for (size_t axis = 0; axis < 3; axis++) {
        spot item = source_kind(json, at) == '[' ? source_item(json, at, axis) : at;
        vector.raw[axis] = number_at(json, item, vector.raw[axis]);
    }
    return vector;
}

static vec3s angles_at(source *json, spot at, bool spawn) {
    spot rotation = source_member(json, at, "rotation");
    vec3s three = vector_at(json, rotation, glms_vec3_zero());
    if (spawn) {
        return xyz(0, number_at(json, source_member(json, at, "yaw"), 0), 0);
    }
    if (source_count(json, rotation) != 4) {
        return three;
    }
    versors turn = {
        {three.x, three.y, three.z, number_at(json, source_item(json, rotation, 3), 1)}};
    return angles_of(glms_quat_mat4(glms_quat_normalize(turn)));
}

/* `nodes` counts them, and is NULL for a list of spawns. */
static void list_parts(model *self, spot list, int parent, uint32_t *nodes) {
    source *json = &self->json;
    spot at = source_kind(json, list) == '[' ? source_first(json, list) : 0;
    for (; at; at = source_next(json, at)) {
        part *added = source_kind(json, at) == '{' ? TR_LIST_ADD(&self->parts, part) : NULL;
        if (!added) {
            continue;
        }
        vec3s position = vector_at(json, source_member(json, at, "position"), glms_vec3_zero());
        *added = (part){.at = at,
                        .parent = parent,
                        .node = nodes ? ++*nodes : 0,
                        .pose = pose_of(position, angles_at(json, at, !nodes)),
                        .scale = vector_at(json, source_member(json, at, "scale"), xyz(1, 1, 1))};
        if (parent != NO_PART) {
            const part *holder = (part *)self->parts.items + parent;
            added->pose = glms_mat4_mul(holder->pose, added->pose);
            added->depth = holder->depth + 1;
        }
        if (nodes) {
            list_parts(self, source_member(json, at, "children"), (int)self->parts.count - 1,
                       nodes);
        }
    }
}

int part_count(model *self) {
    if (self->listed != self->json.revision) {
        uint32_t nodes = 0;
        self->listed = self->json.revision;
        self->parts.count = 0;
        list_parts(self, source_member(&self->json, ROOT, "spawns"), NO_PART, NULL);
        list_parts(self, source_member(&self->json, ROOT, "nodes"), NO_PART, &nodes);
    }
    return (int)self->parts.count;
}

part part_at(model *self, int index) {
    if (index < 0 || index >= part_count(self)) {
        return (part){.parent = NO_PART, .pose = glms_mat4_identity(), .scale = xyz(1, 1, 1)};
    }
    return ((part *)self->parts.items)[index];
}

int part_with_spot(model *self, spot at) {
    int index = part_count(self) - 1;
    while (index >= 0 && part_at(self, index).at != at) {
        index--;
    }
    return index;
}

int part_named(model *self, const char *name) {
    int index = *name ? part_count(self) - 1 : NO_PART;
    while (index >= 0 && strcmp(part_word(self, index, "name"), name) != 0) {
        index--;
    }
    return index;
}

int part_at_path(model *self, const char *where) {
    int found = NO_PART;
    for (spot at = ROOT; at && *where; where += strspn(where, ".[]")) {
        int length = (int)strcspn(where, ".[]");
        at = source_find(&self->json, at, tr_print(&self->json.scratch, "%.*s", length, where));
        int index = part_with_spot(self, at);
        found = index == NO_PART ? found : index;
        where += length;
    }
    return found;
}

const char *part_word(model *self, int index, const char *path) {
    return source_word(&self->json, part_at(self, index).at, path);
}

const char *part_type(model *self, int index) {
    part it = part_at(self, index);
    return it.at && !it.node ? "spawn" : part_word(self, index, "type");
}

bool part_is(model *self, int index, const char *type) {
    return strcmp(part_type(self, index), type) == 0;
}

vec3s part_vector(model *self, int index, const char *path, vec3s fallback) {
    return vector_at(&self->json, source_find(&self->json, part_at(self, index).at, path),
                     fallback);
}

vec3s part_angles(model *self, int index) {
    part it = part_at(self, index);
    return angles_at(&self->json, it.at, !it.node);
}
