/* The rows that ask what it costs. Times are this thread's CPU time. What is compared takes turns,
 * and each keeps its best repeat, so that a busy machine slows both alike. */
#include "scenes/trials.h"
#include "sections.h"
#include "table.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    LAPS = 15, /* at least; a race also lasts at least RACE_SECONDS */
    RACE_SECONDS = 2,
    CELLS_2K = 32,
    CELLS_20K = 100,
    CELLS_200K = 316,
    CELLS_2M = 1000,
    PLATFORMS = 200
};

typedef struct runner {
    const engine *subject;
    const scene *made;
    void *world;
    double microseconds; /* a tick */
} runner;

static void check_rolling(const runner *run) {
    if (!rolls_round_bowl(run->subject, run->world)) {
        fprintf(stderr, "%s's ball did not keep rolling in the bowl\n",
                run->subject == &trundle_engine ? "Trundle" : "Bullet");
        exit(1);
    }
}

/* A repeat is a whole lap of the bowl, so each covers the same ground. */
static void race(runner *runners, int count) {
    for (runner *run = runners; run < runners + count; run++) {
        double unused = 0;
        run->world = run->subject->create(run->made, &unused);
        check_rolling(run);
    }
    double end = cpu_seconds() + RACE_SECONDS;
    for (int lap = 0; lap < LAPS || cpu_seconds() < end; lap++) {
        for (runner *run = runners; run < runners + count; run++) {
            double start = cpu_seconds();
            run->subject->step(run->world, SCENE_LEAN_TICKS);
            double each = 1e6 * (cpu_seconds() - start) / SCENE_LEAN_TICKS;
            run->microseconds = fmin(run->microseconds, each);
        }
    }
    for (runner *run = runners; run < runners + count; run++) {
        check_rolling(run);
        run->subject->destroy(run->world);
    }
}

static bool bench_tick(int engines, scene *made, const char *name, double must, double aim) {
    runner pair[] = {{&trundle_engine, made, NULL, NAN}, {&bullet_engine, made, NULL, NAN}};
    race(pair, engines);
    destroy_scene(made);
    return print_row((row){name, " us", pair[0].microseconds, pair[1].microseconds,
                           must > 0 ? TIMES_BETTER : NO_TARGET, must, aim});
}

bool bench_bowl_2k(int engines) {
    return bench_tick(engines, make_bowl(CELLS_2K, 0), "Tick, 2k bowl", 2, 5);
}

bool bench_bowl_20k(int engines) {
    return bench_tick(engines, make_bowl(CELLS_20K, 0), "Tick, 20k bowl", 2, 5);
}

bool bench_bowl_200k(int engines) {
    return bench_tick(engines, make_bowl(CELLS_200K, 0), "Tick, 200k bowl", 2, 5);
}

bool bench_bowl_2m(int engines) {
    return bench_tick(engines, make_bowl(CELLS_2M, 0), "Tick, 2M bowl", 0, 0);
}

bool bench_platforms(int engines) {
    return bench_tick(engines, make_bowl(CELLS_20K, PLATFORMS), "Tick, 20k bowl with 200 platforms",
                      20, 50);
}

bool bench_clutter(int engines) {
    (void)engines;
    scene *plain = make_bowl(CELLS_20K, 0);
    scene *cluttered = make_bowl(CELLS_20K, 0);
    cluttered->coins = 5000;
    cluttered->switches = 1000;
    runner pair[] = {{&trundle_engine, plain, NULL, NAN}, {&trundle_engine, cluttered, NULL, NAN}};
    race(pair, 2);
    destroy_scene(plain);
    destroy_scene(cluttered);
    return print_row((row){"Tick with 5,000 far coins and 1,000 switches", "x",
                           pair[1].microseconds / pair[0].microseconds, NAN, AT_MOST, 2, 0});
}

/* Saves go round a ring, as a rollback buffer's do. */
static double time_saves(const tr_state *state) {
    enum {
        RING = 64,
        SAVES = 200000
    };
    size_t size = tr_state_size(state);
    unsigned char *ring = must_have(malloc(RING * size));
    double best = NAN;
    for (int lap = 0; lap < LAPS; lap++) {
        double start = cpu_seconds();
        for (size_t save = 0; save < SAVES; save++) {
            tr_state_copy((tr_state *)(void *)(ring + save % RING * size), state);
        }
        best = fmin(best, 1e6 * (cpu_seconds() - start) / SAVES);
    }
    best = memcmp(ring, state, size) == 0 ? best : NAN;
    free(ring);
    return best;
}

bool bench_save(int engines) {
    (void)engines;
    double unused = 0;
    scene *made = make_bowl(CELLS_20K, PLATFORMS);
    void *world = trundle_engine.create(made, &unused);
    trundle_engine.step(world, SCENE_RATE);
    const tr_state *state = trundle_state(world);
    bool met = print_row((row){"State of the platform scene", " B", (double)tr_state_size(state),
                               NAN, AT_MOST, 2000, 0});
    met &= print_row((row){"Saving that state", " us", time_saves(state), NAN, AT_MOST, 0.2, 0});
    trundle_engine.destroy(world);
    destroy_scene(made);
    return met;
}

static double time_build(const engine *subject, const scene *made) {
    double seconds = 0;
    subject->destroy(subject->create(made, &seconds));
    return 1000 * seconds;
}

/* Bullet's figure is its tree alone. Trundle's also checks and hashes the stage. */
bool bench_build(int engines) {
    scene *made = make_bowl(CELLS_200K, 0);
    double best[2] = {NAN, NAN};
    for (int repeat = 0; repeat < 5; repeat++) {
        best[0] = fmin(best[0], time_build(&trundle_engine, made));
        best[1] = fmin(best[1], engines > 1 ? time_build(&bullet_engine, made) : NAN);
    }
    destroy_scene(made);
    return print_row(
        (row){"Building the 200k bowl", " ms", best[0], best[1], TIMES_BETTER, 1 / 1.5, 1});
}

static double roll_in_largest_bowl(const engine *subject) {
    double unused = 0;
    runner run = {subject, make_bowl(CELLS_2M, 0), NULL, NAN};
    run.world = subject->create(run.made, &unused);
    check_rolling(&run);
    struct rusage usage = {0};
    return getrusage(RUSAGE_SELF, &usage) == 0 ? (double)usage.ru_maxrss * 1024 / 1e6 : NAN;
}

/* In a process of its own, and with the scene's source mesh counted. */
static double peak_megabytes(const engine *subject) {
    int ends[2];
    double peak = NAN;
    if (pipe(ends) != 0) {
        return NAN;
    }
    pid_t child = fork();
    if (child == 0) {
        peak = roll_in_largest_bowl(subject);
        _exit(write(ends[1], &peak, sizeof peak) != sizeof peak);
    }
    close(ends[1]);
    bool heard = read(ends[0], &peak, sizeof peak) == sizeof peak;
    close(ends[0]);
    return child > 0 && waitpid(child, NULL, 0) == child && heard ? peak : NAN;
}

bool bench_memory(int engines) {
    double ours = peak_megabytes(&trundle_engine);
    double peer = engines > 1 ? peak_megabytes(&bullet_engine) : NAN;
    return print_row((row){"Peak memory, 2M bowl", " MB", ours, peer, AT_MOST, 1000, 0});
}
