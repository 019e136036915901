/* Typed reading of a JSON file. Each value knows its own path, so a mistake is reported where it
 * stands. A getter returns false, leaving its result alone, if the value is absent, or if it is
 * wrong, which it reports. An object remembers which keys were asked for: the rest are unknown. */
#ifndef TR_FORMAT_JSON_JSON_H
#define TR_FORMAT_JSON_JSON_H

#include <jansson.h>

#include "format/reader.h"

typedef struct tr_json {
    tr_reader *reader;
    json_t *value;                /* NULL if absent */
    const struct tr_json *parent; /* must outlive this */
    const char *key;              /* NULL for an item of a list */
    size_t index;
} tr_json;

enum {
    TR_JSON_KEY_LIMIT = 48
};

typedef struct tr_json_object {
    tr_json json;
    const char *asked[TR_JSON_KEY_LIMIT + 1];
    size_t asked_count;
} tr_json_object;

typedef struct tr_json_path {
    char text[1024];
} tr_json_path;

typedef struct tr_json_excerpt {
    char text[128];
} tr_json_excerpt;

/* Parses the document's file. NULL after a syntax error; otherwise free it with json_decref. */
json_t *tr_json_parse(tr_reader *reader);

tr_json_path tr_json_where(const tr_json *json);
/* The path, kept in the document. */
const char *tr_json_label(const tr_json *json);
/* The value as JSON, cut short if it is long. */
tr_json_excerpt tr_json_show(const tr_json *json);
void tr_json_error(const tr_json *json, const char *id, const char *format, ...) TR_PRINTF(3, 4);
void tr_json_warn(const tr_json *json, const char *id, const char *format, ...) TR_PRINTF(3, 4);
/* Reports a value that is there as not being `expected`, such as "a number". Returns false. */
bool tr_json_mistyped(const tr_json *json, const char *expected);
/* Reports that a value must be as `rule` says, such as "more than 0". Returns false. */
bool tr_json_out_of_range(const tr_json *json, const char *rule);

bool tr_json_open(tr_json json, tr_json_object *object);
/* A null counts as absent. `key` must outlive the object. */
tr_json tr_json_get(tr_json_object *object, const char *key);
/* The same, but absence is an error. */
tr_json tr_json_need(tr_json_object *object, const char *key);
bool tr_json_was_asked(const tr_json_object *object, const char *key);
/* Warns of the keys that were never asked for. */
void tr_json_close(const tr_json_object *object);

/* How many items a list has: 0 for anything else, or for one over `limit`. */
size_t tr_json_count(const tr_json *list, size_t limit);
tr_json tr_json_item(const tr_json *list, size_t index);

/* Steps `entry`, which starts zeroed, through an object whose keys are names. */
bool tr_json_next(const tr_json *map, tr_json *entry);

bool tr_json_boolean(tr_json json, bool *result);
bool tr_json_real(tr_json json, double *result);
bool tr_json_fixed(tr_json json, tr_fixed *result);
bool tr_json_positive(tr_json json, tr_fixed *result);
bool tr_json_optional(tr_json json, tr_optional *result);
bool tr_json_whole(tr_json json, uint32_t least, uint32_t *result);
/* A list of exactly `count` numbers. */
bool tr_json_numbers(tr_json json, size_t count, tr_fixed *result);
bool tr_json_vector(tr_json json, tr_vector *result);
/* A vector that is not zero. */
bool tr_json_direction(tr_json json, tr_vector *result);
bool tr_json_quaternion(tr_json json, tr_quaternion *result);

/* These give NULL for no string. The first lives as long as the JSON, the second the document. */
const char *tr_json_string(tr_json json);
const char *tr_json_keep(tr_json json);
/* The string's index in a list that ends with NULL, or -1. `kind` says what it names. */
int tr_json_choice(tr_json json, const char *kind, const char *const *names);
/* The number of the `kind` of thing that the string names, or 0. */
uint32_t tr_json_reference(tr_json json, const char *kind, tr_names *names);
/* The file that the string names; see tr_reader_find. */
tr_asset tr_json_asset(tr_json json, tr_severity absence);

#endif
