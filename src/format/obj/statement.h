/* OBJ and MTL files are both made of statements: a keyword and its arguments, on one line or on
 * several joined by backslashes, with comments after "#". */
#ifndef TR_FORMAT_OBJ_STATEMENT_H
#define TR_FORMAT_OBJ_STATEMENT_H

#include "format/reader.h"

typedef struct tr_statements {
    tr_reader *reader;
    tr_place place; /* where the current statement starts */
    const char *keyword;
    char *rest; /* its arguments that are still unread */
    char *text, *next;
    uint32_t next_line;
} tr_statements;

/* False, with an error, if the file cannot be read. */
bool tr_statements_open(tr_statements *statements, tr_reader *reader, const char *file,
                        tr_report *report);
bool tr_statements_next(tr_statements *statements);
void tr_statements_close(tr_statements *statements);

/* Whether the keyword is this one, in any letter case. `keyword` is in lower case. */
bool tr_statement_is(const tr_statements *statements, const char *keyword);
/* The next argument, or NULL. */
char *tr_statement_word(tr_statements *statements);
/* All the rest as one name, which may hold spaces, and "#" as in "Material #25". */
char *tr_statement_name(tr_statements *statements);
/* Reads up to `limit` numbers, stopping before anything else. Returns how many. */
size_t tr_statement_numbers(tr_statements *statements, size_t limit, double *numbers);

#endif
