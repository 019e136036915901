#include "format/import/neverball/sol.h"

#include <stdlib.h>
#include <string.h>

#include "format/files/file.h"
#include "format/import/neverball/records.h"

enum {
    /* Runs may overlap, so their total length is not bounded by the file's size. */
    RUN_LIMIT = TR_SOL_SIZE_LIMIT / 4
};

static void read_version(tr_sol_parser *parser) {
    size_t compared = parser->size < 4 ? parser->size : 4;
    if (memcmp(parser->bytes.next, TR_SOL_MAGIC, compared) != 0) {
        tr_sol_fail(parser, "not_a_stage", "this is not a compiled Neverball level");
    }
    tr_sol_integer(parser);
    int32_t version = tr_sol_integer(parser);
    if (version < 7 || version > 9) {
        tr_sol_fail(parser, "unsupported_version",
                    "this level is of version %ld, and only 7, 8 and 9 can be read", (long)version);
    }
    parser->level->version = (uint32_t)version;
}

static void read_counts(tr_sol_parser *parser) {
    for (tr_sol_section section = 0; section < TR_SOL_SECTION_COUNT; section++) {
        const tr_sol_layout *layout = tr_sol_layout_of(section);
        int32_t count = tr_sol_integer(parser);
        if (count < 0) {
            tr_sol_fail(parser, "out_of_range", "the %s count is negative: %ld", layout->name,
                        (long)count);
        } else if ((uint32_t)count > layout->limit) {
            tr_sol_fail(parser, "too_large", "the %s count is %ld, and the limit is %lu",
                        layout->name, (long)count, (unsigned long)layout->limit);
        }
        parser->level->counts[section] = (uint32_t)count;
    }
}

/* The records, with a zeroed one after them. Nothing is allocated that the file cannot fill. */
static const void *read_section(tr_sol_parser *parser, tr_arena *arena, tr_sol_section section) {
    const tr_sol_layout *layout = tr_sol_layout_of(section);
    uint32_t count = parser->level->counts[section];
    if (count > parser->bytes.left / layout->least_bytes) {
        parser->field = parser->size - parser->bytes.left;
        tr_sol_fail(parser, "truncated",
                    "the file is cut off or damaged: its %s count is %lu, and only %zu bytes are "
                    "left for them",
                    layout->name, (unsigned long)count, parser->bytes.left);
    }
    char *records = parser->failed ? NULL
                                   : tr_arena_allocate(arena, layout->memory ? count + 1 : 0,
                                                       layout->memory ? layout->memory : 1);
    if (!records) {
        tr_sol_fail(parser, "out_of_memory", "out of memory");
        return NULL;
    }
    parser->section = section;
    for (parser->record = 0; parser->record < count && !parser->failed; parser->record++) {
        layout->read(parser, records + parser->record * layout->memory);
    }
    parser->section = TR_SOL_SECTION_COUNT;
    return records;
}

static void read_sections(tr_sol_parser *parser, tr_arena *arena) {
    const void *records[TR_SOL_SECTION_COUNT];
    for (tr_sol_section section = 0; section < TR_SOL_SECTION_COUNT; section++) {
        records[section] = read_section(parser, arena, section);
    }
    if (parser->bytes.left > 0) {
        parser->field = parser->size - parser->bytes.left;
        tr_sol_fail(parser, "trailing_bytes",
                    "the file is damaged: its records end here, yet it is %zu bytes long",
                    parser->size);
    }
    tr_sol *level = parser->level;
    level->text = records[TR_SOL_TEXT];
    level->entries = records[TR_SOL_ENTRIES];
    level->materials = records[TR_SOL_MATERIALS];
    level->vertices = records[TR_SOL_VERTICES];
    level->planes = records[TR_SOL_PLANES];
    level->uvs = records[TR_SOL_UVS];
    level->corners = records[TR_SOL_CORNERS];
    level->triangles = records[TR_SOL_TRIANGLES];
    level->lumps = records[TR_SOL_LUMPS];
    level->stops = records[TR_SOL_STOPS];
    level->bodies = records[TR_SOL_BODIES];
    level->items = records[TR_SOL_ITEMS];
    level->goals = records[TR_SOL_GOALS];
    level->teleporters = records[TR_SOL_TELEPORTERS];
    level->switches = records[TR_SOL_SWITCHES];
    level->billboards = records[TR_SOL_BILLBOARDS];
    level->balls = records[TR_SOL_BALLS];
    level->references = records[TR_SOL_REFERENCES];
}

/* What a reference means depends on the run that holds it. The list ends the file. */
static void check_run(tr_sol_parser *parser, tr_sol_run run, tr_sol_section section,
                      size_t *total) {
    const tr_sol *level = parser->level;
    for (uint32_t index = run.start; index < run.start + run.count && !parser->failed; index++) {
        parser->field = parser->size - 4 * (size_t)(level->counts[TR_SOL_REFERENCES] - index);
        if (level->references[index] >= level->counts[section]) {
            tr_sol_fail(parser, "broken_reference", "it refers to %s %ld, but the file has %lu",
                        tr_sol_record_name(section), (long)(int32_t)level->references[index],
                        (unsigned long)level->counts[section]);
        } else if (++*total > RUN_LIMIT) {
            tr_sol_fail(parser, "too_large", "lumps and bodies may list at most %d parts in all",
                        RUN_LIMIT);
        }
    }
}

static void check_runs(tr_sol_parser *parser) {
    const tr_sol *level = parser->level;
    size_t total = 0;
    parser->section = TR_SOL_LUMPS;
    for (parser->record = 0; parser->record < level->counts[TR_SOL_LUMPS]; parser->record++) {
        const tr_sol_lump *lump = &level->lumps[parser->record];
        check_run(parser, lump->vertices, TR_SOL_VERTICES, &total);
        check_run(parser, lump->edges, TR_SOL_EDGES, &total);
        check_run(parser, lump->triangles, TR_SOL_TRIANGLES, &total);
        check_run(parser, lump->planes, TR_SOL_PLANES, &total);
    }
    parser->section = TR_SOL_BODIES;
    for (parser->record = 0; parser->record < level->counts[TR_SOL_BODIES]; parser->record++) {
        check_run(parser, level->bodies[parser->record].triangles, TR_SOL_TRIANGLES, &total);
    }
}

bool tr_sol_read(const char *path, tr_arena *arena, tr_report *report, tr_sol *level) {
    *level = (tr_sol){0};
    tr_file file = tr_file_read(path, TR_SOL_SIZE_LIMIT, report);
    if (!file.bytes) {
        return false;
    }
    tr_sol_parser parser = {.path = path,
                            .report = report,
                            .level = level,
                            .bytes = {.next = (const uint8_t *)file.bytes, .left = file.size},
                            .size = file.size,
                            .section = TR_SOL_SECTION_COUNT};
    read_version(&parser);
    read_counts(&parser);
    read_sections(&parser, arena);
    if (!parser.failed) {
        check_runs(&parser);
    }
    free(file.bytes);
    return !parser.failed;
}

const char *tr_sol_look_up(const tr_sol *level, const char *key) {
    for (uint32_t index = level->counts[TR_SOL_ENTRIES]; index-- > 0;) {
        if (strcmp(level->text + level->entries[index].key, key) == 0) {
            return level->text + level->entries[index].value;
        }
    }
    return NULL;
}
