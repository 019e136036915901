#include "sim/mover.h"

#include <string.h>

#include "fixed/angle.h"
#include "sim/clocks.h"

#define TICK_RATE tr_whole(TR_TICKS_PER_SECOND)
/* More than the fastest clock runs in a tick, in seconds. */
#define AMPLE_ROOM tr_whole(16)
/* A bound on acceleration that reaches this counts as endless. It keeps sums from overflowing. */
#define ENDLESS_BEND tr_whole(4096)
/* Decorations have no speed limit, so their velocities are cut off here. Nothing reads them. */
#define HIGHEST_RATE tr_whole(256)

static void start_animation(tr_mover *mover, tr_mover_link *link, const tr_state *state) {
    const tr_body *body = link->body;
    tr_reading reading = tr_read_clock(state, body->clock);
    tr_fixed now = tr_reading_at(reading, mover->start);
    tr_fixed speed = tr_absolute(reading.speed);
    link->head =
        tr_animation_seek(body->animation, tr_add(now, body->phase), reading.speed.raw < 0);
    link->pace = tr_times(speed, link->head.way);
    tr_fixed run = tr_add(tr_absolute(tr_subtract(now, reading.time)),
                          tr_minimum(link->head.room, AMPLE_ROOM));
    if (tr_less(tr_per_second(run), tr_times(speed, 2))) {
        tr_fixed end = tr_multiply_divide(run, TICK_RATE, speed);
        mover->until = tr_minimum(mover->until, (tr_fixed){end.raw + 1});
    }
}

static void start_link(tr_mover *mover, tr_mover_link *link, const tr_stage *stage,
                       const tr_state *state) {
    if (link->body->animation) {
        link->angle = link->rate = TR_ZERO;
        link->axis = 0;
        start_animation(mover, link, state);
        return;
    }
    const tr_seesaw_state *seesaw = &tr_seesaws_of(state)[link->body->seesaw - 1];
    link->head = (tr_playhead){0};
    link->pace = TR_ZERO;
    link->angle = tr_add(seesaw->angle, tr_multiply(seesaw->rate, mover->start));
    link->rate = seesaw->rate;
    link->axis = stage->seesaws[link->body->seesaw - 1].axis;
}

TR_INLINE tr_fixed value_or(const tr_mover_link *link, int channel, tr_fixed time,
                            tr_fixed otherwise) {
    return link->head.pieces[channel] ? tr_piece_value(link->head.pieces[channel], time)
                                      : otherwise;
}

TR_INLINE tr_vector values_or(const tr_mover_link *link, int first, tr_fixed time,
                              tr_vector otherwise) {
    return (tr_vector){value_or(link, first, time, otherwise.x),
                       value_or(link, first + 1, time, otherwise.y),
                       value_or(link, first + 2, time, otherwise.z)};
}

/* A body's pose on its mount, some ticks after the start. */
static tr_pose own_pose(const tr_mover_link *link, tr_fixed elapsed) {
    const tr_body *body = link->body;
    if (!body->animation) {
        tr_fixed angle = tr_add(link->angle, tr_multiply(link->rate, elapsed));
        return (tr_pose){tr_basis_from_angles(tr_vector_along(link->axis, angle)), TR_ORIGIN};
    }
    tr_fixed time = tr_reading_at((tr_reading){link->head.time, link->pace}, elapsed);
    const tr_piece *turn = link->head.pieces[TR_ROTATION];
    tr_pose pose = {body->rotation, values_or(link, TR_POSITION_X, time, body->position)};
    if (turn) {
        tr_quaternion turned = tr_quaternion_about(turn->arc->axis, tr_piece_value(turn, time));
        pose.rotation = tr_basis_from_quaternion(tr_quaternion_compose(turn->arc->start, turned));
    } else if (body->turns) {
        pose.rotation = tr_basis_from_angles(values_or(link, TR_ROTATION_X, time, body->angles));
    }
    return pose;
}

/* From a rate a second on the curves to a rate a tick. */
TR_INLINE tr_fixed at_pace(const tr_mover_link *link, tr_fixed rate) {
    return link->pace.raw == TR_FIXED_ONE ? tr_over(rate, TR_TICKS_PER_SECOND)
                                          : tr_multiply_divide(rate, link->pace, TICK_RATE);
}

static tr_fixed rate_of(const tr_mover_link *link, int channel) {
    const tr_piece *piece = link->head.pieces[channel];
    if (!piece || piece->top_rate.raw == 0) {
        return TR_ZERO;
    }
    return tr_clamp(at_pace(link, tr_piece_rate(piece, link->head.time)), tr_negate(HIGHEST_RATE),
                    HIGHEST_RATE);
}

