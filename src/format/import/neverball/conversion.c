#include "format/import/neverball/conversion.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/text/encoding.h"

enum {
    WORK_LIMIT = 100000000,
    TRIANGLE_LIMIT = 2000000
};

bool tr_conversion_failed(const tr_conversion *self) {
    return self->document->flawed || self->document->arena.failed || self->scratch.failed;
}

static const char *label_of(tr_conversion *self, tr_sol_part part) {
    return part.section == TR_SOL_SECTION_COUNT
               ? ""
               : tr_conversion_name(self, "%s %lu", tr_sol_record_name(part.section),
                                    (unsigned long)part.index);
}

static tr_place place_of(tr_conversion *self, tr_sol_part part) {
    return (tr_place){self->document->play.file, label_of(self, part), 0};
}

void tr_conversion_error(tr_conversion *self, const char *id, tr_sol_part part, const char *format,
                         ...) {
    if (!tr_conversion_failed(self)) {
        va_list arguments;
        va_start(arguments, format);
        tr_reader_add_list(self->reader, TR_ERROR, id, place_of(self, part), format, arguments);
        va_end(arguments);
    }
}

void tr_conversion_warn(tr_conversion *self, tr_sol_part part, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tr_reader_add_list(self->reader, TR_WARNING, "not_converted", place_of(self, part), format,
                       arguments);
    va_end(arguments);
}

bool tr_conversion_spend(tr_conversion *self, tr_sol_part part, uint64_t steps) {
    self->work += steps;
    if (self->work > WORK_LIMIT) {
        tr_conversion_error(self, "too_large", part,
                            "the level is too intricate: converting it takes over %d steps",
                            WORK_LIMIT);
    }
    return !tr_conversion_failed(self);
}

bool tr_conversion_count_triangles(tr_conversion *self, tr_sol_part part, uint64_t count) {
    self->triangles += count;
    if (self->triangles > TRIANGLE_LIMIT) {
        tr_conversion_error(self, "too_large", part,
                            "a level may have at most %d triangles, solid and drawn together",
                            TRIANGLE_LIMIT);
    }
    return !tr_conversion_failed(self);
}

const char *tr_conversion_name(tr_conversion *self, const char *format, ...) {
    char name[4 * TR_SOL_NAME_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    return tr_reader_keep(self->reader, name);
}

char *tr_conversion_text(tr_conversion *self, const char *text) {
    tr_file decoded = {.size = strlen(text)};
    decoded.bytes = malloc(decoded.size + 1);
    if (decoded.bytes) {
        memcpy(decoded.bytes, text, decoded.size + 1);
        tr_decode_text(&decoded);
    }
    char *kept = decoded.bytes ? tr_arena_string(self->reader->arena, decoded.bytes) : NULL;
    self->scratch.failed |= !kept;
    free(decoded.bytes);
    return kept;
}

uint32_t tr_conversion_add_node(tr_conversion *self, tr_sol_part part, const char *suffix,
                                tr_document_node node) {
    if (self->document->node_count == TR_NODE_COUNT_LIMIT) {
        tr_conversion_error(self, "too_large", part, "a stage may have at most %d nodes",
                            TR_NODE_COUNT_LIMIT);
    }
    tr_document_node *added =
        tr_conversion_failed(self) ? NULL : tr_document_add_node(self->document);
    if (!added) {
        return 0;
    }
    *added = node;
    added->play.label = label_of(self, part);
    added->name = part.section == TR_SOL_SECTION_COUNT
                      ? tr_conversion_name(self, "fixed%s", suffix)
                      : tr_conversion_name(self, "%s-%lu%s", tr_sol_record_name(part.section),
                                           (unsigned long)part.index, suffix);
    return self->document->node_count;
}

void tr_conversion_add_mesh(tr_conversion *self, tr_sol_part part, const char *suffix,
                            tr_document_node node, tr_document_mesh mesh) {
    node.play.type = TR_NODE_MESH;
    node.play.mesh = self->document->mesh_count + 1;
    uint32_t user = tr_conversion_add_node(self, part, suffix, node);
    tr_document_mesh *added = user ? tr_document_add_mesh(self->document) : NULL;
    if (added) {
        *added = mesh;
        added->name = tr_conversion_name(self, "level:%s", self->document->nodes[user - 1].name);
    }
}
