/* The state of reading one OBJ file. model.c follows its structure, and geometry.c its numbers. */
#ifndef TR_FORMAT_OBJ_PARSER_H
#define TR_FORMAT_OBJ_PARSER_H

#include "format/obj/model.h"
#include "format/obj/statement.h"

typedef struct tr_obj_parser {
    tr_statements statements;
    tr_model *model;
    const char *folder; /* for MTL files; NULL to leave them */
    uint32_t material, smoothing;
    uint32_t object_run;             /* the open one, counted from 1 */
    uint32_t group_start, group_end; /* the open ones, as a range of indices */
    bool stopped;
    tr_names ignored; /* keywords already warned of */
} tr_obj_parser;

/* Lengthens one of the model's lists. NULL past the limit or when out of memory. */
void *tr_obj_append(tr_obj_parser *state, tr_list *list, size_t count, size_t size);

/* A negative index counts back from the `count` items so far. */
bool tr_obj_take_index(const char **text, size_t count, uint32_t *index);

void tr_obj_read_position(tr_obj_parser *state);
void tr_obj_read_uv(tr_obj_parser *state);
void tr_obj_read_normal(tr_obj_parser *state);
void tr_obj_read_face(tr_obj_parser *state);
/* Left to the end, since a face may come before its vertices. */
void tr_obj_check_faces(tr_obj_parser *state);

#endif
