/* The golden runs: every folder in tests/golden/stages, in the order of their names. */
#ifndef TESTS_GOLDEN_CATALOGUE_H
#define TESTS_GOLDEN_CATALOGUE_H

#include "format/files/file.h"
#include "format/load.h"

typedef struct golden_run {
    const char *name;
    const char *folder;
    tr_loaded loaded;
    tr_file replay;
} golden_run;

/* Loads each and visits it. Returns how many there are, or 0, after printing why, if any has an
 * error or a warning. */
size_t visit_golden_runs(void (*visit)(const golden_run *run, void *context), void *context);

#endif
