/* The fields of each kind of record in a .sol file. The first fault is reported with its byte and
 * its record, and after it every read gives zero. */
#ifndef TR_FORMAT_IMPORT_NEVERBALL_RECORDS_H
#define TR_FORMAT_IMPORT_NEVERBALL_RECORDS_H

#include "base/bytes.h"
#include "format/import/neverball/sol.h"

typedef struct tr_sol_parser {
    const char *path;
    tr_report *report;
    tr_sol *level;
    tr_byte_reader bytes;
    size_t size, field;     /* of the file; where the last field began */
    tr_sol_section section; /* TR_SOL_SECTION_COUNT outside them */
    uint32_t record;
    bool failed;
} tr_sol_parser;

typedef struct tr_sol_layout {
    const char *name;
    size_t least_bytes, memory; /* of one record; no memory for those that are only checked */
    uint32_t limit;
    void (*read)(tr_sol_parser *parser, void *record);
} tr_sol_layout;

const tr_sol_layout *tr_sol_layout_of(tr_sol_section section);

void tr_sol_fail(tr_sol_parser *parser, const char *id, const char *format, ...) TR_PRINTF(3, 4);
int32_t tr_sol_integer(tr_sol_parser *parser);

#endif
