/* cmocka, and the checks and seeded random numbers that all tests share. */
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <trundle/real.h>
#include <trundle/report.h>

#define TEST(name) static void name(void **unused __attribute__((unused)))

#define assert_near(actual, expected, tolerance)                                                   \
    check_between(actual, (expected) - (tolerance), (expected) + (tolerance), #actual, __FILE__,   \
                  __LINE__)
#define assert_between(actual, low, high)                                                          \
    check_between(actual, low, high, #actual, __FILE__, __LINE__)
#define assert_fixed(actual, expected, tolerance)                                                  \
    assert_near(tr_fixed_to_double(actual), expected, tolerance)
#define assert_vector(actual, x, y, z, tolerance)                                                  \
    check_vector(actual, (double[]){x, y, z}, tolerance, #actual, __FILE__, __LINE__)

void check_between(double actual, double low, double high, const char *text, const char *file,
                   int line);
void check_vector(tr_vector actual, const double expected[3], double tolerance, const char *text,
                  const char *file, int line);

/* The first problem with that id, or NULL. */
const tr_problem *find_problem(const tr_report *report, const char *id);
void print_problems(const tr_report *report);

/* A seeded stream: any number starts one. */
uint64_t random_bits(uint64_t *seed);
uint32_t random_below(uint64_t *seed, uint32_t count);
double random_between(uint64_t *seed, double low, double high);

/* `full` under `./dev soak`, which sets TRUNDLE_SOAK; otherwise `sample`. */
uint32_t case_count(uint32_t sample, uint32_t full);

#endif
