/* What the parts of the Neverball importer share while they turn a parsed level into a document.
 * The first error stops them all. */
#ifndef TR_FORMAT_IMPORT_NEVERBALL_CONVERSION_H
#define TR_FORMAT_IMPORT_NEVERBALL_CONVERSION_H

#include "base/list.h"
#include "format/import/neverball/sol.h"
#include "format/reader.h"

enum {
    TR_NEVERBALL_FOLDER_LIMIT = 8
};

/* A record of the file. */
typedef struct tr_sol_part {
    tr_sol_section section;
    uint32_t index;
} tr_sol_part;

#define TR_SOL_WHOLE ((tr_sol_part){TR_SOL_SECTION_COUNT, 0})

/* What is known of the route that starts at a stop. */
typedef struct tr_sol_route {
    uint32_t animations[3]; /* of its position, its orientation, and both; made on first use */
    uint32_t clock;         /* 0 if it never pauses */
    uint32_t gate;          /* its first stop that is not running, or else its start */
    uint32_t visit;         /* of the last walk that came by this stop */
    uint32_t length;        /* in stops; 0 until it has been surveyed */
    bool switched;          /* some switch reaches this stop */
} tr_sol_route;

typedef struct tr_conversion {
    tr_reader *reader;
    tr_document *document;
    tr_arena scratch;
    tr_sol level;
    uint64_t work, triangles, keys;
    const char *folders[TR_NEVERBALL_FOLDER_LIMIT]; /* where the game's files may be */
    uint32_t folder_count;
    uint32_t *materials;  /* the document's for each of the level's; made on first use */
    tr_sol_route *routes; /* one a stop */
    uint32_t walks;
    uint32_t *vertex_numbers; /* in the mesh that is being drawn; counted from 0 */
    tr_list clocked;          /* uint32_t: the starts of the routes that have clocks */
    uint32_t invisible, cylinder, switch_materials[2];
    bool can_shrink, has_mirrors, has_reflections, has_points;
} tr_conversion;

/* conversion.c */
bool tr_conversion_failed(const tr_conversion *self);
void tr_conversion_error(tr_conversion *self, const char *id, tr_sol_part part, const char *format,
                         ...) TR_PRINTF(4, 5);
/* Names something that does not carry over exactly. */
void tr_conversion_warn(tr_conversion *self, tr_sol_part part, const char *format, ...)
    TR_PRINTF(3, 4);
/* Count steps of work and triangles, as records may be used many times over. False after an error,
 * which passing a limit is. */
bool tr_conversion_spend(tr_conversion *self, tr_sol_part part, uint64_t steps);
bool tr_conversion_count_triangles(tr_conversion *self, tr_sol_part part, uint64_t count);
/* A short string in the document. */
const char *tr_conversion_name(tr_conversion *self, const char *format, ...) TR_PRINTF(2, 3);
/* The file's text as UTF-8, in the document. */
char *tr_conversion_text(tr_conversion *self, const char *text);
/* Appends a node, named after a record and a suffix. Returns its reference, or 0 after an error. */
uint32_t tr_conversion_add_node(tr_conversion *self, tr_sol_part part, const char *suffix,
                                tr_document_node node);
/* Appends a mesh, and a node that uses it. */
void tr_conversion_add_mesh(tr_conversion *self, tr_sol_part part, const char *suffix,
                            tr_document_node node, tr_document_mesh mesh);

/* files.c: the first of several paths that is in a data folder. Its `file` is NULL if none is. */
void tr_neverball_find_folders(tr_conversion *self);
tr_asset tr_neverball_find_file(tr_conversion *self, const char *const *paths, size_t count);

/* materials.c: each returns a reference to a material of the document. */
uint32_t tr_neverball_material(tr_conversion *self, uint32_t index);
uint32_t tr_neverball_add_material(tr_conversion *self, tr_material material);

/* routes.c */
void tr_neverball_find_switched_stops(tr_conversion *self);
/* Adds the groups that move a record as its mount does, and returns the innermost; 0 for none. */
uint32_t tr_neverball_add_carrier(tr_conversion *self, tr_sol_part part, tr_sol_mount mount);
/* Gives a node what a switch does. Every carrier must have been added. */
void tr_neverball_add_actions(tr_conversion *self, uint32_t index, tr_node_description *node);

/* keys.c: what a route does to position, orientation or both. It ends at `last`, if not none. */
typedef enum tr_sol_motion {
    TR_SOL_MOVES = 1,
    TR_SOL_TURNS = 2
} tr_sol_motion;
uint32_t tr_neverball_add_animation(tr_conversion *self, const char *name, uint32_t start,
                                    uint32_t last, unsigned motion);

/* bodies.c, drawing.c and objects.c */
void tr_neverball_add_bodies(tr_conversion *self);
/* `triangles` holds the numbers of triangle records. */
void tr_neverball_add_drawing(tr_conversion *self, tr_sol_part part, uint32_t parent,
                              const tr_list *triangles);
void tr_neverball_add_billboards(tr_conversion *self);
void tr_neverball_add_objects(tr_conversion *self, uint32_t quota);

#endif
