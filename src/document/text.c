#include "document/text.h"

#include <stdbool.h>
#include <string.h>

static char fold(char letter) {
    if (letter == '_') {
        return '-';
    }
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/* Compares two tags up to the first of `ends` in each. */
static bool same_until(const char *a, const char *b, const char *ends) {
    size_t length = strcspn(a, ends);
    if (length != strcspn(b, ends)) {
        return false;
    }
    for (size_t index = 0; index < length; index++) {
        if (fold(a[index]) != fold(b[index])) {
            return false;
        }
    }
    return true;
}

static bool is_bare(const char *tag) {
    return !strpbrk(tag, "-_");
}

static int suitability(const char *tag, const char *wanted) {
    if (!tag[0]) {
        return 3;
    }
    if (same_until(tag, wanted, ".@")) {
        return 6;
    }
    if (same_until(tag, wanted, "-_.@")) {
        return 4 + is_bare(tag);
    }
    return same_until(tag, "en", "-_") ? 1 + is_bare(tag) : 0;
}

const char *tr_text_choose(const tr_text *text, const char *language) {
    const char *best = "";
    int highest = -1;
    for (uint32_t index = 0; index < text->count; index++) {
        int score = suitability(text->translations[index].language, language ? language : "en");
        if (score > highest) {
            highest = score;
            best = text->translations[index].text;
        }
    }
    return best;
}

tr_text tr_text_plain(tr_arena *arena, const char *words) {
    const tr_translation *only =
        words && words[0] ? tr_arena_copy(arena, &(tr_translation){"", words}, 1, sizeof *only)
                          : NULL;
    return (tr_text){only, only != NULL};
}
