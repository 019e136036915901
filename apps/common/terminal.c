#include "common/terminal.h"

#include <stdbool.h>

#include "base/text.h"

static bool is_control(const unsigned char *bytes) {
    return bytes[0] < 0x20 || bytes[0] == 0x7F || (bytes[0] == 0xC2 && bytes[1] < 0xA0);
}

void print_escaped(FILE *stream, const char *text) {
    while (*text) {
        size_t length = tr_character_length(text, NULL);
        if (length == 0 || is_control((const unsigned char *)text)) {
            char escape[TR_ESCAPE_SIZE];
            tr_escape_byte(escape, *text++);
            fputs(escape, stream);
        } else {
            fwrite(text, 1, length, stream);
            text += length;
        }
    }
}

void print_line(FILE *stream, const char *lead, const char *text) {
    fputs(lead, stream);
    print_escaped(stream, text);
    fputc('\n', stream);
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
