/* The benchmark's output: a Markdown table, a row at a time, with each row judged by its target. */
#ifndef BENCH_TABLE_H
#define BENCH_TABLE_H

#include <stdbool.h>

/* In every row, less is better. A figure that was not measured is NAN. */
typedef struct row {
    const char *name, *unit;
    double trundle, peer;
    enum {
        NO_TARGET,
        AT_MOST,     /* `must` and `aim` are Trundle's figure */
        TIMES_BETTER /* they are the peer's over Trundle's */
    } target;
    double must, aim; /* an aim of 0 is none */
} row;

void print_heading(const char *peer);
/* False if it misses what it must reach. */
bool print_row(row line);

#endif
