/* The rows that ask where the ball ends up. */
#include "scenes/trials.h"
#include "sections.h"
#include "table.h"

#include <math.h>
#include <stdio.h>

enum {
    RETIMINGS = 4
};

typedef struct tally {
    double escapes, stops, worst;
} tally;

static double slowest(const trial_result *result) {
    double worst = 0;
    for (int tick = 0; tick < CONTAINMENT_TICKS; tick++) {
        worst = fmax(worst, result->seconds[tick]);
    }
    return worst;
}

/* A tick may look slow only because the system paused it. A trial repeats exactly, so one that
 * would set a record is run again, and each tick keeps its least time. */
static tally run_trials(const engine *subject, const containment *kind) {
    tally total = {0};
    for (uint32_t trial = 0; trial < CONTAINMENT_TRIALS; trial++) {
        trial_result result = run_containment(subject, kind, trial);
        for (int again = 0; again < RETIMINGS && slowest(&result) > total.worst; again++) {
            trial_result repeat = run_containment(subject, kind, trial);
            for (int tick = 0; tick < CONTAINMENT_TICKS; tick++) {
                result.seconds[tick] = fmin(result.seconds[tick], repeat.seconds[tick]);
            }
        }
        total.escapes += result.escaped;
        total.stops += result.stopped;
        total.worst = fmax(total.worst, slowest(&result));
    }
    return total;
}

bool bench_containment(int engines) {
    bool met = true;
    char name[80];
    tally tallies[CONTAINMENT_COUNT][2];
    double stops = 0;
    for (int index = 0; index < CONTAINMENT_COUNT; index++) {
        tally *pair = tallies[index];
        pair[0] = run_trials(&trundle_engine, &containments[index]);
        pair[1] =
            engines > 1 ? run_trials(&bullet_engine, &containments[index]) : (tally){NAN, NAN, NAN};
        stops += pair[0].stops;
        snprintf(name, sizeof name, "Escapes in %d, %s", CONTAINMENT_TRIALS,
                 containments[index].name);
        met &= print_row((row){name, "", pair[0].escapes, pair[1].escapes, AT_MOST, 0, 0});
    }
    met &= print_row((row){"False crushes in all of those", "", stops, NAN, AT_MOST, 0, 0});
    for (int index = 0; index < CONTAINMENT_COUNT; index++) {
        const tally *pair = tallies[index];
        snprintf(name, sizeof name, "Worst tick, %s", containments[index].name);
        met &= print_row(
            (row){name, " us", 1e6 * pair[0].worst, 1e6 * pair[1].worst, AT_MOST, 1000, 0});
    }
    return met;
}

bool bench_seams(int engines) {
    seam_result ours = run_seams(&trundle_engine);
    seam_result peer = engines > 1 ? run_seams(&bullet_engine) : (seam_result){NAN, NAN};
    bool met = print_row(
        (row){"Seams: upward kick", " mm/s", 1000 * ours.kick, 1000 * peer.kick, AT_MOST, 1, 0});
    met &= print_row(
        (row){"Seams: speed lost in 5 s", "%", 100 * ours.loss, 100 * peer.loss, AT_MOST, 0.1, 0});
    return met;
}

bool bench_lift(int engines) {
    double ours = run_lift(&trundle_engine);
    double peer = engines > 1 ? run_lift(&bullet_engine) : NAN;
    return print_row(
        (row){"Gap to a lift over 60 s", " mm", 1000 * ours, 1000 * peer, AT_MOST, 10, 0});
}
