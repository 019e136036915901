#include "scenes/trials.h"

#include <math.h>
#include <time.h>

static double read_clock(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

double cpu_seconds(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

static void *create(const engine *subject, const scene *made) {
    double unused = 0;
    return subject->create(made, &unused);
}

static bool is_contained(hazard_kind kind, point local) {
    if (kind == HAZARD_WALL) {
        return local.x > 0;
    }
    return fabs(local.x) < 2 && fabs(local.y) < 2 && fabs(local.z) < 2;
}

trial_result run_containment(const engine *subject, const containment *kind, uint32_t trial) {
    trial_result result = {0};
    scene *made = make_containment(kind, trial);
    void *world = create(subject, made);
    for (int tick = 0; tick < CONTAINMENT_TICKS && !result.escaped && !result.stopped; tick++) {
        double start = read_clock(CLOCK_MONOTONIC);
        subject->step(world, 1);
        result.seconds[tick] = read_clock(CLOCK_MONOTONIC) - start;
        ball_sample ball = subject->ball(world);
        point local = seen_from_part(made, ball.position, (tick + 1.0) / SCENE_RATE);
        result.stopped = ball.stopped;
        result.escaped = !ball.stopped && !is_contained(kind->hazard, local);
    }
    subject->destroy(world);
    destroy_scene(made);
    return result;
}

seam_result run_seams(const engine *subject) {
    seam_result result = {0};
    scene *made = make_seams();
    void *world = create(subject, made);
    for (int tick = 0; tick < 5 * SCENE_RATE; tick++) {
        subject->step(world, 1);
        ball_sample ball = subject->ball(world);
        result.kick = fmax(result.kick, ball.velocity.y);
        result.loss = ball.stopped ? 1 : fabs(1 - hypot(ball.velocity.x, ball.velocity.z) / 10);
    }
    subject->destroy(world);
    destroy_scene(made);
    return result;
}

double run_lift(const engine *subject) {
    double gap = 0;
    scene *made = make_lift();
    void *world = create(subject, made);
    for (int tick = 1; tick <= 60 * SCENE_RATE; tick++) {
        subject->step(world, 1);
        point local = seen_from_part(made, subject->ball(world).position, 1.0 * tick / SCENE_RATE);
        gap = fmax(gap, fabs(local.y - SCENE_RADIUS));
    }
    subject->destroy(world);
    destroy_scene(made);
    return gap;
}

/* The lean holds the ball about 7 m out, so a lap is some 40 m. */
bool rolls_round_bowl(const engine *subject, void *world) {
    double path = 0;
    bool grounded = true;
    point last = subject->ball(world).position;
    for (int tick = 0; tick < SCENE_LEAN_TICKS; tick++) {
        subject->step(world, 1);
        point now = subject->ball(world).position;
        grounded &= fabs(now.y - bowl_height(now.x, now.z) - SCENE_RADIUS) < 0.3;
        path += hypot(now.x - last.x, now.z - last.z);
        last = now;
    }
    return grounded && path > 30 && path < 60;
}
