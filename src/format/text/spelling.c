#include "format/text/spelling.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "format/text/encoding.h"

enum {
    LONGEST_WORD = 64, /* characters; the rest are not compared */
    COMPARISON_LIMIT = 50000
};

typedef struct word {
    uint32_t letters[LONGEST_WORD];
    size_t length;
} word;

static word fold(const char *text) {
    word result = {0};
    while (*text && result.length < LONGEST_WORD) {
        result.letters[result.length++] = tr_fold_case(tr_next_character(&text));
    }
    return result;
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Insertions, deletions, replacements and swaps of neighbours each count one. */
static size_t edit_distance(const word *a, const word *b) {
    size_t rows[3][LONGEST_WORD + 1] = {{0}};
    for (size_t row = 0; row <= a->length; row++) {
        size_t *current = rows[row % 3];
        const size_t *above = rows[(row + 2) % 3];
        for (size_t column = 0; column <= b->length; column++) {
            if (row == 0 || column == 0) {
                current[column] = row + column;
                continue;
            }
            size_t best = above[column - 1] + (a->letters[row - 1] != b->letters[column - 1]);
            best = smaller(best, smaller(above[column], current[column - 1]) + 1);
            if (row > 1 && column > 1 && a->letters[row - 1] == b->letters[column - 2] &&
                a->letters[row - 2] == b->letters[column - 1]) {
                best = smaller(best, rows[(row + 1) % 3][column - 2] + 1);
            }
            current[column] = best;
        }
    }
    return rows[a->length % 3][b->length];
}

bool tr_spelling_offer(tr_spelling *spelling, const char *name) {
    word written = fold(spelling->written);
    word valid = fold(name);
    size_t shared = smaller(written.length, valid.length);
    size_t longer = written.length + valid.length - shared;
    size_t distance = edit_distance(&written, &valid);
    bool prefix =
        shared >= 3 && !memcmp(written.letters, valid.letters, shared * sizeof *valid.letters);
    bool likely = prefix || (distance < longer && distance <= (longer + 2) / 3);
    if (!likely || (spelling->nearest && distance >= spelling->distance)) {
        return false;
    }
    spelling->nearest = name;
    spelling->distance = distance;
    return true;
}

bool tr_may_suggest(size_t *compared, size_t count) {
    bool may = *compared < COMPARISON_LIMIT;
    *compared += may ? count : 0;
    return may;
}

const char *tr_nearest_of(const char *written, const char *const *names) {
    tr_spelling spelling = {.written = written};
    for (; *names; names++) {
        tr_spelling_offer(&spelling, *names);
    }
    return spelling.nearest;
}

tr_hint tr_did_you_mean(const char *nearest) {
    tr_hint hint = {""};
    if (nearest && snprintf(hint.text, sizeof hint.text, "; did you mean \"%s\"?", nearest) >=
                       (int)sizeof hint.text) {
        hint.text[0] = '\0';
    }
    return hint;
}

tr_hint tr_list_choices(const char *const *names) {
    tr_hint hint = {""};
    for (size_t index = 0; names[index]; index++) {
        size_t length = strlen(hint.text);
        (void)snprintf(hint.text + length, sizeof hint.text - length, "%s%s",
                       index ? ", " : "; the choices are ", names[index]);
    }
    return hint;
}

tr_hint tr_suggest_choice(const char *written, const char *const *names) {
    const char *nearest = tr_nearest_of(written, names);
    return nearest ? tr_did_you_mean(nearest) : tr_list_choices(names);
}
