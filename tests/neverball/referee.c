#include "neverball/referee.h"

#include <stdio.h>

typedef struct walker {
    const tr_sol_stop *from, *to;
    double share;
    uint32_t jumps;
    bool jumping;
} walker;

static void to_doubles(tr_vector vector, double parts[3]) {
    parts[0] = tr_fixed_to_double(vector.x);
    parts[1] = tr_fixed_to_double(vector.y);
    parts[2] = tr_fixed_to_double(vector.z);
}

static uint32_t find_group(uint32_t body, const char *kind) {
    char name[48];
    (void)snprintf(name, sizeof name, "body-%u-%s", body, kind);
    return find_node(name);
}

void referee_open(referee *self, const char *path) {
    *self = (referee){0};
    load_level(path);
    assert_true(tr_sol_read(path, &self->arena, NULL, &self->level));
    const tr_sol *level = &self->level;
    self->bodies = TR_ARENA_ARRAY(&self->arena, judged_body, level->counts[TR_SOL_BODIES]);
    self->planes =
        tr_arena_allocate(&self->arena, level->counts[TR_SOL_PLANES], sizeof *self->planes);
    for (uint32_t index = 0; index < level->counts[TR_SOL_PLANES]; index++) {
        to_doubles(level->planes[index].normal, self->planes[index]);
        self->planes[index][3] = tr_fixed_to_double(level->planes[index].distance);
    }
    for (uint32_t index = 0; index < level->counts[TR_SOL_BODIES]; index++) {
        judged_body *body = &self->bodies[index];
        *body = (judged_body){find_group(index, "route"), find_group(index, "turn"),
                              .rotation = {0, 0, 0, 1}};
        body->turner = body->turner ? body->turner : body->mover;
        assert_int_equal(body->turner != 0, level->bodies[index].mount.orientation != TR_SOL_NONE);
    }
}

void referee_close(referee *self) {
    tr_arena_release(&self->arena);
}

static walker walk(const tr_sol *level, uint32_t stop, tr_fixed seconds) {
    walker at = {0};
    for (double left = 1000 * tr_fixed_to_double(seconds);; stop = at.from->next) {
        at.from = &level->stops[stop];
        at.to = &level->stops[at.from->next];
        at.jumping = at.from->milliseconds <= 5 && at.from != at.to;
        at.jumps += at.jumping;
        if (left < at.from->milliseconds || at.from == at.to) {
            double share = fmin(left / at.from->milliseconds, 1);
            at.share = at.from->eased ? share * share * (3 - 2 * share) : share;
            at.share = at.jumping ? share >= 0.5 : at.share;
            return at;
        }
        left -= at.from->milliseconds;
    }
}

static void blend_rotations(const walker *at, double result[4]) {
    const tr_quaternion *ends[2] = {&at->from->orientation, &at->to->orientation};
    double parts[2][4];
    for (int end = 0; end < 2; end++) {
        to_doubles((tr_vector){ends[end]->x, ends[end]->y, ends[end]->z}, parts[end]);
        parts[end][3] = tr_fixed_to_double(ends[end]->w);
    }
    double cosine = 0;
    for (int part = 0; part < 4; part++) {
        cosine += parts[0][part] * parts[1][part];
    }
    double angle = fmax(acos(fmin(fabs(cosine), 1)), 1e-9);
    for (int part = 0; part < 4; part++) {
        result[part] = (sin((1 - at->share) * angle) * parts[0][part] +
                        (cosine < 0 ? -1 : 1) * sin(at->share * angle) * parts[1][part]) /
                       sin(angle);
    }
}

static void unrotate(const double rotation[4], double point[3]) {
    double twice[3];
    for (int axis = 0; axis < 3; axis++) {
        int next = (axis + 1) % 3;
        int last = (axis + 2) % 3;
        twice[axis] = 2 * (rotation[last] * point[next] - rotation[next] * point[last]);
    }
    for (int axis = 0; axis < 3; axis++) {
        int next = (axis + 1) % 3;
        int last = (axis + 2) % 3;
        point[axis] +=
            rotation[3] * twice[axis] + rotation[last] * twice[next] - rotation[next] * twice[last];
    }
}

static void compare_pose(const judged_body *body, const tr_pose *pose) {
    assert_vector(pose->position, body->position[0], body->position[1], body->position[2], 2e-4);
    const tr_vector axes[2] = {pose->rotation.x, pose->rotation.y};
    for (int axis = 0; axis < 2; axis++) {
        double back[3];
        to_doubles(axes[axis], back);
        unrotate(body->rotation, back);
        assert_vector(tr_vector_from_doubles(back[0], back[1], back[2]), axis == 0, axis == 1, 0,
                      1e-5);
    }
}

static void follow_body(const tr_sol *level, tr_sol_mount mount, const tr_state *state,
                        judged_body *body) {
    tr_node_state turner = tr_state_node(loaded.stage, state, body->turner, (tr_fixed){0});
    walker turning = walk(level, mount.orientation, turner.clock);
    blend_rotations(&turning, body->rotation);
    walker moving = turning;
    if (body->mover && body->mover != body->turner) {
        moving = walk(level, mount.position,
                      tr_state_node(loaded.stage, state, body->mover, (tr_fixed){0}).clock);
    }
    double from[3];
    double to[3];
    to_doubles(moving.from->position, from);
    to_doubles(moving.to->position, to);
    for (int axis = 0; body->mover && axis < 3; axis++) {
        body->position[axis] = from[axis] + moving.share * (to[axis] - from[axis]);
    }
    body->jumps = turning.jumps + moving.jumps;
    body->jumping = turning.jumping || moving.jumping;
    if (!body->jumping) {
        compare_pose(body, &turner.pose);
    }
}

void referee_follow(referee *self, const tr_state *state) {
    for (uint32_t index = 0; index < self->level.counts[TR_SOL_BODIES]; index++) {
        if (self->bodies[index].turner) {
            follow_body(&self->level, self->level.bodies[index].mount, state, &self->bodies[index]);
        }
    }
}

long referee_find_lump(const referee *self, uint32_t body, tr_vector point, double margin) {
    double own[3];
    to_doubles(point, own);
    for (int axis = 0; axis < 3; axis++) {
        own[axis] -= self->bodies[body].position[axis];
    }
    unrotate(self->bodies[body].rotation, own);
    tr_sol_run lumps = self->level.bodies[body].lumps;
    for (uint32_t index = lumps.start; index < lumps.start + lumps.count; index++) {
        const tr_sol_lump *lump = &self->level.lumps[index];
        bool inside = lump->solid;
        for (uint32_t side = 0; inside && side < lump->planes.count; side++) {
            const double *plane = self->planes[self->level.references[lump->planes.start + side]];
            inside = plane[0] * own[0] + plane[1] * own[1] + plane[2] * own[2] < plane[3] + margin;
        }
        if (inside) {
            return index;
        }
    }
    return -1;
}
