#include "cli/progress.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/terminal.h"

enum {
    BAR_WIDTH = 25
};

#define CLEAR_LINE "\r\033[K"
/* A line that wrapped could not be redrawn. */
#define WRAPPING_OFF "\033[?7l"
#define WRAPPING_ON "\033[?7h"

bool has_progress_bar(void) {
    const char *kind = getenv("TERM");
    return isatty(STDERR_FILENO) && kind && strcmp(kind, "dumb") != 0;
}

void show_progress(uint32_t done, uint32_t total, const char *name) {
    bool bar = has_progress_bar();
    if (bar) {
        char cells[BAR_WIDTH + 1] = "";
        memset(cells, '#', (size_t)((uint64_t)done * BAR_WIDTH / total));
        fprintf(stderr, CLEAR_LINE WRAPPING_OFF "[%-*s] ", BAR_WIDTH, cells);
    }
    fprintf(stderr, "%" PRIu32 "/%" PRIu32 " ", done + 1, total);
    print_escaped(stderr, name);
    fputs(bar ? WRAPPING_ON : "\n", stderr);
}

void end_progress(void) {
    if (has_progress_bar()) {
        fputs(CLEAR_LINE, stderr);
    }
}
