#include "common/terminal.h"

#include <stdbool.h>
#include <stdint.h>

size_t character_length(const char *text) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000}; /* by length */
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80) {
        return 1;
    }
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8) {
        return 0;
    }
    size_t length = 2 + (size_t)(bytes[0] >= 0xE0) + (size_t)(bytes[0] >= 0xF0);
    uint32_t code = bytes[0] & (0x7FU >> length);
    for (size_t index = 1; index < length; index++) {
        if ((bytes[index] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[index] & 0x3FU);
    }
    bool surrogate = code >= 0xD800 && code < 0xE000;
    return code >= smallest[length] && code <= 0x10FFFF && !surrogate ? length : 0;
}

static bool is_control(const unsigned char *bytes) {
    return bytes[0] < 0x20 || bytes[0] == 0x7F || (bytes[0] == 0xC2 && bytes[1] < 0xA0);
}

void print_escaped(FILE *stream, const char *text) {
    while (*text) {
        size_t length = character_length(text);
        if (length == 0 || is_control((const unsigned char *)text)) {
            fprintf(stream, "\\x%02x", (unsigned char)*text++);
        } else {
            fwrite(text, 1, length, stream);
            text += length;
        }
    }
}

static void print_place(FILE *stream, const char *place) {
    print_escaped(stream, place);
    fputs(*place ? ": " : "", stream);
}

void print_report(FILE *stream, const tr_report *report) {
    for (size_t index = 0; index < tr_report_count(report); index++) {
        const tr_problem *problem = tr_report_problem(report, index);
        print_place(stream, *problem->file ? problem->file : "trundle");
        print_place(stream, problem->where);
        print_place(stream, problem->severity == TR_ERROR ? "error" : "warning");
        print_escaped(stream, problem->message);
        fprintf(stream, " [%s]\n", problem->id);
    }
}
