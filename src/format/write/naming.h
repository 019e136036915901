/* Names for what is written. Other games' names may repeat, be absent, or be anything at all. */
#ifndef TR_FORMAT_WRITE_NAMING_H
#define TR_FORMAT_WRITE_NAMING_H

#include "base/report.h"
#include "format/names.h"

/* The text in valid UTF-8, with stray bytes read as Windows-1252. "" when out of memory. */
const char *tr_valid_text(tr_arena *arena, const char *text);
/* The same in lower case. */
const char *tr_folded_text(tr_arena *arena, const char *text);

/* A short name that is one word in an OBJ file, and one plain file name on any system. It is
 * `fallback` if nothing is left of `wanted`, which may be NULL. */
const char *tr_safe_name(tr_arena *arena, const char *wanted, const char *fallback);

/* Adds to `taken` and returns `name`, or "name-2" and so on if it has that in any letter case. */
const char *tr_unique_name(tr_arena *arena, tr_names *taken, const char *name);

/* A path's last name without its extension. */
const char *tr_path_stem(tr_arena *arena, const char *path);

/* As printf would print it. "" when out of memory. */
const char *tr_print(tr_arena *arena, const char *format, ...) TR_PRINTF(2, 3);

#endif
