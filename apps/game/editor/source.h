/* JSON that is edited where it stands in its text, so that all else stays byte for byte: unknown
 * keys, their order, the spelling of numbers, spaces, line ends and a byte order mark.
 *
 * A spot names a value by its place in reading order, and 0 names none. An edit keeps the spots
 * that come before it, which include everything that holds it. A path is keys and indices joined by
 * dots, such as "on_touch.0.speed". Calls on a missing spot, or one of the wrong kind, do nothing.
 */
#ifndef GAME_EDITOR_SOURCE_H
#define GAME_EDITOR_SOURCE_H

#include <stdint.h>

#include "base/arena.h"
#include "base/list.h"

typedef uint32_t spot;

#define ROOT ((spot)1)

typedef struct source {
    char *text; /* valid JSON in UTF-8 */
    size_t size;
    tr_list spans;
    uint32_t revision; /* rises with each edit */
    tr_arena scratch;  /* holds the strings that are returned, until its owner releases it */
} source;

/* Copies the text. False if it is not a JSON object, or memory runs out. Close it either way. */
bool source_open(source *self, const char *text);
void source_close(source *self);

/* The first character of a value, which tells its kind; 0 for none. */
char source_kind(const source *self, spot at);
spot source_first(const source *self, spot holder);
spot source_next(const source *self, spot at);
spot source_item(const source *self, spot holder, size_t index);
size_t source_count(const source *self, spot holder);
spot source_member(source *self, spot object, const char *key);
spot source_find(source *self, spot from, const char *path);
/* As source_find, but null counts as left out. */
spot source_given(source *self, spot from, const char *path);

const char *source_key(source *self, spot at);
/* "" unless it is a string. */
const char *source_string(source *self, spot at);
const char *source_word(source *self, spot from, const char *path);
double source_number(const source *self, spot at, double fallback);
/* As it is written. */
const char *source_excerpt(source *self, spot at);

/* JSON for a number rounded to four places. */
const char *source_numeral(source *self, double value);

/* `json` must be valid. New values are laid out like their neighbours. */
spot source_append(source *self, spot list, const char *json);
spot source_put(source *self, spot object, const char *key, const char *json);
/* Makes the objects on the way. */
spot source_set(source *self, spot from, const char *path, const char *json);
spot source_set_word(source *self, spot from, const char *path, const char *text);
/* Sets it only if it is not given. */
spot source_ensure(source *self, spot from, const char *path, const char *json);
/* Leaves the spelling of a number that has that value already. */
void source_renumber(source *self, spot at, double value);
void source_set_numbers(source *self, spot from, const char *path, const float *values, int count);
void source_remove(source *self, spot at);
/* Replaces a run of bytes. What results must be valid. */
void source_splice(source *self, size_t start, size_t end, const char *text);

#endif
