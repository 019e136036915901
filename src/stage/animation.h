/* An animation: its curves, and how a clock's reading maps to a time on them. */
#ifndef TR_STAGE_ANIMATION_H
#define TR_STAGE_ANIMATION_H

#include "stage/curve.h"

typedef struct tr_animation {
    tr_curve curves[TR_CHANNEL_COUNT];
    tr_loop loop; /* TR_ONCE if there is nothing to repeat */
    tr_fixed loop_start, duration;
    bool jumps;
} tr_animation;

/* Where an animation is, and how long it goes on smoothly from there. */
typedef struct tr_playhead {
    const tr_piece *pieces[TR_CHANNEL_COUNT]; /* NULL for an unused channel */
    tr_fixed time;                            /* on the curves */
    int way;       /* how that time moves as the clock runs on: 1, -1 or 0 */
    tr_fixed room; /* how far the clock can run before a piece or the loop ends; above zero */
} tr_playhead;

/* Whether the pose ever leaps: at a key, or where the loop joins. */
bool tr_animation_has_jumps(const tr_animation *animation);

tr_playhead tr_animation_seek(const tr_animation *animation, tr_fixed clock, bool backwards);

#endif
