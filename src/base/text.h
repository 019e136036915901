/* The little of UTF-8 that every layer needs. */
#ifndef TR_BASE_TEXT_H
#define TR_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* False for surrogates, and past the end of Unicode. */
bool tr_is_character(uint32_t code);

/* The length of the character that starts the text, or 0 if it is not a valid one. `code` gets its
 * number, and may be NULL. */
size_t tr_character_length(const char *text, uint32_t *code);

/* Copies a text with each byte that is not UTF-8 as \xNN, and returns the size of the copy with its
 * closing zero. With a NULL `copy` it only measures. */
size_t tr_escape_text(char *copy, const char *text);

enum {
    TR_ESCAPE_SIZE = 5
};

/* Writes "\xNN" and a closing zero. */
void tr_escape_byte(char escape[TR_ESCAPE_SIZE], char byte);

/* Where to cut a text of more than `most` bytes, so that no character is split. */
size_t tr_character_boundary(const char *text, size_t most);

#endif
