#include "server/log.h"

#include <string.h>
#include <time.h>

#include "common/terminal.h"

void log_line(const char *format, ...) {
    char line[1024];
    char date[DATE_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (size_t length = strlen(line); length > 0 && line[length - 1] == '\n'; length--) {
        line[length - 1] = '\0';
    }
    flockfile(stderr);
    fprintf(stderr, "%s ", date_text(date, time(NULL)));
    print_escaped(stderr, line);
    fputc('\n', stderr);
    funlockfile(stderr);
}

const char *date_text(char text[DATE_TEXT_SIZE], int64_t seconds) {
    time_t moment = (time_t)seconds;
    struct tm parts = {0};
    gmtime_r(&moment, &parts);
    strftime(text, DATE_TEXT_SIZE, "%Y-%m-%dT%H:%M:%SZ", &parts);
    return text;
}
