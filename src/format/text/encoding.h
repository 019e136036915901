/* Text as editors save it becomes one plain form: valid UTF-8, no byte order mark, and "\n" after
 * each line. UTF-8, UTF-16 and UTF-32 are known with or without a mark; what is not valid UTF-8 is
 * read as Windows-1252. */
#ifndef TR_FORMAT_TEXT_ENCODING_H
#define TR_FORMAT_TEXT_ENCODING_H

#include <stdint.h>

#include "base/arena.h"
#include "format/files/file.h"

/* Replaces a file's bytes, which malloc gave. When out of memory it frees them and leaves NULL. */
void tr_decode_text(tr_file *file);

/* The character at `*text`, which is moved past it. A stray byte is read as Windows-1252. */
uint32_t tr_next_character(const char **text);

/* Appends one as UTF-8 to the `size` bytes of `output`, and returns the new size. */
size_t tr_put_character(char *output, size_t size, uint32_t code);

/* A character in lower case, for the Latin, Greek and Cyrillic alphabets. */
uint32_t tr_fold_case(uint32_t character);
bool tr_equal_ignoring_case(const char *a, const char *b);

/* The text in valid UTF-8, with stray bytes read as Windows-1252. "" when out of memory. */
const char *tr_valid_text(tr_arena *arena, const char *text);
/* The same in lower case. */
const char *tr_folded_text(tr_arena *arena, const char *text);

/* Its first `limit` characters likewise, each put through `change` unless that is NULL. */
const char *tr_map_characters(tr_arena *arena, const char *text, size_t limit,
                              uint32_t (*change)(uint32_t));

#endif
