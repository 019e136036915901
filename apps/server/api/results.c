/* A contest's standings as CSV. */
#include <inttypes.h>

#include "base/arena.h"
#include "base/bytes.h"
#include "server/api/api.h"
#include "server/log.h"

/* Spreadsheets for East Asia take the full-width signs too. */
static bool starts_formula(const char *text) {
    static const char *const signs[] = {"=", "+", "-", "@", "\uFF1D", "\uFF0B", "\uFF0D", "\uFF20"};
    text += strspn(text, " \"");
    for (size_t index = 0; index < TR_COUNT_OF(signs); index++) {
        if (strncmp(text, signs[index], strlen(signs[index])) == 0) {
            return true;
        }
    }
    return false;
}

/* A spreadsheet runs a cell that starts like a formula, even in quotes, unless an apostrophe leads.
 * Where cells are split at semicolons, one starts after each of those too. */
static void write_cell(tr_list *table, const char *text) {
    tr_write_bytes(table, "\"", 1);
    for (const char *next = text; *next; next++) {
        if ((next == text || next[-1] == ';') && starts_formula(next)) {
            tr_write_bytes(table, "'", 1);
        }
        tr_write_bytes(table, *next == '"' ? "\"\"" : next, *next == '"' ? 2 : 1);
    }
    tr_write_bytes(table, "\"", 1);
}

static void write_row(tr_list *table, const json_t *entry) {
    char text[256];
    char date[DATE_TEXT_SIZE];
    snprintf(text, sizeof text, "%" PRId64 ",", number_of(entry, "rank"));
    tr_write_bytes(table, text, strlen(text));
    write_cell(table, text_of(entry, "name"));
    snprintf(text, sizeof text, ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%s,%" PRId64 ",%s\r\n",
             number_of(entry, "time_ms"), number_of(entry, "score"), number_of(entry, "coins"),
             date_text(date, number_of(entry, "received")), number_of(entry, "run"),
             text_of(entry, "player"));
    tr_write_bytes(table, text, strlen(text));
}

void get_results(call *self) {
    static const char header[] = "rank,name,time_ms,score,coins,received,run,player\r\n";
    const json_t *entries = json_object_get(find_standings(self, NULL), "entries");
    if (require(self, entries, "contest")) {
        snprintf(self->file_name, sizeof self->file_name, "contest-%" PRId64 ".csv", self->id);
        answer_bytes(self, 200, "text/csv; charset=utf-8", header, sizeof header - 1);
        for (size_t index = 0; index < json_array_size(entries); index++) {
            write_row(&self->answer, json_array_get(entries, index));
        }
    }
}
