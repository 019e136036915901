/* The writing side of a report. */
#ifndef TR_BASE_REPORT_H
#define TR_BASE_REPORT_H

#include <stdarg.h>
#include <trundle/report.h>

#if defined(__MINGW32__)
#define TR_PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define TR_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define TR_PRINTF(text, first)
#endif

/* The report, the file and the place may each be NULL. `id` must be a string literal. */
void tr_report_add(tr_report *report, tr_severity severity, const char *id, const char *file,
                   const char *where, const char *format, ...) TR_PRINTF(6, 7);
void tr_report_add_list(tr_report *report, tr_severity severity, const char *id, const char *file,
                        const char *where, const char *format, va_list arguments) TR_PRINTF(6, 0);
/* Forgets every problem. */
void tr_report_clear(tr_report *report);

/* Adds each problem that another report, which may be NULL, lists. */
void tr_report_append(tr_report *report, const tr_report *other);
/* Copies the problems of `from` as warnings, and destroys it. */
void tr_pass_on_warnings(tr_report *from, tr_report *to);

/* The error "out_of_memory". */
void tr_report_no_memory(tr_report *report, const char *file);

#endif
