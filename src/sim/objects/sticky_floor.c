/* A sticky floor turns gravity into itself while it is touched, and grips: less speed, but sharper
 * steering. */
#include "sim/objects/objects.h"

#define EXTRA_DRAG TR_RATIO(3, 2 * TR_TICKS_PER_SECOND)
#define STEERING TR_RATIO(3, 2)

/* It holds on this long after a touch, or the ball would drop off at every convex crease. */
enum {
    GRIP_TICKS = 12
};

void tr_sticky_floor_answer(const tr_meeting *meeting, tr_responses *responses) {
    if (meeting->hardest) {
        tr_respond_gravity(responses, tr_vector_negate(meeting->contact->normal), TR_ZERO,
                           GRIP_TICKS);
    }
    tr_fixed drag = tr_add(meeting->tick->stage->rules.drag, EXTRA_DRAG);
    tr_respond_ground(responses, (tr_ground){TR_SURFACE_STICKY, drag, STEERING, true});
}
