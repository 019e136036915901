/* A rough map of a stage. Places are where a ball's centre can rest, one to a cell of a grid, and
 * a moving floor leaves them wherever it goes. Links say how a ball might get from one to another.
 * The map only guides the search: whether a way works is always left to the simulation. */
#ifndef TR_AUTOPILOT_TERRAIN_H
#define TR_AUTOPILOT_TERRAIN_H

#include "autopilot/autopilot.h"
#include "autopilot/table.h"
#include "base/list.h"
#include "sim/state.h"

#define TR_COST_SHIFT 27 /* costs are lengths, in 32nds of a metre */
#define TR_METRE 32U

typedef struct tr_footing {
    tr_vector position, normal;
    uint32_t sibling; /* the next place in its column */
    uint32_t object;  /* what it rests on, counted from 0 */
    uint32_t lock;    /* a clock that waits for a switch, and bars it or brings its floor */
    uint32_t toll;    /* an added cost, where searches have stuck */
    uint32_t first_way_in;
    uint8_t sides;  /* a bit for each of the eight directions in which a ball can roll on */
    uint8_t margin; /* 2 at an edge or a wall, 1 beside such a place, else 0 */
    bool moves, portal;
} tr_footing;

typedef struct tr_way {
    uint32_t from, to, cost;
} tr_way;

/* Places count from 1, and one more follows the last to end its ways. */
typedef struct tr_terrain {
    const tr_stage *stage;
    const tr_autopilot_options *options;
    uint32_t chores; /* done since the caller was last asked whether to go on */
    bool given_up;
    tr_arena arena;
    tr_fixed cell;
    tr_fixed clearance; /* the room that a place has round it */
    bool any_way_up;    /* a volume or a wormhole may turn gravity */
    tr_table columns;
    tr_footing *places;
    uint32_t count;
    tr_way *ways; /* in order of `to` */
    int *wakes;   /* by clock, from 1: the sign of the speed that a switch starts it at, or 0 */
    tr_state *scratch;
} tr_terrain;

/* Both return false when out of memory or given up. Release it either way. */
bool tr_terrain_survey(tr_terrain *terrain, const tr_stage *stage,
                       const tr_autopilot_options *options);
bool tr_terrain_link(tr_terrain *terrain);
void tr_terrain_release(tr_terrain *terrain);
/* Counts work on so many places. False, for good, once the caller has given up. */
bool tr_terrain_goes_on(tr_terrain *terrain, uint32_t chores);

/* The first place in the column that is some cells from a point's. */
uint32_t tr_terrain_column(const tr_terrain *terrain, tr_vector point, int across, int along);
/* The place that a ball is at, or 0. */
uint32_t tr_terrain_locate(const tr_terrain *terrain, tr_vector point);
/* The nearest at any distance, favouring those below; 0 only if there are none. */
uint32_t tr_terrain_nearest(const tr_terrain *terrain, tr_vector point);

/* How many poses, up to `most`, cover a body's travels; and one of them. The first is its start. */
uint32_t tr_terrain_pose_count(const tr_terrain *terrain, uint32_t body, uint32_t most);
tr_pose tr_terrain_pose(tr_terrain *terrain, uint32_t body, uint32_t index, uint32_t count);

/* Where a ball's centre meets an object, in its body's frame. */
tr_vector tr_object_middle(const tr_stage *stage, const tr_object *object);

TR_INLINE uint32_t tr_cost_between(tr_vector a, tr_vector b) {
    return (uint32_t)(tr_length(tr_vector_subtract(a, b)).raw >> TR_COST_SHIFT);
}

#endif
