/* A Neverball level file (.sol), versions 7 to 9, as plain arrays. Once it has been parsed, every
 * number is in range and every reference leads to a record. As in the file, references count from
 * 0. Floats become fixed-point here, so nothing that affects play is ever computed with them. */
#ifndef TR_FORMAT_IMPORT_NEVERBALL_SOL_H
#define TR_FORMAT_IMPORT_NEVERBALL_SOL_H

#include <trundle/description.h>

#include "base/arena.h"
#include "base/report.h"

#define TR_SOL_MAGIC "\xafSOL"
#define TR_SOL_NONE UINT32_MAX

enum {
    TR_SOL_SIZE_LIMIT = 64 << 20,
    TR_SOL_MATERIAL_LIMIT = 1024,
    TR_SOL_NAME_SIZE = 64
};

typedef enum tr_sol_section {
    TR_SOL_TEXT,
    TR_SOL_ENTRIES,
    TR_SOL_MATERIALS,
    TR_SOL_VERTICES,
    TR_SOL_EDGES,
    TR_SOL_PLANES,
    TR_SOL_UVS,
    TR_SOL_CORNERS,
    TR_SOL_TRIANGLES,
    TR_SOL_LUMPS,
    TR_SOL_BRANCHES,
    TR_SOL_STOPS,
    TR_SOL_BODIES,
    TR_SOL_ITEMS,
    TR_SOL_GOALS,
    TR_SOL_TELEPORTERS,
    TR_SOL_SWITCHES,
    TR_SOL_BILLBOARDS,
    TR_SOL_BALLS,
    TR_SOL_VIEWPOINTS,
    TR_SOL_REFERENCES,
    TR_SOL_SECTION_COUNT
} tr_sol_section;

typedef enum tr_sol_material_flag {
    TR_SOL_ADDITIVE = 0x4,
    TR_SOL_TWO_SIDED = 0x8,
    TR_SOL_ENVIRONMENT = 0x10,
    TR_SOL_DECAL = 0x20,
    TR_SOL_BLENDED = 0x80,
    TR_SOL_MIRROR = 0x100,
    TR_SOL_ALPHA_TEST = 0x200,
    TR_SOL_POINTS = 0x400,
    TR_SOL_LIT = 0x800
} tr_sol_material_flag;

typedef enum tr_sol_item_kind {
    TR_SOL_NO_ITEM,
    TR_SOL_COIN,
    TR_SOL_GROW,
    TR_SOL_SHRINK,
    TR_SOL_CLOCK
} tr_sol_item_kind;

typedef struct tr_sol_entry {
    uint32_t key, value; /* offsets into the text */
} tr_sol_entry;

typedef struct tr_sol_material {
    float diffuse[4], specular[4], emissive[4], shininess;
    uint32_t flags;
    char name[TR_SOL_NAME_SIZE];
} tr_sol_material;

typedef struct tr_sol_plane {
    tr_vector normal;
    tr_fixed distance;
} tr_sol_plane;

typedef struct tr_sol_corner {
    uint32_t uv, plane, vertex;
} tr_sol_corner;

typedef struct tr_sol_triangle {
    uint32_t material, corners[3];
} tr_sol_triangle;

typedef struct tr_sol_run {
    uint32_t start, count;
} tr_sol_run;

/* A convex piece of a body. The runs are of the reference list. */
typedef struct tr_sol_lump {
    bool solid;
    tr_sol_run vertices, edges, triangles, planes;
} tr_sol_lump;

/* The path nodes from which something takes its position and its orientation; each may be none. */
typedef struct tr_sol_mount {
    uint32_t position, orientation;
} tr_sol_mount;

/* A path node. It is called a stop to tell it from a node of a stage. */
typedef struct tr_sol_stop {
    tr_vector position;
    tr_quaternion orientation;
    uint32_t milliseconds; /* to the next; at least 1 */
    uint32_t next;         /* itself at the end of a route */
    bool running, eased;
    tr_sol_mount mount;
} tr_sol_stop;

typedef struct tr_sol_body {
    tr_sol_mount mount;
    tr_sol_run lumps;     /* of the lumps themselves */
    tr_sol_run triangles; /* of the reference list */
} tr_sol_body;

typedef struct tr_sol_item {
    tr_vector centre;
    uint32_t kind, value;
    tr_sol_mount mount;
} tr_sol_item;

/* A goal, a teleporter or a switch: an upright cylinder. */
typedef struct tr_sol_zone {
    tr_vector base;
    tr_fixed radius;
    tr_sol_mount mount;
    tr_vector destination; /* of a teleporter */
    uint32_t target;       /* of a switch, like the rest: a stop, or none */
    uint32_t milliseconds; /* 0 for a toggle */
    bool on, invisible;
} tr_sol_zone;

typedef struct tr_sol_billboard {
    bool standing, flat;
    uint32_t material;
    tr_fixed width, height; /* at the start of its animation */
    tr_vector position;
    tr_sol_mount mount;
} tr_sol_billboard;

typedef struct tr_sol_ball {
    tr_vector centre;
    tr_fixed radius;
} tr_sol_ball;

typedef struct tr_sol {
    uint32_t version;
    uint32_t counts[TR_SOL_SECTION_COUNT];
    const char *text; /* followed by a zero byte */
    const tr_sol_entry *entries;
    const tr_sol_material *materials;
    const tr_vector *vertices;
    const tr_sol_plane *planes;
    const tr_uv *uvs;
    const tr_sol_corner *corners;
    const tr_sol_triangle *triangles;
    const tr_sol_lump *lumps;
    const tr_sol_stop *stops;
    const tr_sol_body *bodies;
    const tr_sol_item *items;
    const tr_sol_zone *goals, *teleporters, *switches;
    const tr_sol_billboard *billboards;
    const tr_sol_ball *balls;
    const uint32_t *references;
} tr_sol;

/* Reads a file into `arena`. False, with the first fault in the report, if it is not sound. */
bool tr_sol_read(const char *path, tr_arena *arena, tr_report *report, tr_sol *level);

/* A value of the level's dictionary, in whatever encoding it was saved; NULL if it is absent. */
const char *tr_sol_look_up(const tr_sol *level, const char *key);

/* What problems call one record of a section, such as "lump". */
const char *tr_sol_record_name(tr_sol_section section);

#endif
