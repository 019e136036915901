#define _XOPEN_SOURCE 700
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/list.h"
#include "format/files/file.h"
#include "format/json/json.h"

/* Jansson reads numbers in the thread's locale, which belongs to the host program. */
static json_t *parse_text(const tr_file *text, size_t flags, json_error_t *error) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    locale_t previous = uselocale(plain);
    json_t *root = json_loadb(text->bytes, text->size,
                              flags | JSON_DECODE_INT_AS_REAL | JSON_DECODE_ANY, error);
    uselocale(previous);
    if (plain) {
        freelocale(plain);
    }
    return root;
}

static const char *string_end(const char *quote) {
    const char *at = quote + 1;
    while (*at != '"') {
        at += *at == '\\' ? 2 : 1;
    }
    return at + 1;
}

static void note_key(tr_reader *reader, tr_names *seen, const char *start, uint32_t line) {
    json_t *key = json_loadb(start, (size_t)(string_end(start) - start), JSON_DECODE_ANY, NULL);
    const char *name = key ? json_string_value(key) : "";
    uint32_t earlier = tr_names_get(seen, name);
    if (earlier) {
        tr_reader_add(reader, TR_ERROR, "duplicate_key",
                      (tr_place){reader->document->play.file, NULL, line},
                      "the key \"%s\" is already given on line %lu", name, (unsigned long)earlier);
    }
    tr_names_set(seen, reader->arena, name, line);
    json_decref(key);
}

/* Jansson stops at the first duplicate key. This finds them all, in text that is otherwise valid.
 */
static void report_duplicates(tr_reader *reader, const char *text) {
    tr_list open = {0};
    uint32_t line = 1;
    for (const char *at = text; *at && !open.failed; at++) {
        tr_names *objects = open.items;
        line += *at == '\n';
        if (*at == '{') {
            tr_list_grow(&open, 1, sizeof(tr_names));
        } else if (*at == '}' && open.count > 0) {
            tr_names_release(&objects[--open.count]);
        } else if (*at == '"' && open.count > 0) {
            const char *end = string_end(at);
            if (end[strspn(end, " \t\n")] == ':') {
                note_key(reader, &objects[open.count - 1], at, line);
            }
            at = end - 1;
        }
    }
    while (open.count > 0) {
        tr_names_release((tr_names *)open.items + --open.count);
    }
    reader->arena->failed |= open.failed;
    tr_list_release(&open);
}

/* What Jansson's message holds after each slip. It quotes the token at which it stopped. */
static const char *const slips[][2] = {
    {"invalid escape", "; write a backslash twice, or use / in paths"},
    {"unexpected token near end of file", "; the file is empty or cut short"},
    {"near end of file", "; a bracket or a quote is never closed"},
    {"near '''", "; JSON takes double quotes, not single ones"},
    {"near '\xE2\x80\x9C'", "; replace curly quotes with straight ones"},
    {"near '\xE2\x80\x9D'", "; replace curly quotes with straight ones"},
    {"near '\xE2\x80\x9E'", "; replace curly quotes with straight ones"},
    {"near '\xE2\x88\x92'", "; replace this typeset minus with a hyphen"},
    {"near '\xE2\x80\x93'", "; replace this dash with a hyphen"},
    {"near '\xC2\xA0'", "; replace this no-break space with a plain one"},
    {"near '.'", "; write a digit before the point, as in 0.5"},
    {"near '-'", "; write a digit after the minus, as in -0.5"},
    {"near 'True'", "; write true in lower case"},
    {"near 'False'", "; write false in lower case"},
    {"near 'NaN'", "; JSON has only finite numbers"},
    {"near 'Infinity'", "; JSON has only finite numbers"},
    {"near '`'", "; remove the Markdown fence"},
    {"near 'None'", "; write null"},
    {"string or '}' expected", "; a key goes in double quotes"},
    {"'}' expected near '\"", "; a comma is missing before it"},
    {"']' expected near '{'", "; a comma is missing before it"},
    {"']' expected near '['", "; a comma is missing before it"},
    {"']' expected near '\"", "; a comma or a ] is missing before it"}};

static const char *advise_by_message(const char *message) {
    for (size_t index = 0; index < TR_COUNT_OF(slips); index++) {
        if (strstr(message, slips[index][0])) {
            return slips[index][1];
        }
    }
    return "";
}

/* Advice on the slips that people make when they write JSON by hand. */
static const char *advise(const tr_file *text, const json_error_t *error) {
    size_t end = error->position > 0 ? (size_t)error->position : 0;
    if (end == 0 || end > text->size ||
        json_error_code(error) == json_error_premature_end_of_input ||
        strstr(error->text, "invalid escape")) {
        return advise_by_message(error->text);
    }
    char last = text->bytes[--end];
    while (end > 0 && strchr(" \t\n", text->bytes[end - 1])) {
        end--;
    }
    if ((last == ']' || last == '}') && end > 0 && text->bytes[end - 1] == ',') {
        return "; JSON allows no comma after the last item";
    }
    return last == '/' || last == '#' ? "; JSON has no comments" : advise_by_message(error->text);
}

json_t *tr_json_parse(tr_reader *reader) {
    const char *file = reader->document->play.file;
    tr_file text = reader->text ? (tr_file){strdup(reader->text), strlen(reader->text)}
                                : tr_file_read_text(file, TR_JSON_SIZE_LIMIT, reader->report);
    if (!text.bytes) {
        return NULL;
    }
    json_error_t error;
    json_t *root = parse_text(&text, JSON_REJECT_DUPLICATES, &error);
    if (!root && json_error_code(&error) == json_error_duplicate_key) {
        root = parse_text(&text, 0, &error);
        if (root) {
            report_duplicates(reader, text.bytes);
        }
    }
    if (!root) {
        tr_place place = {file, NULL, error.line > 0 ? (uint32_t)error.line : 1};
        tr_reader_add(reader, TR_ERROR, "json_syntax", place, "invalid JSON at column %d: %s%s",
                      error.column, error.text, advise(&text, &error));
    }
    free(text.bytes);
    return root;
}
