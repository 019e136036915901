/* Prints JSON. What fits on a line stays on one, and so does any list of numbers. */
#include <string.h>

#include "format/write/numeral.h"
#include "format/write/tree.h"

enum {
    LINE_WIDTH = 100,
    INDENT = 2
};

/* With no stream it only measures. */
typedef struct printer {
    FILE *stream;
    size_t column;
} printer;

static void print_value(printer *out, json_t *value, int depth, bool flat);

static void emit(printer *out, const char *text) {
    out->column += strlen(text);
    if (out->stream) {
        (void)fputs(text, out->stream);
    }
}

static void start_line(printer *out, int depth) {
    out->column = (size_t)depth * INDENT;
    if (out->stream) {
        (void)fprintf(out->stream, "\n%*s", depth * INDENT, "");
    }
}

static void print_string(printer *out, const char *text) {
    emit(out, "\"");
    for (; *text; text++) {
        char piece[8] = {*text};
        if (*text == '"' || *text == '\\' || *text == '\n') {
            (void)snprintf(piece, sizeof piece, "\\%c", *text == '\n' ? 'n' : *text);
        } else if ((unsigned char)*text < ' ') {
            (void)snprintf(piece, sizeof piece, "\\u%04x", (unsigned char)*text);
        }
        emit(out, piece);
    }
    emit(out, "\"");
}

static void print_items(printer *out, json_t *value, int depth, bool flat) {
    bool list = json_is_array(value);
    size_t count = list ? json_array_size(value) : json_object_size(value);
    void *entry = json_object_iter(value);
    emit(out, list ? "[" : "{");
    for (size_t index = 0; index < count && (out->stream || out->column < LINE_WIDTH); index++) {
        if (index > 0) {
            emit(out, flat ? ", " : ",");
        }
        if (!flat) {
            start_line(out, depth + 1);
        }
        if (!list) {
            print_string(out, json_object_iter_key(entry));
            emit(out, ": ");
        }
        print_value(out, list ? json_array_get(value, index) : json_object_iter_value(entry),
                    depth + 1, flat);
        entry = json_object_iter_next(value, entry);
    }
    if (!flat && count > 0) {
        start_line(out, depth);
    }
    emit(out, list ? "]" : "}");
}

static bool suits_one_line(printer *out, json_t *value, int depth) {
    printer measure = {NULL, out->column};
    print_items(&measure, value, depth, true);
    return depth > 0 && (measure.column < LINE_WIDTH || json_is_number(json_array_get(value, 0)));
}

static void print_value(printer *out, json_t *value, int depth, bool flat) {
    if (json_is_array(value) || json_is_object(value)) {
        print_items(out, value, depth, flat || suits_one_line(out, value, depth));
    } else if (json_is_string(value)) {
        print_string(out, json_string_value(value));
    } else if (json_is_number(value)) {
        emit(out, tr_numeral_of_double(json_number_value(value)).text);
    } else if (json_is_boolean(value)) {
        emit(out, json_is_true(value) ? "true" : "false");
    } else {
        emit(out, "null");
    }
}

const char *tr_write_json(tr_draft *draft, const char *path, tr_branch root) {
    const char *partial = tr_print(root.arena, "%s.part", path);
    if (root.arena->failed) {
        tr_report_no_memory(draft->report, path);
    }
    printer out = {root.arena->failed ? NULL : tr_draft_open(draft, partial), 0};
    if (out.stream) {
        print_value(&out, root.value, 0, false);
        emit(&out, "\n");
    }
    json_decref(root.value);
    return out.stream && tr_draft_close(draft, out.stream) ? partial : NULL;
}
