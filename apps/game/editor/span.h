/* Where each value of a source lies in its text, for its reading and its editing halves. */
#ifndef GAME_EDITOR_SPAN_H
#define GAME_EDITOR_SPAN_H

#include "editor/source.h"

#define JSON_SPACES " \t\r\n"

typedef struct span {
    size_t lead; /* the start of its key, or else its own */
    size_t start, end;
    spot holder, first, last, previous, next;
} span;

static inline span span_at(const source *self, spot at) {
    return at && at <= self->spans.count ? ((const span *)self->spans.items)[at - 1] : (span){0};
}

/* Finds every span anew. */
void source_index(source *self);
const char *source_slice(source *self, size_t start, size_t end);

#endif
