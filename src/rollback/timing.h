/* Keeps a guest's present at the host's. Small differences are made up a tick at a time, too slowly
 * to see, and large ones at once. A zeroed timing has not heard from the host. */
#ifndef TR_ROLLBACK_TIMING_H
#define TR_ROLLBACK_TIMING_H

#include <stdbool.h>
#include <stdint.h>

enum {
    TR_TICK_PARTS = 16 /* measures of time are in these parts of a tick */
};

typedef struct tr_timing {
    bool known;
    int32_t present; /* a tick; negative in the countdown */
    int64_t behind;  /* the host, in parts, smoothed */
} tr_timing;

/* The host was at tick `present` when it sent what has just come. */
void tr_timing_hear(tr_timing *self, int32_t present, uint32_t round_trip);
/* Moves the present on for one frame, but not past `latest`. */
void tr_timing_advance(tr_timing *self, uint32_t frame, int32_t latest);

#endif
