/* Explicit little-endian fields, to and from buffers. Both sides remember a failure, so a caller
 * handles a whole structure and then checks once. */
#ifndef TR_BASE_BYTES_H
#define TR_BASE_BYTES_H

#include <stdint.h>

#include "base/list.h"

/* Writing appends to a list of bytes, and sets its `failed` when out of memory. */
void tr_write_bytes(tr_list *buffer, const void *bytes, size_t count);
/* The low `width` bytes, 1 to 8. */
void tr_write_unsigned(tr_list *buffer, uint64_t value, size_t width);
/* Seven bits a byte, lowest first; the top bit says that more follow. */
void tr_write_varying(tr_list *buffer, uint64_t value);

typedef struct tr_byte_reader {
    const uint8_t *next;
    size_t left;
    bool failed; /* a read ran out of bytes or was malformed; it and all later ones give 0 */
} tr_byte_reader;

/* Points into the reader's bytes. NULL if too few are left. */
const uint8_t *tr_read_bytes(tr_byte_reader *reader, size_t count);
uint64_t tr_read_unsigned(tr_byte_reader *reader, size_t width);
/* Two's complement. */
int64_t tr_read_signed(tr_byte_reader *reader, size_t width);
/* Takes only the shortest form of a number. */
uint64_t tr_read_varying(tr_byte_reader *reader);
/* A varying number; one over `most` is malformed. */
uint32_t tr_read_at_most(tr_byte_reader *reader, uint32_t most);

#endif
