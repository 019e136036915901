#include "base/bytes.h"

#include <string.h>

void tr_write_bytes(tr_list *buffer, const void *bytes, size_t count) {
    void *room = count > 0 ? tr_list_grow(buffer, count, 1) : NULL;
    if (room) {
        memcpy(room, bytes, count);
    }
}

void tr_write_unsigned(tr_list *buffer, uint64_t value, size_t width) {
    uint8_t *room = tr_list_grow(buffer, width, 1);
    for (size_t index = 0; room && index < width; index++) {
        room[index] = (uint8_t)(value >> (8 * index));
    }
}

void tr_write_varying(tr_list *buffer, uint64_t value) {
    for (; value >= 0x80; value >>= 7) {
        tr_write_unsigned(buffer, value | 0x80, 1);
    }
    tr_write_unsigned(buffer, value, 1);
}

const uint8_t *tr_read_bytes(tr_byte_reader *reader, size_t count) {
    if (reader->failed || count > reader->left) {
        reader->failed = true;
        return NULL;
    }
    const uint8_t *bytes = reader->next;
    if (count > 0) { /* an empty reader may have no pointer to move */
        reader->next += count;
        reader->left -= count;
    }
    return bytes;
}

uint64_t tr_read_unsigned(tr_byte_reader *reader, size_t width) {
    const uint8_t *bytes = tr_read_bytes(reader, width);
    uint64_t value = 0;
    for (size_t index = 0; bytes && index < width; index++) {
        value |= (uint64_t)bytes[index] << (8 * index);
    }
    return value;
}

int64_t tr_read_signed(tr_byte_reader *reader, size_t width) {
    uint64_t bits = tr_read_unsigned(reader, width);
    uint64_t sign = width > 0 ? UINT64_C(1) << (8 * width - 1) : 0;
    return bits & sign ? -(int64_t)(~bits & (sign - 1)) - 1 : (int64_t)bits;
}

uint64_t tr_read_varying(tr_byte_reader *reader) {
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        uint64_t byte = tr_read_unsigned(reader, 1);
        if ((shift > 0 && byte == 0) || (shift == 63 && byte > 1)) {
            break;
        }
        value |= (byte & 0x7F) << shift;
        if (byte < 0x80) {
            return value;
        }
    }
    reader->failed = true;
    return 0;
}

uint32_t tr_read_at_most(tr_byte_reader *reader, uint32_t most) {
    uint64_t number = tr_read_varying(reader);
    reader->failed |= number > most;
    return reader->failed ? 0 : (uint32_t)number;
}
