/* Names for what is written. Other games' names may repeat, be absent, or be anything at all. */
#ifndef TR_FORMAT_WRITE_NAMING_H
#define TR_FORMAT_WRITE_NAMING_H

#include "base/report.h"
#include "format/files/path.h"
#include "format/text/encoding.h"
#include "format/text/names.h"

/* A short name that is one word in an OBJ file, and one plain file name on any system. It is
 * `fallback` if nothing is left of `wanted`, which may be NULL. */
const char *tr_safe_name(tr_arena *arena, const char *wanted, const char *fallback);

/* Adds to `taken` and returns `name`, or "name-2" and so on if it has that in any letter case. */
const char *tr_unique_name(tr_arena *arena, tr_names *taken, const char *name);

#endif
