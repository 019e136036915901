/* Rows, verdicts and answers are all JSON objects. A missing object or field reads as 0 or "". */
#ifndef APPS_SERVER_FIELDS_H
#define APPS_SERVER_FIELDS_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

static inline int64_t number_of(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

static inline const char *text_of(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static inline bool field_is(const json_t *object, const char *key, const char *text) {
    return strcmp(text_of(object, key), text) == 0;
}

/* A string of at most `limit` characters of valid UTF-8, with spaces for control characters. */
json_t *tidy_text(const char *text, size_t limit);

#endif