/* Radians a tick, in the mount's frame. */
static tr_vector own_spin(const tr_mover_link *link, const tr_basis *rotation) {
    if (!link->body->animation) {
        return tr_vector_along(link->axis, tr_radians(link->rate));
    }
    const tr_piece *turn = link->head.pieces[TR_ROTATION];
    if (turn) {
        return tr_vector_scale(tr_rotate(rotation, turn->arc->axis),
                               tr_radians(rate_of(link, TR_ROTATION)));
    }
    tr_vector spin = tr_vector_along(1, tr_radians(rate_of(link, TR_ROTATION_Y)));
    if (link->head.pieces[TR_ROTATION_Z]) {
        spin = tr_vector_step(spin, rotation->z, tr_radians(rate_of(link, TR_ROTATION_Z)));
    }
    if (link->head.pieces[TR_ROTATION_X]) {
        tr_sine_cosine yaw = tr_sine_and_cosine(
            value_or(link, TR_ROTATION_Y, link->head.time, link->body->angles.y));
        spin = tr_vector_step(spin, (tr_vector){yaw.cosine, TR_ZERO, tr_negate(yaw.sine)},
                              tr_radians(rate_of(link, TR_ROTATION_X)));
    }
    return spin;
}

/* Where a body's mount is in the world, and whether it is turned there. */
TR_INLINE bool place_mount(const tr_body *body, const tr_pose *parent, tr_pose *mount) {
    *mount = body->parent ? tr_pose_compose(parent, &body->mount) : body->mount;
    return body->parent || body->mount_turned;
}

TR_INLINE tr_pose on_mount(const tr_pose *mount, bool turned, const tr_pose *own) {
    return turned ? tr_pose_compose(mount, own)
                  : (tr_pose){own->rotation, tr_vector_add(mount->position, own->position)};
}

static void extend_frame(tr_frame *frame, tr_mover_link *link) {
    tr_pose mount;
    bool turned = place_mount(link->body, &frame->pose, &mount);
    tr_pose own = own_pose(link, TR_ZERO);
    tr_pose pose = on_mount(&mount, turned, &own);
    tr_vector velocity = {rate_of(link, TR_POSITION_X), rate_of(link, TR_POSITION_Y),
                          rate_of(link, TR_POSITION_Z)};
    tr_vector spin = link->body->turns ? own_spin(link, &own.rotation) : TR_ORIGIN;
    if (turned) {
        velocity = tr_rotate(&mount.rotation, velocity);
        spin = tr_rotate(&mount.rotation, spin);
    }
    if (link->body->parent && link->body->plays) {
        velocity = tr_vector_add(velocity, tr_frame_velocity_at(frame, pose.position));
        spin = tr_vector_add(spin, frame->spin);
    }
    *frame = (tr_frame){pose, velocity, spin};
    link->pivot = pose.position;
}

static void start_at_world(tr_mover *mover, tr_fixed time) {
    mover->start = time;
    mover->until = tr_whole(2);
    mover->frame = (tr_frame){.pose = tr_identity_pose()};
    mover->depth = 0;
}

/* Makes the mover of a body from that of its parent. */
static void add_link(tr_mover *mover, const tr_stage *stage, const tr_state *state, uint32_t body) {
    tr_mover_link *link = &mover->links[mover->depth++];
    *link = (tr_mover_link){.body = &stage->bodies[body]};
    mover->body = body;
    mover->later = TR_NEVER;
    start_link(mover, link, stage, state);
    extend_frame(&mover->frame, link);
}

static void add_links(tr_mover *mover, const tr_stage *stage, const tr_state *state,
                      uint32_t body) {
    if (body != 0) {
        add_links(mover, stage, state, stage->bodies[body].parent);
        add_link(mover, stage, state, body);
    }
}

tr_mover *tr_start_mover(tr_recent_movers *recent, const tr_stage *stage, const tr_state *state,
                         uint32_t body, tr_fixed time) {
    for (tr_mover *known = recent->items + recent->count; known > recent->items;) {
        known--;
        if (known->body == body && known->start.raw == time.raw) {
            return known;
        }
    }
    uint32_t carrier = stage->bodies[body].parent;
    const tr_mover *parent = carrier ? tr_start_mover(recent, stage, state, carrier, time) : NULL;
    uint32_t depth = parent ? parent->depth + 1 : 1;
    if (recent->count == TR_COUNT_OF(recent->items) ||
        recent->link_count + depth > TR_COUNT_OF(recent->links)) {
        recent->count = recent->link_count = 0;
    }
    tr_mover *mover = &recent->items[recent->count++];
    tr_mover_link *links = &recent->links[recent->link_count];
    recent->link_count += depth;
    if (parent) { /* which may lie just where this one goes */
        memmove(links, parent->links, parent->depth * sizeof *links);
        memmove(mover, parent, sizeof *mover);
    } else {
        start_at_world(mover, time);
    }
    mover->links = links;
    add_link(mover, stage, state, body);
    return mover;
}

