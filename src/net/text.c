#include "net/text.h"

#include <string.h>

#include "format/text/encoding.h"

bool tr_disturbs_text(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

void tr_copy_text(char *text, size_t size, const char *source) {
    size_t length = 0;
    while (source && *source) {
        uint32_t character = tr_next_character(&source);
        char bytes[4];
        size_t count = tr_put_character(bytes, 0, tr_disturbs_text(character) ? ' ' : character);
        if (length + count >= size) {
            break;
        }
        memcpy(text + length, bytes, count);
        length += count;
    }
    memset(text + length, 0, size - length);
}

bool tr_is_hexadecimal(const char *text, size_t digits) {
    return strspn(text, "0123456789abcdef") == digits && text[digits] == '\0';
}
