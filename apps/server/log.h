/* The log is standard error: a line for each event, after its time in UTC. */
#ifndef APPS_SERVER_LOG_H
#define APPS_SERVER_LOG_H

#include <stdint.h>

#include "base/report.h"

enum {
    DATE_TEXT_SIZE = 32
};

/* Control characters are escaped, so outside text cannot forge a line. */
void log_line(const char *format, ...) TR_PRINTF(1, 2);

/* Unix seconds as "2030-01-31T18:00:00Z". Returns `text`. */
const char *date_text(char text[DATE_TEXT_SIZE], int64_t seconds);

#endif
