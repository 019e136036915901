/* Where each built-in piece begins and ends. */
#include <string.h>

#include "editor/edits.h"
#include "editor/pieces.h"

#define MEETING 0.15F /* m between ends that count as joined */
#define BALL 0.5F     /* m */

bool builtin_of(model *self, int index, tr_builtin *recipe) {
    source *json = &self->json;
    const char *mesh = part_word(self, index, "mesh");
    spot given = source_member(json, part_at(self, index).at, "parameters");
    *recipe = (tr_builtin){0};
    while (recipe->shape < TR_BUILTIN_COUNT && strcmp(tr_builtin_names[recipe->shape], mesh) != 0) {
        recipe->shape++;
    }
    for (int number = 0; given && number < TR_PIECE_PARAMETER_COUNT; number++) {
        spot at = source_given(json, given, tr_builtin_parameter_names[number]);
        recipe->parameters[number] =
            (tr_optional){at != 0, tr_fixed_from_double(source_number(json, at, 0))};
    }
    return recipe->shape < TR_BUILTIN_COUNT;
}

/* Each end is x, y, z and a yaw. */
static int pair(vec4s ends[MOST_ENDS], vec3s start, vec3s finish, float yaw) {
    ends[0] = glms_vec4(start, 180);
    ends[1] = glms_vec4(finish, yaw);
    return 2;
}

static int straight(vec4s ends[MOST_ENDS], float height, float length) {
    return pair(ends, xyz(0, height, length / 2), xyz(0, height, -length / 2), 0);
}

static int own_ends(const tr_builtin *recipe, vec4s ends[MOST_ENDS]) {
    tr_fixed values[TR_PIECE_PARAMETER_COUNT];
    tr_builtin_resolve(recipe, values);
    float radius = to_float(values[TR_PIECE_RADIUS]);
    float angle = to_float(values[TR_PIECE_ANGLE]);
    float length = to_float(values[TR_PIECE_LENGTH]);
    float shift = to_float(values[TR_PIECE_SHIFT]) / 2;
    float reach = BALL + to_float(values[TR_PIECE_THICKNESS]) / 2;
    float gauge = to_float(values[TR_PIECE_WIDTH]) / 2;
    float side = copysignf(radius, angle);
    switch (recipe->shape) {
    case TR_BUILTIN_BOX:
        ends[2] = (vec4s){{-0.5F, 0.5F, 0, 90}};
        ends[3] = (vec4s){{0.5F, 0.5F, 0, -90}};
        return straight(ends, 0.5F, 1) + 2;
    case TR_BUILTIN_RAMP:
        return pair(ends, xyz(0, -0.5F, 0.5F), xyz(0, 0.5F, -0.5F), 0);
    case TR_BUILTIN_ARC:
    case TR_BUILTIN_BANKED_TURN:
    case TR_BUILTIN_HELIX:
        return pair(ends, xyz(side, 0, 0),
                    xyz(side * cosf(glm_rad(angle)), to_float(values[TR_PIECE_RISE]),
                        -side * sinf(glm_rad(angle))),
                    angle);
    case TR_BUILTIN_LOOP:
        pair(ends, xyz(-shift, -radius, 0), xyz(shift, -radius, 0), 0);
        return fmodf(angle, 360) == 0 ? 2 : 1;
    case TR_BUILTIN_HALF_PIPE:
        return straight(ends, -radius, length);
    case TR_BUILTIN_RAIL: /* the ball sinks between the bars */
        return straight(ends, sqrtf(fmaxf(reach * reach - gauge * gauge, 0)) - BALL, length);
    case TR_BUILTIN_FUNNEL: /* the next piece starts under the hole */
        return pair(ends, xyz(0, 0, radius - 0.6F),
                    xyz(0, -to_float(values[TR_PIECE_DEPTH]) - 2, 3), 0);
    default:
        return 0;
    }
}

int ends_of(model *self, int index, mat4s ends[MOST_ENDS]) {
    tr_builtin recipe;
    vec4s own[MOST_ENDS] = {0};
    const piece *kind = part_is(self, index, "mesh") ? piece_like(self, index) : NULL;
    int count = kind && kind->family == PIECE_TRACK && builtin_of(self, index, &recipe)
                    ? own_ends(&recipe, own)
                    : 0;
    part it = part_at(self, index);
    for (int number = 0; number < count; number++) {
        vec3s position = glms_vec3_mul(glms_vec3(own[number]), it.scale);
        ends[number] = glms_mat4_mul(it.pose, pose_of(position, xyz(0, own[number].w, 0)));
    }
    return count;
}

static int by_x(const void *first, const void *second) {
    float a = ((const open_end *)first)->pose.m30;
    float b = ((const open_end *)second)->pose.m30;
    return (a > b) - (a < b);
}

static void close_those_that_meet(open_end *all, size_t count) {
    qsort(all, count, sizeof *all, by_x);
    for (size_t first = 0; first < count; first++) {
        vec3s position = pose_position(all[first].pose);
        for (size_t next = first + 1; next < count && all[next].pose.m30 < position.x + MEETING;
             next++) {
            if (glms_vec3_distance(position, pose_position(all[next].pose)) < MEETING) {
                all[first].part = all[next].part = NO_PART;
            }
        }
    }
}

void list_open_ends(model *self, bool unselected, tr_list *ends) {
    ends->count = 0;
    for (int index = 0; index < part_count(self); index++) {
        mat4s poses[MOST_ENDS];
        bool absent = unselected && (is_selected(self, index) || is_carried(self, index));
        int count = absent ? 0 : ends_of(self, index, poses);
        for (int number = 0; number < count; number++) {
            open_end *added = TR_LIST_ADD(ends, open_end);
            if (added) {
                *added = (open_end){poses[number], index, number};
            }
        }
    }
    open_end *all = ends->items;
    size_t count = ends->count;
    if (count > 0) {
        close_those_that_meet(all, count);
    }
    ends->count = 0;
    for (size_t place = 0; place < count; place++) {
        if (all[place].part != NO_PART) {
            all[ends->count++] = all[place];
        }
    }
}

void join_end(model *self, int index, int number, mat4s other) {
    mat4s ends[MOST_ENDS];
    if (number < ends_of(self, index, ends)) {
        mat4s inwards = glms_rotate_y(ends[number], GLM_PIf);
        mat4s change = glms_mat4_mul(other, glms_mat4_inv(inwards));
        set_pose(self, index, glms_mat4_mul(change, part_at(self, index).pose));
    }
}
