#include "stage/animation.h"

#define ENDLESS (INT64_C(1) << 60)
#define ROUNDING 16 /* raw; a step this small is no jump */

/* A run of readings, from `low` up to but not including `high`, that maps evenly to curve time. */
typedef struct stretch {
    int64_t low, high;
    int64_t time; /* at `low` */
    int way;      /* as the reading rises */
} stretch;

static stretch find_stretch(const tr_animation *animation, int64_t reading) {
    int64_t start =
        animation->loop == TR_ONCE ? animation->duration.raw : animation->loop_start.raw;
    bool endless_past = animation->loop != TR_ONCE && start == 0;
    if (reading < 0 && !endless_past) {
        return (stretch){reading - ENDLESS, 0, 0, 0};
    }
    if (reading < start && !endless_past) {
        return (stretch){0, start, 0, 1};
    }
    if (animation->loop == TR_ONCE) {
        return (stretch){start, INT64_MAX, start, 0};
    }
    int64_t period = animation->duration.raw - start;
    int64_t lap = (reading - start) / period - ((reading - start) % period < 0);
    int64_t low = start + lap * period;
    if (animation->loop == TR_PINGPONG && lap % 2 != 0) {
        return (stretch){low, low + period, animation->duration.raw - 1, -1};
    }
    return (stretch){low, low + period, start, 1};
}

tr_playhead tr_animation_seek(const tr_animation *animation, tr_fixed clock, bool backwards) {
    /* On a boundary, a clock that runs backwards is already in what lies behind it. */
    int64_t reading = clock.raw - backwards;
    stretch around = find_stretch(animation, reading);
    tr_playhead head = {.time = {around.time + around.way * (reading - around.low)},
                        .way = backwards ? -around.way : around.way,
                        .room = {backwards ? reading - around.low + 1 : around.high - reading}};
    for (int channel = 0; channel < TR_CHANNEL_COUNT; channel++) {
        if (animation->curves[channel].count == 0) {
            continue;
        }
        const tr_piece *piece = tr_curve_piece(&animation->curves[channel], head.time);
        int64_t elapsed = head.time.raw - piece->start.raw;
        head.pieces[channel] = piece;
        if (head.way != 0) {
            tr_fixed room = {head.way > 0 ? piece->duration.raw - elapsed : elapsed + 1};
            head.room = tr_minimum(head.room, room);
        }
    }
    return head;
}

static tr_quaternion rotation_at(const tr_piece *piece, tr_fixed time) {
    return tr_quaternion_compose(
        piece->arc->start, tr_quaternion_about(piece->arc->axis, tr_piece_value(piece, time)));
}

/* From just before one time on a curve to another time. */
static bool leaps(const tr_curve *curve, int channel, tr_fixed from, tr_fixed to) {
    const tr_piece *before = tr_curve_piece(curve, (tr_fixed){from.raw - 1});
    const tr_piece *after = tr_curve_piece(curve, to);
    if (channel == TR_ROTATION) {
        tr_quaternion turn = tr_quaternion_compose(tr_quaternion_invert(rotation_at(before, from)),
                                                   rotation_at(after, to));
        return tr_vector_largest(tr_quaternion_vector(turn)).raw > ROUNDING;
    }
    int64_t step =
        tr_absolute(tr_subtract(tr_piece_value(after, to), tr_piece_value(before, from))).raw;
    return (channel < TR_ROTATION_X ? step : step % (360 * TR_FIXED_ONE)) > ROUNDING;
}

bool tr_animation_has_jumps(const tr_animation *animation) {
    bool found = false;
    for (int channel = 0; channel < TR_CHANNEL_COUNT; channel++) {
        const tr_curve *curve = &animation->curves[channel];
        for (uint32_t index = 1; index < curve->count; index++) {
            found = found ||
                    leaps(curve, channel, curve->pieces[index].start, curve->pieces[index].start);
        }
        if (curve->count > 0 && animation->loop == TR_REPEAT) {
            found = found || leaps(curve, channel, animation->duration, animation->loop_start);
        }
    }
    return found;
}
