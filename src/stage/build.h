/* The steps from a description to a stage, in the order that they run. Each may rely on those
 * before it having found no error. */
#ifndef TR_STAGE_BUILD_H
#define TR_STAGE_BUILD_H

#include "base/hash.h"
#include "base/list.h"
#include "base/report.h"
#include "stage/description.h"
#include "stage/limits.h"
#include "stage/stage.h"

/* What a body carries, while the stage is built. */
typedef struct tr_cargo {
    tr_list points; /* of a moving body: every corner of a triangle or of a sensor's box */
    tr_box solid_box;
    tr_tree_item *solids, *sensors;
    uint32_t sensor_count;
} tr_cargo;

typedef struct tr_build {
    const tr_stage_description *description;
    tr_report *report;
    uint32_t error_count;
    tr_stage *stage;
    tr_arena scratch;
    tr_animation *animations;
    bool *playing_nodes;
    uint32_t action_total;
    uint32_t *clock_numbers; /* by the description's reference */
    tr_cargo *cargo;         /* by body */
    tr_list movers;          /* tree items */
    tr_hasher geometry;      /* of every triangle, in the order of the objects */
    tr_box solid_box;        /* round all solids, at all times */
} tr_build;

/* A part of the description, as problems name it: by its label, or else as list[index]. */
typedef struct tr_part {
    const char *label, *list;
    uint32_t index;
} tr_part;

/* Reports an error at a key of a part; the key may be NULL. */
void tr_build_error(tr_build *build, tr_part part, const char *key, const char *id,
                    const char *format, ...) TR_PRINTF(5, 6);
/* `index` counts from 0. */
tr_part tr_node_part(const tr_build *build, uint32_t index);

/* Each reports a value outside its range, and returns whether it is inside. */
bool tr_check_range(tr_build *build, tr_part part, const char *key, tr_fixed value, tr_fixed low,
                    tr_fixed high);
bool tr_check_size(tr_build *build, tr_part part, const char *key, tr_fixed value, int64_t most);
bool tr_check_vector(tr_build *build, tr_part part, const char *key, tr_vector value, int64_t most);
bool tr_check_optional(tr_build *build, tr_part part, const char *key, tr_optional value,
                       int64_t low, int64_t high);
bool tr_check_speed(tr_build *build, tr_part part, const char *key, tr_vector velocity,
                    int64_t most);

/* Reports a node, counted from 0, whose box in the world leaves the envelope. */
bool tr_check_reach(tr_build *build, uint32_t node, tr_box box);

void tr_check_description(tr_build *build);
void tr_check_nodes(tr_build *build);
void tr_build_rules(tr_build *build);
void tr_build_animations(tr_build *build);
void tr_build_clocks(tr_build *build);
void tr_build_bodies(tr_build *build);
void tr_build_objects(tr_build *build);
void tr_build_geometry(tr_build *build);
void tr_build_envelope(tr_build *build);
void tr_build_trees(tr_build *build);
void tr_build_starts(tr_build *build);
void tr_build_hash(tr_build *build);

tr_rules tr_resolve_rules(const tr_stage_description *description);

/* Whether every edge is shared by an even number of triangles; if not, gives a point on one. */
bool tr_mesh_is_closed(tr_arena *scratch, const tr_mesh_description *mesh, tr_vector *open_at);

#endif
