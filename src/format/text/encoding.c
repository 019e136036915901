#include "format/text/encoding.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    REPLACEMENT = 0xFFFD,
    DOS_END_OF_FILE = 0x1A
};

typedef struct source {
    const char *at, *end;
    int width; /* of a code unit, in bytes */
    bool big_endian;
} source;

static uint32_t from_windows_1252(unsigned char byte) {
    static const uint16_t from_128[32] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? from_128[byte - 0x80] : byte;
}

uint32_t tr_next_character(const char **text) {
    uint32_t code = 0;
    size_t length = tr_character_length(*text, &code);
    *text += length;
    return length ? code : from_windows_1252((unsigned char)*(*text)++);
}

/* Without a mark, the zeros round the first character tell: our formats all start with ASCII. */
static source detect(const tr_file *file) {
    unsigned char head[4] = {1, 1, 1, 1};
    memcpy(head, file->bytes, file->size < 4 ? file->size : 4);
    bool little = (head[0] == 0xFF && head[1] == 0xFE) || (head[0] && !head[1]);
    bool big = (head[0] == 0xFE && head[1] == 0xFF) || !head[0];
    int width = little || big ? 2 : 1;
    if ((little && !head[2] && !head[3]) || (!head[0] && !head[1])) {
        width = 4;
    }
    return (source){file->bytes, file->bytes + file->size, width, big};
}

static uint32_t peek_unit(const source *text) {
    if (text->end - text->at < text->width) {
        return REPLACEMENT;
    }
    uint32_t unit = 0;
    for (int index = 0; index < text->width; index++) {
        int place = text->big_endian ? index : text->width - 1 - index;
        unit = unit << 8 | (unsigned char)text->at[place];
    }
    return unit;
}

static uint32_t take_character(source *text) {
    if (text->width == 1) {
        return tr_next_character(&text->at);
    }
    uint32_t code = peek_unit(text);
    text->at = text->end - text->at < text->width ? text->end : text->at + text->width;
    if (text->width == 2 && code >> 10 == 0xD800 >> 10 && peek_unit(text) >> 10 == 0xDC00 >> 10) {
        code = 0x10000 + ((code & 0x3FF) << 10 | (peek_unit(text) & 0x3FF));
        text->at += 2;
    }
    return tr_is_character(code) ? code : REPLACEMENT;
}

size_t tr_put_character(char *output, size_t size, uint32_t code) {
    static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    size_t more = (size_t)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t index = more; index > 0; index--, code >>= 6) {
        output[size + index] = (char)(0x80 | (code & 0x3F));
    }
    output[size] = (char)(leads[more] | code);
    return size + more + 1;
}

/* Any run of CR before an LF is one line ending: converting a file twice leaves two. */
static size_t convert(source text, char *output) {
    size_t size = 0;
    size_t returns = 0;
    while (text.at < text.end) {
        uint32_t code = take_character(&text);
        if (code == '\n') {
            size -= returns;
        }
        returns = code == '\r' ? returns + 1 : 0;
        if (code != BYTE_ORDER_MARK) {
            size = tr_put_character(output, size, code == '\r' ? '\n' : code);
        }
    }
    return size;
}

static bool is_plain(const tr_file *file) {
    unsigned char odd = 0;
    for (size_t index = 0; index < file->size; index++) {
        unsigned char byte = (unsigned char)file->bytes[index];
        odd |= (unsigned char)(byte >= 0x80) | (unsigned char)(byte == '\r');
    }
    return !odd;
}

void tr_decode_text(tr_file *file) {
    source text = detect(file);
    if (text.width > 1 || !is_plain(file)) {
        /* A byte grows to three at most. Pages that are never written cost nothing. */
        char *output = file->size < SIZE_MAX / 4 ? malloc(3 * file->size + 1) : NULL;
        size_t size = output ? convert(text, output) : 0;
        free(file->bytes);
        *file = (tr_file){output, size};
    }
    if (file->bytes) {
        file->size -= file->size > 0 && file->bytes[file->size - 1] == DOS_END_OF_FILE;
        file->bytes[file->size] = '\0';
    }
}

uint32_t tr_fold_case(uint32_t character) {
    static const struct {
        uint16_t first, last, stride;
        int16_t offset;
    } capitals[] = {{'A', 'Z', 1, 32},     {0xC0, 0xD6, 1, 32},     {0xD8, 0xDE, 1, 32},
                    {0x100, 0x12E, 2, 1},  {0x132, 0x136, 2, 1},    {0x139, 0x147, 2, 1},
                    {0x14A, 0x176, 2, 1},  {0x178, 0x178, 1, -121}, {0x179, 0x17D, 2, 1},
                    {0x386, 0x386, 1, 38}, {0x388, 0x38A, 1, 37},   {0x38C, 0x38C, 1, 64},
                    {0x38E, 0x38F, 1, 63}, {0x391, 0x3AB, 1, 32},   {0x3C2, 0x3C2, 1, 1},
                    {0x400, 0x40F, 1, 80}, {0x410, 0x42F, 1, 32},   {0x490, 0x4BE, 2, 1}};
    for (size_t row = 0; row < sizeof capitals / sizeof *capitals; row++) {
        if (character < capitals[row].first) {
            break;
        }
        if (character <= capitals[row].last &&
            (character - capitals[row].first) % capitals[row].stride == 0) {
            return (uint32_t)((int32_t)character + capitals[row].offset);
        }
    }
    return character;
}

bool tr_equal_ignoring_case(const char *a, const char *b) {
    while (*a && *b) {
        if (tr_fold_case(tr_next_character(&a)) != tr_fold_case(tr_next_character(&b))) {
            return false;
        }
    }
    return *a == *b;
}

const char *tr_map_characters(tr_arena *arena, const char *text, size_t limit,
                              uint32_t (*change)(uint32_t)) {
    char *result = tr_arena_allocate(arena, strlen(text) + 1, 3);
    size_t size = 0;
    for (size_t count = 0; result && *text && count < limit; count++) {
        uint32_t character = tr_next_character(&text);
        size = tr_put_character(result, size, change ? change(character) : character);
    }
    return result ? result : "";
}

const char *tr_valid_text(tr_arena *arena, const char *text) {
    return tr_map_characters(arena, text, SIZE_MAX, NULL);
}

const char *tr_folded_text(tr_arena *arena, const char *text) {
    return tr_map_characters(arena, text, SIZE_MAX, tr_fold_case);
}
