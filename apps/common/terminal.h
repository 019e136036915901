/* Printing for people. Text that came from a file may hold control characters, which a terminal
 * would obey, and bytes that are not UTF-8, so it is escaped first. */
#ifndef APPS_COMMON_TERMINAL_H
#define APPS_COMMON_TERMINAL_H

#include <stdio.h>
#include <trundle/report.h>

/* Control characters and invalid bytes come out as \xNN. */
void print_escaped(FILE *stream, const char *text);
/* The program's own words, and then outside text, escaped, to the end of the line. */
void print_line(FILE *stream, const char *lead, const char *text);

/* A line a problem: "FILE: WHERE: error: MESSAGE [ID]". */
void print_report(FILE *stream, const tr_report *report);

#endif
