/* Changing, adding and removing values. */
#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "editor/span.h"
#include "format/write/naming.h"
#include "format/write/numeral.h"

#define LARGEST 1e9

static const char *source_quote(source *self, const char *text) {
    json_t *string = json_string(tr_valid_text(&self->scratch, text));
    char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    const char *kept = tr_print(&self->scratch, "%s", quoted ? quoted : "\"\"");
    free(quoted);
    json_decref(string);
    return kept;
}

static double rounded(double value) {
    return round(fmax(fmin(value, LARGEST), -LARGEST) * 1e4) / 1e4 + 0.0; /* which is never -0 */
}

const char *source_numeral(source *self, double value) {
    return tr_print(&self->scratch, "%s", tr_numeral_of_double(rounded(value)).text);
}

/* Once a string could not be made, what was built from it may be no JSON, so nothing is changed. */
void source_splice(source *self, size_t start, size_t end, const char *text) {
    size_t added = strlen(text);
    size_t size = self->size - (end - start) + added;
    bool same = added == end - start && memcmp(self->text + start, text, added) == 0;
    char *changed = same || self->scratch.failed ? NULL : malloc(size + 1);
    if (changed) {
        memcpy(changed, self->text, start);
        memcpy(changed + start, text, added + 1);
        memcpy(changed + start + added, self->text + end, self->size - end + 1);
        free(self->text);
        self->text = changed;
        self->size = size;
        self->revision++;
        source_index(self);
    }
}

static void source_replace(source *self, spot at, const char *json) {
    if (source_kind(self, at)) {
        source_splice(self, span_at(self, at).start, span_at(self, at).end, json);
    }
}

static spot add_last(source *self, spot holder, const char *text) {
    span outer = span_at(self, holder);
    span last = span_at(self, outer.last);
    if (!outer.last) {
        source_splice(self, outer.start + 1, outer.start + 1, text);
        return span_at(self, holder).last;
    }
    size_t gap = last.lead;
    while (strchr(JSON_SPACES, self->text[gap - 1])) {
        gap--;
    }
    const char *spaces =
        gap < last.lead || last.previous ? source_slice(self, gap, last.lead) : " ";
    source_splice(self, last.end, last.end, tr_print(&self->scratch, ",%s%s", spaces, text));
    return span_at(self, holder).last;
}

spot source_append(source *self, spot list, const char *json) {
    return source_kind(self, list) == '[' ? add_last(self, list, json) : 0;
}

spot source_put(source *self, spot object, const char *key, const char *json) {
    spot at = source_member(self, object, key);
    if (at || source_kind(self, object) != '{') {
        source_replace(self, at, json);
        return at;
    }
    return add_last(self, object,
                    tr_print(&self->scratch, "%s: %s", source_quote(self, key), json));
}

spot source_set(source *self, spot from, const char *path, const char *json) {
    spot at = source_find(self, from, path);
    const char *dot = strrchr(path, '.');
    if (at) {
        source_replace(self, at, json);
        return at;
    }
    if (dot) {
        const char *outer = tr_print(&self->scratch, "%.*s", (int)(dot - path), path);
        from = source_ensure(self, from, outer, "{}");
    }
    return source_put(self, from, dot ? dot + 1 : path, json);
}

spot source_set_word(source *self, spot from, const char *path, const char *text) {
    return source_set(self, from, path, source_quote(self, text));
}

spot source_ensure(source *self, spot from, const char *path, const char *json) {
    spot at = source_given(self, from, path);
    return at ? at : source_set(self, from, path, json);
}

void source_renumber(source *self, spot at, double value) {
    double old = source_number(self, at, NAN);
    if (isnan(old) || (rounded(old) != rounded(value) && (float)old != (float)value)) {
        source_replace(self, at, source_numeral(self, value));
    }
}

void source_set_numbers(source *self, spot from, const char *path, const float *values, int count) {
    spot list = source_find(self, from, path);
    bool fits = source_kind(self, list) == '[' && source_count(self, list) == (size_t)count;
    const char *text = "";
    for (int index = 0; index < count; index++) {
        source_renumber(self, fits ? source_item(self, list, (size_t)index) : 0, values[index]);
        text = tr_print(&self->scratch, "%s%s%s", text, index ? ", " : "",
                        source_numeral(self, values[index]));
    }
    if (!fits) {
        source_set(self, from, path, tr_print(&self->scratch, "[%s]", text));
    }
}

void source_remove(source *self, spot at) {
    span it = span_at(self, at);
    if (it.previous) {
        source_splice(self, span_at(self, it.previous).end, it.end, "");
    } else if (it.next) {
        source_splice(self, it.lead, span_at(self, it.next).lead, "");
    } else if (it.holder) {
        source_splice(self, span_at(self, it.holder).start + 1, span_at(self, it.holder).end - 1,
                      "");
    }
}
