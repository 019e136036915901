#include "base/text.h"

#include <string.h>

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

bool tr_is_character(uint32_t code) {
    return code < 0xD800 || (code >= 0xE000 && code <= 0x10FFFF);
}

size_t tr_character_length(const char *text, uint32_t *code) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000}; /* by length */
    uint32_t lead = (unsigned char)*text;
    if (continues_character(*text) || lead >= 0xF8) {
        return 0;
    }
    size_t length = 1 + (size_t)(lead >= 0xC0) + (size_t)(lead >= 0xE0) + (size_t)(lead >= 0xF0);
    uint32_t found = lead & (0xFFU >> length);
    for (size_t index = 1; index < length; index++) {
        if (!continues_character(text[index])) {
            return 0;
        }
        found = found << 6 | ((unsigned char)text[index] & 0x3FU);
    }
    if (code) {
        *code = found;
    }
    return found >= smallest[length] && tr_is_character(found) ? length : 0;
}

void tr_escape_byte(char escape[TR_ESCAPE_SIZE], char byte) {
    static const char digits[] = "0123456789abcdef";
    unsigned value = (unsigned char)byte;
    memcpy(escape, (char[]){'\\', 'x', digits[value / 16], digits[value % 16], '\0'},
           TR_ESCAPE_SIZE);
}

size_t tr_escape_text(char *copy, const char *text) {
    size_t size = 0;
    while (*text) {
        size_t length = tr_character_length(text, NULL);
        if (copy && length) {
            memcpy(copy + size, text, length);
        } else if (copy) {
            tr_escape_byte(copy + size, *text);
        }
        size += length ? length : TR_ESCAPE_SIZE - 1;
        text += length ? length : 1;
    }
    if (copy) {
        copy[size] = '\0';
    }
    return size + 1;
}

size_t tr_character_boundary(const char *text, size_t most) {
    while (most > 0 && continues_character(text[most])) {
        most--;
    }
    return most;
}
