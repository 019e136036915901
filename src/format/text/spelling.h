/* Finding the valid name that a misspelt one was meant to be. */
#ifndef TR_FORMAT_TEXT_SPELLING_H
#define TR_FORMAT_TEXT_SPELLING_H

#include <stdbool.h>
#include <stddef.h>

/* Start with only `written` set, then offer each valid name. */
typedef struct tr_spelling {
    const char *written;
    const char *nearest; /* NULL while none is near enough to be a likely slip */
    size_t distance;
} tr_spelling;

/* True if `name` is the nearest so far. */
bool tr_spelling_offer(tr_spelling *spelling, const char *name);

/* Adds `count` names to those `compared`. False once a flood of mistakes would make that slow. */
bool tr_may_suggest(size_t *compared, size_t count);

/* The nearest of a list that ends with NULL. */
const char *tr_nearest_of(const char *written, const char *const *names);

typedef struct tr_hint {
    char text[300];
} tr_hint;

/* The end of a message, `; did you mean "name"?`, or nothing for NULL. */
tr_hint tr_did_you_mean(const char *nearest);
/* Another end, for when none is near: all of a list that ends with NULL. */
tr_hint tr_list_choices(const char *const *names);
/* The nearest of a list that ends with NULL, or else all of it. */
tr_hint tr_suggest_choice(const char *written, const char *const *names);

#endif
