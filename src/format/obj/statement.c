#include "format/obj/statement.h"

#include <stdlib.h>
#include <string.h>

#include "format/files/file.h"
#include "format/text/number.h"

static bool is_space(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static char *skip_spaces(char *at) {
    while (is_space(*at)) {
        at++;
    }
    return at;
}

static char *trim_end(const char *start, char *end) {
    while (end > start && is_space(end[-1])) {
        end--;
    }
    return end;
}

static bool ends_word(char character) {
    return !character || character == '#' || is_space(character);
}

bool tr_statements_open(tr_statements *statements, tr_reader *reader, const char *file,
                        tr_report *report) {
    /* Decoding may have made earlier files larger than they were. */
    size_t room =
        reader->model_bytes < TR_MODEL_SIZE_LIMIT ? TR_MODEL_SIZE_LIMIT - reader->model_bytes : 0;
    tr_file text = tr_file_read_text(file, room, report);
    reader->model_bytes += text.size;
    *statements = (tr_statements){.reader = reader,
                                  .place = {.file = file},
                                  .text = text.bytes,
                                  .next = text.bytes,
                                  .next_line = 1};
    return text.bytes != NULL;
}

void tr_statements_close(tr_statements *statements) {
    free(statements->text);
}

/* Ends the statement at `next` with a zero byte, blanking out the joins between its lines. */
static void join_lines(tr_statements *statements) {
    for (bool joined = true; joined;) {
        char *start = statements->next;
        char *end = start + strcspn(start, "\n");
        char *comment = memchr(start, '#', (size_t)(end - start));
        char *last = trim_end(start, comment ? comment : end);
        joined = last > start && last[-1] == '\\';
        statements->next = end + (*end != '\0');
        statements->next_line++;
        if (joined) {
            memset(last - 1, ' ', (size_t)(statements->next - last) + 1);
        } else {
            *end = '\0';
        }
    }
}

bool tr_statements_next(tr_statements *statements) {
    while (*statements->next && !statements->reader->arena->failed) {
        statements->place.line = statements->next_line;
        statements->rest = statements->next;
        join_lines(statements);
        statements->keyword = tr_statement_word(statements);
        if (statements->keyword) {
            return true;
        }
    }
    return false;
}

bool tr_statement_is(const tr_statements *statements, const char *keyword) {
    const char *at = statements->keyword;
    for (; *keyword; at++, keyword++) {
        if (*at != *keyword && !(*at >= 'A' && *at <= 'Z' && *at - 'A' + 'a' == *keyword)) {
            return false;
        }
    }
    return !*at;
}

char *tr_statement_word(tr_statements *statements) {
    char *start = skip_spaces(statements->rest);
    char *end = start;
    while (!ends_word(*end)) {
        end++;
    }
    statements->rest = end + is_space(*end);
    *end = '\0';
    return end > start ? start : NULL;
}

char *tr_statement_name(tr_statements *statements) {
    char *start = skip_spaces(statements->rest);
    char *end = start;
    for (; *end; end++) {
        bool numbered = end[1] >= '0' && end[1] <= '9';
        if (*end == '#' && (end == start || is_space(end[-1])) && !numbered) {
            break;
        }
    }
    statements->rest = trim_end(start, end);
    *statements->rest = '\0';
    return start;
}

size_t tr_statement_numbers(tr_statements *statements, size_t limit, double *numbers) {
    for (size_t count = 0; count < limit; count++) {
        char *start = skip_spaces(statements->rest);
        const char *end = start;
        double number = 0;
        if (!tr_parse_number(&end, &number) || !ends_word(*end)) {
            return count;
        }
        numbers[count] = number;
        statements->rest = start + (end - start);
    }
    return limit;
}
