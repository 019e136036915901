#include "server/pages/html.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include "base/bytes.h"
#include "net/boards/http.h"

enum {
    WORD_SIZE = 48,
    MINUTE = 60,
    HOUR = 60 * MINUTE,
    DAY = 24 * HOUR
};

static void write_escaped(tr_list *output, const char *text) {
    for (; *text; text++) {
        if (strchr("<>&\"'", *text)) {
            char code[8];
            tr_write_bytes(output, code, (size_t)snprintf(code, sizeof code, "&#%d;", *text));
        } else {
            tr_write_bytes(output, text, 1);
        }
    }
}

static void write_for_query(tr_list *output, const char *text) {
    for (; *text; text++) {
        char code[sizeof "%00"] = "";
        tr_append_escaped(code, sizeof code, (char[]){*text, '\0'});
        tr_write_bytes(output, code, strlen(code));
    }
}

static void spell_count(char *text, int64_t number) {
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%" PRId64, number);
    for (int index = 0; index < length; index++) {
        if (index > (number < 0) && (length - index) % 3 == 0) {
            *text++ = ',';
        }
        *text++ = digits[index];
    }
    *text = '\0';
}

static void spell_span(char *text, int64_t seconds) {
    int64_t unit = seconds >= 2 * (int64_t)HOUR ? HOUR : MINUTE;
    unit = seconds >= 2 * (int64_t)DAY ? DAY : unit;
    const char *name = unit == HOUR ? "hour" : "minute";
    int64_t count = seconds < unit ? 1 : (seconds + unit / 2) / unit;
    snprintf(text, WORD_SIZE, "%" PRId64 " %s%s", count, unit == DAY ? "day" : name,
             count == 1 ? "" : "s");
}

static void spell_date(char *text, int64_t seconds, bool with_clock) {
    time_t moment = (time_t)seconds;
    struct tm parts = {0};
    gmtime_r(&moment, &parts);
    size_t used = (size_t)snprintf(text, WORD_SIZE, "%d ", parts.tm_mday);
    strftime(text + used, WORD_SIZE - used, with_clock ? "%b %Y, %H:%M UTC" : "%b %Y", &parts);
}

static void spell_number(char *text, int64_t number, const char *form) {
    if (strcmp(form, "count") == 0) {
        spell_count(text, number);
    } else if (strcmp(form, "s") == 0) {
        snprintf(text, WORD_SIZE, "%s", number == 1 ? "" : "s");
    } else if (strcmp(form, "time") == 0) {
        snprintf(text, WORD_SIZE, "%" PRId64 ":%02d.%03d", number / 60000,
                 (int)(number / 1000 % 60), (int)(number % 1000));
    } else if (strcmp(form, "span") == 0) {
        spell_span(text, number);
    } else if (strcmp(form, "day") == 0 || strcmp(form, "moment") == 0) {
        spell_date(text, number, *form == 'm');
    } else {
        snprintf(text, WORD_SIZE, "%" PRId64, number);
    }
}

static void fill_hole(tr_list *output, const json_t *values, const char *key, const char *form) {
    char spelled[WORD_SIZE];
    const char *text = text_of(values, key);
    if (json_is_integer(json_object_get(values, key))) {
        spell_number(spelled, number_of(values, key), form);
        text = spelled;
    } else if (strcmp(form, "short") == 0 || strcmp(form, "hue") == 0) {
        snprintf(spelled, sizeof spelled, "%.*s", *form == 's' ? 6 : 1, text);
        text = spelled;
    }
    (strcmp(form, "url") == 0 ? write_for_query : write_escaped)(output, text);
}

void html_fill(tr_list *output, const json_t *values, const char *markup) {
    while (*markup) {
        size_t length = strcspn(markup, *markup == '{' ? "}" : "{");
        if (*markup == '{') {
            char hole[WORD_SIZE];
            snprintf(hole, sizeof hole, "%.*s", (int)length - 1, markup + 1);
            char *form = hole;
            const char *key = strsep(&form, "|");
            fill_hole(output, values, key, form ? form : "");
            length += markup[length] == '}';
        } else {
            tr_write_bytes(output, markup, length);
        }
        markup += length;
    }
}
