#include "sim/camera.h"

#define TOP_TURN TR_RATIO(24725, 1000000) /* radians a tick: 170 degrees a second */
#define TURN_GAIN TR_RATIO(3, 2)          /* so that the top rate is reached short of side-on */
#define CALM_SPEED TR_RATIO(2, TR_TICKS_PER_SECOND) /* well below this the camera barely turns */
#define LAG_KEPT TR_RATIO(11, 12)                   /* a tick: a time constant of 0.1 s */
#define LAG_UNSEEN TR_RATIO(1, 100000)

/* The rate follows the sideways share of the motion over the ground. Rolling straight backwards,
 * as after a bounce off a wall, therefore does not swing the view round. */
static void follow_motion(tr_ball *ball) {
    tr_vector right = tr_cross(ball->down, ball->forward);
    tr_vector motion = tr_vector_subtract(ball->velocity, ball->ground_velocity);
    tr_fixed sideways = tr_dot(motion, right);
    if (sideways.raw == 0) {
        return;
    }
    tr_fixed whole = tr_add(
        tr_add(tr_absolute(sideways), tr_absolute(tr_dot(motion, ball->forward))), CALM_SPEED);
    tr_fixed turn = tr_multiply_divide(sideways, tr_multiply(TOP_TURN, TURN_GAIN), whole);
    tr_vector forward =
        tr_vector_step(ball->forward, right, tr_clamp(turn, tr_negate(TOP_TURN), TOP_TURN));
    ball->forward = tr_normalise(tr_flatten(forward, ball->down));
}

static void catch_up(tr_ball *ball) {
    tr_quaternion lag = tr_quaternion_shortest(ball->camera_lag);
    if (tr_less(tr_length_bound(tr_quaternion_vector(lag)), LAG_UNSEEN)) {
        ball->camera_lag = TR_IDENTITY_QUATERNION;
        return;
    }
    ball->camera_lag = tr_quaternion_normalise(tr_quaternion_make(
        tr_vector_scale(tr_quaternion_vector(lag), LAG_KEPT), tr_mix(TR_ONE, lag.w, LAG_KEPT)));
}

void tr_update_camera(const tr_rules *rules, tr_ball *ball) {
    if (!rules->fixed_camera) {
        follow_motion(ball);
    }
    if (!tr_vector_is_zero(tr_quaternion_vector(ball->camera_lag))) {
        catch_up(ball);
    }
}
