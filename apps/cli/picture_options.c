#include "cli/picture_options.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Moves past the number. 0 unless it is a valid side. */
static int read_side(const char **text, int low, int high) {
    char *end = NULL;
    if (!isdigit((unsigned char)**text)) {
        return 0;
    }
    long side = strtol(*text, &end, 10);
    *text = end;
    return side >= low && side <= high ? (int)side : 0;
}

bool option_sides(invocation *call, const char *example, int low, int high, int *width,
                  int *height) {
    const char *text = option_text(call, "--size");
    if (!text) {
        return true;
    }
    const char *rest = text;
    *width = read_side(&rest, low, high);
    if (*width && tolower((unsigned char)*rest++) == 'x') {
        *height = read_side(&rest, low, high);
        if (*height && !*rest) {
            return true;
        }
    }
    usage_error(call, "--size takes WxH, such as %s, with sides from %d to %d, not \"%s\"", example,
                low, high, text);
    return false;
}

bool option_size(invocation *call, int *width, int *height) {
    return option_sides(call, "1280x720", 1, TR_IMAGE_MAX_SIDE, width, height);
}

bool option_quality(invocation *call, quality *wanted) {
    const char *text = option_text(call, "--quality");
    static const char *const names[] = {
        [QUALITY_LOW] = "low", [QUALITY_MEDIUM] = "medium", [QUALITY_HIGH] = "high"};
    for (int level = QUALITY_LOW; text && level <= QUALITY_HIGH; level++) {
        if (strcmp(text, names[level]) == 0) {
            *wanted = (quality)level;
            return true;
        }
    }
    if (text) {
        usage_error(call, "--quality takes low, medium or high, not \"%s\"", text);
    }
    return !text;
}
