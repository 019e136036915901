/* A body's motion from some instant in a tick, for as long as it stays smooth. A jump is simply
 * where one such stretch ends and the next starts elsewhere, which is why it is not swept. */
#ifndef TR_SIM_MOVER_H
#define TR_SIM_MOVER_H

#include "sim/state.h"
#include "stage/limits.h"

typedef struct tr_frame {
    tr_pose pose;
    tr_vector velocity; /* of its origin, in metres a tick */
    tr_vector spin;     /* radians a tick */
} tr_frame;

/* One of the nested bodies that carry a mover. */
typedef struct tr_mover_link {
    const tr_body *body;
    tr_playhead head;
    tr_fixed pace;        /* the curves' seconds a second, negative too */
    tr_fixed angle, rate; /* of a seesaw */
    int axis;
    tr_vector pivot; /* its origin in the world, at the start */
} tr_mover_link;

typedef struct tr_mover {
    uint32_t body;
    tr_fixed start, until; /* `until` is after `start`, and may be past the tick's end */
    tr_frame frame;        /* at the start */
    tr_fixed later;        /* the last time that a pose was asked for */
    tr_pose later_pose;
    uint32_t depth;
    tr_mover_link *links; /* outermost first */
} tr_mover;

/* The latest movers started in a tick. Contacts, sweeps and other balls ask for the same ones,
 * and bodies share their parents. */
typedef struct tr_recent_movers {
    uint32_t count, link_count;
    tr_mover items[64]; /* enough for eight balls among many bodies; when full, it starts over */
    tr_mover_link links[6 * TR_MAX_NESTING];
} tr_recent_movers;

/* Good until the next call. */
tr_mover *tr_start_mover(tr_recent_movers *recent, const tr_stage *stage, const tr_state *state,
                         uint32_t body, tr_fixed time);

/* For a time from `start` to `until`. */
tr_pose tr_mover_pose(tr_mover *mover, tr_fixed time);

/* For how long, up to `longest`, a point that moves in a straight line through the world stays
 * within `tolerance` of a straight line in the body's frame. Always above zero. */
tr_fixed tr_mover_straight_time(const tr_mover *mover, tr_vector point, tr_fixed speed,
                                tr_fixed longest, tr_fixed tolerance);

tr_frame tr_body_frame(const tr_stage *stage, const tr_state *state, uint32_t body, tr_fixed time);
tr_frame tr_anchor_frame(const tr_stage *stage, const tr_state *state, const tr_anchor *anchor,
                         tr_fixed time);

/* The velocity of the frame's own point that is now at a place in the world. */
TR_INLINE tr_vector tr_frame_velocity_at(const tr_frame *frame, tr_vector point) {
    return tr_vector_add(frame->velocity,
                         tr_cross(frame->spin, tr_vector_subtract(point, frame->pose.position)));
}

#endif
