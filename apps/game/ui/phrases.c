/* Temporary text: it is written round a ring that is far larger than any frame's words. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "ui/translate.h"

enum {
    PHRASE_SIZE = 2048, /* a longer one is cut */
    RING_SIZE = 128 * PHRASE_SIZE
};

static char ring[RING_SIZE];
static size_t used;

static char *start_phrase(void) {
    used = used + PHRASE_SIZE > RING_SIZE ? 0 : used;
    return ring + used;
}

static const char *end_phrase(const char *phrase) {
    used += strlen(phrase) + 1;
    return phrase;
}

const char *format_text(const char *format, ...) {
    char *phrase = start_phrase();
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(phrase, PHRASE_SIZE, format, arguments) < 0) {
        *phrase = '\0';
    }
    va_end(arguments);
    return end_phrase(phrase);
}

/* The name and value of the placeholder that starts at `at`, or NULL. */
static const char *const *placeholder_at(const char *at, const char *const *pair) {
    for (; *at == '{' && pair[0] && pair[1]; pair += 2) {
        size_t length = strlen(*pair);
        if (strncmp(at + 1, *pair, length) == 0 && at[length + 1] == '}') {
            return pair;
        }
    }
    return NULL;
}

const char *fill_placeholders(const char *text, const char *const *names_and_values) {
    char *phrase = start_phrase();
    size_t length = 0;
    while (*text && length < PHRASE_SIZE - 1) {
        const char *const *pair = placeholder_at(text, names_and_values);
        size_t added = pair ? strnlen(pair[1], PHRASE_SIZE - 1 - length) : 1;
        memmove(phrase + length, pair ? pair[1] : text, added);
        length += added;
        text += pair ? strlen(*pair) + 2 : 1;
    }
    phrase[length] = '\0';
    return end_phrase(phrase);
}

const char *format_time(uint64_t milliseconds) {
    unsigned long long minutes = milliseconds / 60000;
    unsigned seconds = (unsigned)(milliseconds / 1000 % 60);
    unsigned rest = (unsigned)(milliseconds % 1000);
    if (minutes >= 60) {
        return format_text("%llu:%02llu:%02u.%03u", minutes / 60, minutes % 60, seconds, rest);
    }
    return minutes > 0 ? format_text("%llu:%02u.%03u", minutes, seconds, rest)
                       : format_text("%u.%03u", seconds, rest);
}

const char *format_count(uint64_t count) {
    return format_text("%" PRIu64, count);
}

const char *format_date(int64_t seconds) {
    char text[40] = "";
    struct tm parts;
    if (localtime_r(&(time_t){(time_t)seconds}, &parts)) {
        (void)strftime(text, sizeof text, "%Y-%m-%d %H:%M", &parts);
    }
    return format_text("%s", text);
}
