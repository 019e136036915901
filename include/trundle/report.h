/* Errors are values. A call that reads outside data adds every problem it finds to a report, and
 * never prints or exits. Wherever a report is asked for, NULL discards the problems. */
#ifndef TRUNDLE_REPORT_H
#define TRUNDLE_REPORT_H

#include <stddef.h>
#include <trundle/version.h>

typedef enum tr_severity {
    TR_ERROR,
    TR_WARNING
} tr_severity;

/* The strings are UTF-8, with any other byte written as \xNN. They are never NULL, and live as long
 * as the report. */
typedef struct tr_problem {
    tr_severity severity;
    const char *id;      /* a stable name for the kind of problem, such as "out_of_range" */
    const char *file;    /* may be empty */
    const char *where;   /* a JSON path, "line 12" or "byte 40"; may be empty */
    const char *message; /* the cause, with the offending value */
} tr_problem;

typedef struct tr_report tr_report;

/* An empty report, or NULL when out of memory. One thread at a time may add to it. */
TR_API tr_report *tr_report_create(void);
/* Frees it, and with it every problem and string that it gave out. */
TR_API void tr_report_destroy(tr_report *report);

/* How many problems are listed. After 1,000 of one severity, a last one says that more follow. */
TR_API size_t tr_report_count(const tr_report *report);
/* How many errors were found, listed or not. */
TR_API size_t tr_report_error_count(const tr_report *report);
/* The problems count from 0, in the order that they were found, and belong to the report. NULL past
 * the end. */
TR_API const tr_problem *tr_report_problem(const tr_report *report, size_t index);

#endif
