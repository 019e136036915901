/* Finding and reading values. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "editor/span.h"
#include "format/text/number.h"
#include "format/write/naming.h"

static size_t past_mark(const char *text) {
    return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

static size_t past_token(const char *text, size_t at) {
    if (text[at] != '"') {
        return at + strcspn(text + at, ",]}" JSON_SPACES);
    }
    for (at++; text[at] != '"'; at++) {
        at += text[at] == '\\';
    }
    return at + 1;
}

/* Notes the value or member at `at`, and returns where to read on. */
static size_t index_value(source *self, size_t at, spot *open) {
    const char *text = self->text;
    span made = {.lead = at, .holder = *open, .previous = span_at(self, *open).last};
    if (source_kind(self, *open) == '{') {
        at = past_token(text, at);
        at += strspn(text + at, ":" JSON_SPACES);
    }
    bool holds = text[at] == '{' || text[at] == '[';
    made.start = at;
    made.end = holds ? at + 1 : past_token(text, at);
    if (TR_LIST_ADD(&self->spans, span)) {
        span *all = self->spans.items;
        spot added = (spot)self->spans.count;
        all[added - 1] = made;
        if (*open) {
            *(made.previous ? &all[made.previous - 1].next : &all[*open - 1].first) = added;
            all[*open - 1].last = added;
        }
        *open = holds ? added : *open;
    }
    return made.end;
}

void source_index(source *self) {
    size_t at = past_mark(self->text);
    spot open = 0;
    self->spans.count = 0;
    do {
        at += strspn(self->text + at, "," JSON_SPACES);
        if (open && (self->text[at] == '}' || self->text[at] == ']')) {
            ((span *)self->spans.items)[open - 1].end = ++at;
            open = span_at(self, open).holder;
        } else {
            at = index_value(self, at, &open);
        }
    } while (open && !self->spans.failed);
    self->spans.count = self->spans.failed ? 0 : self->spans.count;
}

bool source_open(source *self, const char *text) {
    json_t *parsed = json_loads(text + past_mark(text), JSON_DECODE_INT_AS_REAL, NULL);
    *self = (source){.text = json_is_object(parsed) ? strdup(text) : NULL, .size = strlen(text)};
    json_decref(parsed);
    if (self->text) {
        source_index(self);
    }
    return self->spans.count > 0;
}

void source_close(source *self) {
    free(self->text);
    tr_list_release(&self->spans);
    tr_arena_release(&self->scratch);
    *self = (source){0};
}

char source_kind(const source *self, spot at) {
    span it = span_at(self, at);
    return *(it.end ? self->text + it.start : "");
}

spot source_first(const source *self, spot holder) {
    return span_at(self, holder).first;
}

spot source_next(const source *self, spot at) {
    return span_at(self, at).next;
}

spot source_item(const source *self, spot holder, size_t index) {
    spot at = source_first(self, holder);
    for (; at && index > 0; index--) {
        at = source_next(self, at);
    }
    return at;
}

size_t source_count(const source *self, spot holder) {
    size_t count = 0;
    for (spot at = source_first(self, holder); at; at = source_next(self, at)) {
        count++;
    }
    return count;
}

const char *source_slice(source *self, size_t start, size_t end) {
    return tr_print(&self->scratch, "%.*s", (int)(end - start), self->text + start);
}

static const char *unquote(source *self, size_t start) {
    size_t end = past_token(self->text, start);
    if (!memchr(self->text + start, '\\', end - start)) {
        return source_slice(self, start + 1, end - 1);
    }
    json_t *parsed = json_loadb(self->text + start, end - start, JSON_DECODE_ANY, NULL);
    const char *text = tr_print(&self->scratch, "%s", parsed ? json_string_value(parsed) : "");
    json_decref(parsed);
    return text;
}

const char *source_key(source *self, spot at) {
    span it = span_at(self, at);
    return it.lead < it.start ? unquote(self, it.lead) : "";
}

static bool has_key(source *self, spot at, const char *key, size_t length) {
    size_t start = span_at(self, at).lead;
    size_t written = past_token(self->text, start) - start - 2;
    const char *name = self->text + start + 1;
    if (memchr(name, '\\', written)) {
        name = source_key(self, at);
        written = strlen(name);
    }
    return written == length && memcmp(name, key, length) == 0;
}

static spot member(source *self, spot object, const char *key, size_t length) {
    spot at = source_kind(self, object) == '{' ? source_first(self, object) : 0;
    while (at && !has_key(self, at, key, length)) {
        at = source_next(self, at);
    }
    return at;
}

spot source_member(source *self, spot object, const char *key) {
    return member(self, object, key, strlen(key));
}

spot source_find(source *self, spot from, const char *path) {
    while (from && *path) {
        size_t length = strcspn(path, ".");
        bool indexed = source_kind(self, from) == '[' && *path >= '0' && *path <= '9';
        from = indexed ? source_item(self, from, strtoul(path, NULL, 10))
                       : member(self, from, path, length);
        path += length + (path[length] == '.');
    }
    return from;
}

spot source_given(source *self, spot from, const char *path) {
    spot at = source_find(self, from, path);
    return source_kind(self, at) == 'n' ? 0 : at;
}

const char *source_string(source *self, spot at) {
    return source_kind(self, at) == '"' ? unquote(self, span_at(self, at).start) : "";
}

const char *source_word(source *self, spot from, const char *path) {
    return source_string(self, source_find(self, from, path));
}

double source_number(const source *self, spot at, double fallback) {
    const char *text = self->text + span_at(self, at).start;
    double value = 0;
    return at && tr_parse_number(&text, &value) ? value : fallback;
}

const char *source_excerpt(source *self, spot at) {
    return source_slice(self, span_at(self, at).start, span_at(self, at).end);
}
