#include "rollback/timing.h"

enum {
    SMOOTHING = 8,                  /* packets */
    TOLERANCE = TR_TICK_PARTS,      /* nearer than this is in time */
    HURRY = 8 * TR_TICK_PARTS,      /* further than this, every other frame is used */
    HOPELESS = 30 * TR_TICK_PARTS,  /* further behind than this, it leaps */
    FRAMES_BETWEEN_ADJUSTMENTS = 12 /* so the game runs at most 8% fast or slow */
};

void tr_timing_hear(tr_timing *self, int32_t present, uint32_t round_trip) {
    int64_t behind = ((int64_t)present - self->present) * TR_TICK_PARTS + round_trip / 2;
    if (!self->known) {
        *self = (tr_timing){.known = true, .present = present < 0 ? present : 0};
        tr_timing_hear(self, present, round_trip);
    } else if (behind > HOPELESS) {
        self->behind = behind;
    } else {
        self->behind += (behind - self->behind) / SMOOTHING;
    }
}

static int64_t adjustment(const tr_timing *self, uint32_t frame) {
    if (self->behind > HOPELESS) {
        return self->behind / TR_TICK_PARTS;
    }
    int64_t distance = self->behind < 0 ? -self->behind : self->behind;
    uint32_t interval = distance > HURRY || self->present < 0 ? 2 : FRAMES_BETWEEN_ADJUSTMENTS;
    if (distance <= TOLERANCE || frame % interval != 0) {
        return 0;
    }
    return self->behind > 0 ? 1 : -1;
}

void tr_timing_advance(tr_timing *self, uint32_t frame, int32_t latest) {
    int64_t adjusted = adjustment(self, frame);
    int64_t room = latest > self->present ? (int64_t)latest - self->present : 0;
    int64_t ticks = 1 + adjusted < room ? 1 + adjusted : room;
    self->present += (int32_t)ticks;
    if (adjusted != 0 && room > 0) {
        self->behind -= (ticks - 1) * TR_TICK_PARTS;
    }
}