tr_pose tr_mover_pose(tr_mover *mover, tr_fixed time) {
    if (mover->later.raw == time.raw) {
        return mover->later_pose;
    }
    tr_pose pose = tr_identity_pose();
    for (uint32_t level = 0; level < mover->depth; level++) {
        tr_pose mount;
        bool turned = place_mount(mover->links[level].body, &pose, &mount);
        tr_pose own = own_pose(&mover->links[level], tr_subtract(time, mover->start));
        pose = on_mount(&mount, turned, &own);
    }
    mover->later = time;
    mover->later_pose = pose;
    return pose;
}

/* The most that some channels change a tick, together, and the most that that rate does. */
typedef struct bounds {
    tr_fixed rate, bend;
} bounds;

static bounds bound_channels(const tr_mover_link *link, int first, int last) {
    bounds sum = {TR_ZERO, TR_ZERO};
    for (int channel = first; channel <= last; channel++) {
        const tr_piece *piece = link->head.pieces[channel];
        if (!piece || piece->top_rate.raw == 0) {
            continue;
        }
        bool saturated = piece->top_bend.raw >= INT64_C(1) << 62;
        tr_fixed bend = saturated ? piece->top_bend : at_pace(link, at_pace(link, piece->top_bend));
        sum.rate = tr_add(sum.rate, tr_absolute(at_pace(link, piece->top_rate)));
        sum.bend = tr_add(sum.bend, tr_minimum(bend, tr_times(ENDLESS_BEND, 64)));
    }
    return sum;
}

/* Bounds on a point's speed and acceleration in the body's frame, worked down the chain. In a frame
 * that turns at w, at a distance r from its origin, they gain w r and 2 w v + (w^2 + w') r. */
static bounds bound_path(const tr_mover *mover, tr_vector point, tr_fixed speed,
                         tr_fixed duration) {
    bounds path = {speed, TR_ZERO};
    for (uint32_t level = 0; level < mover->depth; level++) {
        const tr_mover_link *link = &mover->links[level];
        bounds slide = bound_channels(link, TR_POSITION_X, TR_POSITION_Z);
        path = (bounds){tr_add(path.rate, slide.rate), tr_add(path.bend, slide.bend)};
        if (!link->body->turns) {
            continue;
        }
        bounds turn = link->body->animation ? bound_channels(link, TR_ROTATION_X, TR_ROTATION)
                                            : (bounds){tr_absolute(link->rate), TR_ZERO};
        tr_fixed rate = tr_radians(turn.rate);
        tr_fixed bend = tr_radians(turn.bend);
        tr_fixed arm = tr_add(tr_length(tr_vector_subtract(point, link->pivot)),
                              tr_multiply(path.rate, duration));
        tr_fixed inward = tr_multiply_divide(tr_add(tr_multiply(rate, rate), bend), arm, TR_ONE);
        inward = tr_less(bend, ENDLESS_BEND) ? tr_minimum(inward, ENDLESS_BEND) : ENDLESS_BEND;
        path.bend = tr_add(path.bend, tr_add(inward, tr_multiply(tr_times(rate, 2), path.rate)));
        path.rate = tr_add(path.rate, tr_multiply(rate, arm));
    }
    return path;
}

tr_fixed tr_mover_straight_time(const tr_mover *mover, tr_vector point, tr_fixed speed,
                                tr_fixed longest, tr_fixed tolerance) {
    /* A path strays from its chord by at most bend h^2 / 8, and whatever its bend, by speed h / 2.
     */
    bounds path = bound_path(mover, point, speed, longest);
    tr_fixed allowed = tr_times(tolerance, 8);
    if (!tr_less(allowed, path.bend)) {
        return longest;
    }
    tr_fixed by_bend =
        tr_less(path.bend, ENDLESS_BEND) ? tr_root(tr_divide(allowed, path.bend)) : TR_ZERO;
    tr_fixed by_speed = tr_divide(tr_times(tolerance, 2), path.rate);
    return tr_minimum(longest, tr_maximum(tr_maximum(by_bend, by_speed), (tr_fixed){1}));
}

tr_frame tr_body_frame(const tr_stage *stage, const tr_state *state, uint32_t body, tr_fixed time) {
    tr_mover_link links[TR_MAX_NESTING];
    tr_mover mover;
    mover.links = links;
    start_at_world(&mover, time);
    add_links(&mover, stage, state, body);
    return mover.frame;
}

tr_frame tr_anchor_frame(const tr_stage *stage, const tr_state *state, const tr_anchor *anchor,
                         tr_fixed time) {
    if (anchor->body == 0) {
        return (tr_frame){.pose = anchor->pose};
    }
    tr_frame body = tr_body_frame(stage, state, anchor->body, time);
    tr_pose pose = tr_pose_compose(&body.pose, &anchor->pose);
    return (tr_frame){pose, tr_frame_velocity_at(&body, pose.position), body.spin};
}
