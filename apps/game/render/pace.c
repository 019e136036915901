#include "render/pace.h"

#include <math.h>

#include "base/arena.h"

/* These are further apart than the costs of two steps, so the resolution settles. */
#define SLOW_FRAME (1.0 / 29)
#define FAST_FRAME (1.0 / 50)

#define SLOW_PATIENCE 0.3 /* s */
#define FAST_PATIENCE 2.0
#define STALL 0.08 /* s: no frame counts for more, so one long one changes nothing */

static const float scales[] = {1, 0.85F, 0.72F, 0.6F, 0.5F};

void pace_note(pace *self, double frame_seconds) {
    double counted = fmin(frame_seconds, STALL);
    self->slow_seconds = frame_seconds > SLOW_FRAME ? self->slow_seconds + counted : 0;
    self->fast_seconds = frame_seconds < FAST_FRAME ? self->fast_seconds + counted : 0;
    if (self->slow_seconds > SLOW_PATIENCE && self->step + 1 < (int)TR_COUNT_OF(scales)) {
        *self = (pace){.step = self->step + 1};
    } else if (self->fast_seconds > FAST_PATIENCE && self->step > 0) {
        *self = (pace){.step = self->step - 1};
    }
}

float pace_scale(const pace *self) {
    return scales[self->step];
}
