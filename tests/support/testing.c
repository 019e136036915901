#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

void check_between(double actual, double low, double high, const char *text, const char *file,
                   int line) {
    if (!(actual >= low && actual <= high)) {
        print_error("%s is %.12g, not from %.12g to %.12g\n", text, actual, low, high);
        _fail(file, line);
    }
}

void check_vector(tr_vector actual, const double expected[3], double tolerance, const char *text,
                  const char *file, int line) {
    double parts[3] = {tr_fixed_to_double(actual.x), tr_fixed_to_double(actual.y),
                       tr_fixed_to_double(actual.z)};
    for (int axis = 0; axis < 3; axis++) {
        if (!(fabs(parts[axis] - expected[axis]) <= tolerance)) {
            print_error("%s is (%.9g, %.9g, %.9g), not within %g of (%.9g, %.9g, %.9g)\n", text,
                        parts[0], parts[1], parts[2], tolerance, expected[0], expected[1],
                        expected[2]);
            _fail(file, line);
        }
    }
}

const tr_problem *find_problem(const tr_report *report, const char *id) {
    for (size_t index = 0; index < tr_report_count(report); index++) {
        if (strcmp(tr_report_problem(report, index)->id, id) == 0) {
            return tr_report_problem(report, index);
        }
    }
    return NULL;
}

void print_problems(const tr_report *report) {
    for (size_t index = 0; index < tr_report_count(report); index++) {
        const tr_problem *problem = tr_report_problem(report, index);
        print_error("%s: %s: %s [%s]\n", problem->file, problem->where, problem->message,
                    problem->id);
    }
}

/* A counter passed through rounds of multiplying and folding. */
uint64_t random_bits(uint64_t *seed) {
    *seed += 0x9E3779B97F4A7C15;
    uint64_t bits = *seed;
    for (int round = 0; round < 3; round++) {
        bits = (bits ^ bits >> 31) * 0xD1342543DE82EF95;
    }
    return bits ^ bits >> 32;
}

uint32_t random_below(uint64_t *seed, uint32_t count) {
    return (uint32_t)(random_bits(seed) % count);
}

double random_between(uint64_t *seed, double low, double high) {
    return low + (high - low) * ldexp((double)(random_bits(seed) >> 11), -53);
}

uint32_t case_count(uint32_t sample, uint32_t full) {
    return getenv("TRUNDLE_SOAK") ? full : sample;
}
