#include "format/text_inputs.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <trundle/real.h>

#include "base/report.h"
#include "format/text/encoding.h"
#include "format/text/number.h"
#include "replay/outcome.h"

enum {
    FILE_LIMIT = 1 << 30, /* bytes */
    WORD_SIZE = 80
};

/* The names of bits, from the lowest, and of modes. */
static const char *const button_names[] = {"respawn", "join", "drop", NULL};
static const char *const rule_names[] = {"no_timer", NULL};
static const char *const mode_names[] = {"attempt", "race", "hunt", NULL};

typedef struct parser {
    tr_text_inputs *result;
    const char *file;
    tr_report *report;
    const char *next;
    unsigned line;
    char word[WORD_SIZE]; /* the one in hand; empty at the end of a line */
} parser;

/* Pasted text brings no-break spaces, and files joined with cat bring byte order marks. */
static size_t separator_length(const char *text) {
    if (*text && strchr(" \t\r\f\v\x1A", *text)) {
        return 1;
    }
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) {
        return 3;
    }
    return strncmp(text, "\xC2\xA0", 2) == 0 ? 2 : 0;
}

static bool ends_line(char character) {
    return !character || character == '\n' || character == '#';
}

/* A bar is a word by itself. One too long to keep ends in dots, so that it matches nothing. */
static void advance(parser *self) {
    while (separator_length(self->next)) {
        self->next += separator_length(self->next);
    }
    size_t length = *self->next == '|';
    while (*self->next != '|' && !ends_line(self->next[length]) && self->next[length] != '|' &&
           !separator_length(self->next + length)) {
        length++;
    }
    size_t kept = length < WORD_SIZE - sizeof "..." ? length : WORD_SIZE - sizeof "...";
    memcpy(self->word, self->next, kept);
    memcpy(self->word + kept, "...", sizeof "...");
    self->word[kept < length ? kept + 3 : kept] = '\0';
    self->next += length;
}

static bool expect(parser *self, bool found, const char *wanted) {
    if (!found) {
        char where[32];
        const char *quote = *self->word ? "\"" : "";
        snprintf(where, sizeof where, "line %u", self->line);
        tr_report_add(self->report, TR_ERROR, "bad_inputs", self->file, where,
                      "expected %s, but found %s%s%s", wanted, quote,
                      *self->word ? self->word : "the end of the line", quote);
    }
    return found;
}

static bool take_word(parser *self, const char *word) {
    bool found = tr_equal_ignoring_case(self->word, word);
    if (found) {
        advance(self);
    }
    return found;
}

/* Its place in the list, or -1. */
static int take_name(parser *self, const char *const *names) {
    for (int index = 0; names[index]; index++) {
        if (take_word(self, names[index])) {
            return index;
        }
    }
    return -1;
}

static bool word_number(const parser *self, double low, double high, double *value) {
    bool typeset_minus = strncmp(self->word, "\xE2\x88\x92", 3) == 0;
    const char *text = self->word + (typeset_minus ? 3 : 0);
    if (!tr_parse_number(&text, value) || *text) {
        return false;
    }
    *value = typeset_minus ? -*value : *value;
    return *value >= low && *value <= high;
}

static bool take_count(parser *self, uint32_t low, uint32_t high, uint32_t *count) {
    double value = 0;
    if (!word_number(self, low, high, &value) || value != floor(value)) {
        return false;
    }
    *count = (uint32_t)value;
    advance(self);
    return true;
}

static bool take_axis(parser *self, int8_t *axis) {
    const double limit = 1.000001; /* a script's own rounding can carry it past 1 */
    double value = 0;
    if (!word_number(self, -limit, limit, &value)) {
        return false;
    }
    /* In integers, so that every machine rounds alike. */
    int64_t scaled = tr_fixed_from_double(value).raw * TR_STICK_FULL;
    *axis = (int8_t)((scaled + (scaled < 0 ? -TR_FIXED_ONE : TR_FIXED_ONE) / 2) / TR_FIXED_ONE);
    advance(self);
    return true;
}

static bool parse_player(parser *self, tr_input *input) {
    if (!expect(self, take_axis(self, &input->x), "X, a number from -1 to 1") ||
        !expect(self, take_axis(self, &input->y), "Y, a number from -1 to 1")) {
        return false;
    }
    for (int bit = take_name(self, button_names); bit >= 0; bit = take_name(self, button_names)) {
        input->buttons |= (uint8_t)(1 << bit);
    }
    return true;
}

static bool parse_hold(parser *self) {
    tr_text_inputs *result = self->result;
    uint32_t start = tr_text_inputs_length(result);
    uint32_t ticks = 0;
    if (!expect(self, take_count(self, 0, TR_MAX_TICKS - start, &ticks),
                "TICKS, a whole number (at most 1000000000 in all)")) {
        return false;
    }
    uint8_t players = tr_player_count(result->options);
    tr_input *row = tr_list_grow(&result->inputs, players, sizeof *row);
    uint32_t *end = TR_LIST_ADD(&result->ends, uint32_t);
    if (!row || !end) {
        tr_report_no_memory(self->report, self->file);
        return false;
    }
    *end = start + ticks;
    bool sound = parse_player(self, row);
    for (uint8_t player = 1; sound && player < players && take_word(self, "|"); player++) {
        sound = parse_player(self, row + player);
    }
    return sound;
}

