#include "cli/options.h"

#include <ctype.h>
#include <stdlib.h>

#include "format/text/encoding.h"
#include "format/text/number.h"
#include "format/text/spelling.h"

bool option_number(invocation *call, const char *name, uint32_t low, uint32_t high,
                   uint32_t *value) {
    const char *text = option_text(call, name);
    if (!text) {
        return true;
    }
    uint64_t number = 0;
    const char *digit = text;
    for (; *digit >= '0' && *digit <= '9' && number <= high; digit++) {
        number = 10 * number + (uint64_t)(*digit - '0');
    }
    if (*digit || number < low || number > high) {
        usage_error(call, "%s takes a whole number from %u to %u, not \"%s\"", name, low, high,
                    text);
        return false;
    }
    *value = (uint32_t)number;
    return true;
}

bool option_seconds(invocation *call, int longest, double *seconds) {
    const char *text = option_text(call, "--seconds");
    const char *rest = text;
    if (text &&
        (!tr_parse_number(&rest, seconds) || *rest || *seconds <= 0 || *seconds > longest)) {
        usage_error(call, "--seconds takes a number over 0 and up to %d, not \"%s\"", longest,
                    text);
        return false;
    }
    return true;
}

bool option_choice(invocation *call, const char *name, const char *const *words, uint32_t *chosen) {
    const char *text = option_text(call, name);
    for (uint32_t index = 0; text && words[index]; index++) {
        if (tr_equal_ignoring_case(text, words[index])) {
            *chosen = index;
            return true;
        }
    }
    if (text) {
        usage_error(call, "%s cannot be \"%s\"%s", name, text, tr_suggest_choice(text, words).text);
    }
    return !text;
}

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