static bool parse_option(parser *self, tr_options *options) {
    uint32_t number = 1;
    if (take_word(self, "players")) {
        bool found = take_count(self, tr_player_count(*options), TR_MAX_PLAYERS, &number);
        options->players = found ? (uint8_t)number : options->players;
        return expect(self, found, "a number of players from 1 to 8, given once");
    }
    if (take_word(self, "absent")) {
        bool found = take_count(self, 1, tr_player_count(*options), &number);
        options->absent |= (uint8_t)(1U << (number - 1));
        return expect(self, found, "a player's number, from 1 to that on the players line above");
    }
    if (take_word(self, "mode")) {
        int mode = take_name(self, mode_names);
        options->mode = (uint8_t)mode;
        return expect(self, mode >= 0, "attempt, race or hunt");
    }
    if (take_word(self, "rule")) {
        int bit = take_name(self, rule_names);
        options->rules |= bit < 0 ? 0 : 1U << bit;
        return expect(self, bit >= 0, "no_timer");
    }
    return parse_hold(self);
}

static bool parse_line(parser *self) {
    advance(self);
    if (!*self->word) {
        return true;
    }
    bool started = self->result->ends.count > 0;
    return (started ? parse_hold(self) : parse_option(self, &self->result->options)) &&
           expect(self, !*self->word, "the end of the line");
}

bool tr_text_inputs_parse(tr_text_inputs *result, const char *text, const char *file,
                          tr_report *report) {
    parser self = {.result = result, .file = file, .report = report, .next = text};
    bool sound = true;
    while (*self.next && !result->ends.failed && !result->inputs.failed) {
        self.line++;
        sound &= parse_line(&self);
        self.next += strcspn(self.next, "\n");
        self.next += *self.next == '\n';
    }
    return sound;
}

bool tr_text_inputs_read(tr_text_inputs *result, const char *path, tr_report *report) {
    tr_file file = tr_file_read_text(path, FILE_LIMIT, report);
    bool sound = file.bytes && tr_text_inputs_parse(result, file.bytes, path, report);
    if (sound && result->ends.count == 0) {
        tr_report_add(report, TR_WARNING, "no_inputs", path, NULL,
                      "it has no line of TICKS X Y, so the stick stays centred");
    }
    free(file.bytes);
    return sound;
}

void tr_text_inputs_release(tr_text_inputs *script) {
    tr_list_release(&script->ends);
    tr_list_release(&script->inputs);
}

uint32_t tr_text_inputs_length(const tr_text_inputs *script) {
    const uint32_t *ends = script->ends.items;
    return script->ends.count ? ends[script->ends.count - 1] : 0;
}

const tr_input *tr_text_inputs_at(const tr_text_inputs *script, uint32_t tick) {
    static const tr_input centred[TR_MAX_PLAYERS];
    if (tick >= tr_text_inputs_length(script)) {
        return centred;
    }
    const uint32_t *ends = script->ends.items;
    size_t low = 0;
    for (size_t high = script->ends.count - 1; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (ends[middle] <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return (const tr_input *)script->inputs.items + low * tr_player_count(script->options);
}

static void write_bits(FILE *stream, uint32_t bits, const char *const *names, const char *before,
                       const char *after) {
    for (int bit = 0; names[bit]; bit++) {
        if (bits >> bit & 1) {
            fprintf(stream, "%s%s%s", before, names[bit], after);
        }
    }
}

static void write_options(FILE *stream, tr_options options) {
    if (options.players > 1) {
        fprintf(stream, "players %d\n", options.players);
    }
    for (int player = 0; player < options.players; player++) {
        if (options.absent >> player & 1) {
            fprintf(stream, "absent %d\n", player + 1);
        }
    }
    if (options.mode != TR_MODE_ATTEMPT) {
        fprintf(stream, "mode %s\n",
                options.mode < TR_MODE_COUNT ? mode_names[options.mode] : "unknown");
    }
    write_bits(stream, options.rules, rule_names, "rule ", "\n");
}

/* Four decimals tell all the stick's positions apart. Not %f, which follows the locale. */
static void write_axis(FILE *stream, int axis) {
    int size = abs(axis);
    const char *sign = axis < 0 ? "-" : "";
    if (size == 0 || size >= TR_STICK_FULL) {
        fprintf(stream, " %s%d", sign, size != 0);
    } else {
        fprintf(stream, " %s0.%04d", sign, (size * 10000 + TR_STICK_FULL / 2) / TR_STICK_FULL);
    }
}

void tr_text_inputs_write(FILE *stream, const tr_replay *replay) {
    const tr_replay_facts *facts = tr_replay_get_facts(replay);
    size_t players = facts->options.players;
    write_options(stream, facts->options);
    for (uint32_t start = 0, end = 0; start < facts->ticks; start = end) {
        const tr_input *row = tr_replay_inputs(replay, start);
        while (end < facts->ticks &&
               memcmp(row, tr_replay_inputs(replay, end), players * sizeof *row) == 0) {
            end++;
        }
        fprintf(stream, "%u", (unsigned)(end - start));
        for (size_t player = 0; player < players; player++) {
            fputs(player ? " |" : "", stream);
            write_axis(stream, row[player].x);
            write_axis(stream, row[player].y);
            write_bits(stream, row[player].buttons, button_names, " ", "");
        }
        fputc('\n', stream);
    }
}
