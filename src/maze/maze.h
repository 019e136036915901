/* Mazes from a seed. A maze is first a grid of tiles: rooms, corridors and doors, and what stands
 * on each. The grid then becomes an ordinary document, or a picture. Everything is done in
 * integers, so the same options give the same stage on every machine. docs/architecture.md has the
 * method. */
#ifndef TR_MAZE_MAZE_H
#define TR_MAZE_MAZE_H

#include "document/document.h"
#include "format/image/image.h"

enum {
    TR_MAZE_VERSION = 1, /* records depend on its stages, so a change to them is a new version */
    TR_MAZE_MIN_SIDE = 9,
    TR_MAZE_MAX_SIDE = 401, /* packed with rooms, it stays well inside the limit on nodes */
    TR_MAZE_MIN_ROOMS = 2,
    TR_MAZE_MAX_ROOMS = 10000,
    TR_MAZE_DIFFICULTIES = 5,
    TR_MAZE_WORLDS = 6,
    TR_MAZE_MAX_LOCKS = 3,
    TR_MAZE_TILE = 500 /* cm */
};

typedef struct tr_maze_options {
    uint32_t seed;
    uint32_t width, height; /* in tiles; an even side leaves its last line empty */
    uint32_t rooms;         /* at most this many; 0 suits the size */
    uint32_t windiness;     /* the percentage of steps at which a corridor tries to turn */
    uint32_t difficulty;    /* from 1 */
    uint32_t world;         /* an index into tr_maze_worlds; it changes only the looks */
} tr_maze_options;

typedef struct tr_maze_world {
    const char *name;
    uint32_t corridor, rooms[3], wall, doorway, rock, ground, plants[2]; /* sRGB */
} tr_maze_world;

extern const tr_maze_world tr_maze_worlds[TR_MAZE_WORLDS];

typedef enum tr_tile_kind {
    TR_TILE_EMPTY,
    TR_TILE_ROOM,
    TR_TILE_CORRIDOR,
    TR_TILE_DOOR
} tr_tile_kind;

typedef enum tr_tile_floor {
    TR_FLOOR_PLAIN,
    TR_FLOOR_ICE,
    TR_FLOOR_STICKY,
    TR_FLOOR_QUICKSAND,
    TR_FLOOR_BELT, /* the first of four, one for each side that it may run towards */
    TR_FLOOR_PIT = TR_FLOOR_BELT + 4,
    TR_FLOOR_BRIDGE, /* a narrow plank over a pit */
    TR_FLOOR_COUNT
} tr_tile_floor;

typedef enum tr_tile_item {
    TR_ITEM_NONE,
    TR_ITEM_START,
    TR_ITEM_GATE,   /* link: its lock */
    TR_ITEM_SWITCH, /* likewise */
    TR_ITEM_COINS,
    TR_ITEM_TREASURE,
    TR_ITEM_SENTRY,   /* a mine that patrols along one wall */
    TR_ITEM_SWEEPER,  /* a mine that patrols from wall to wall, never on the route */
    TR_ITEM_SCENERY,  /* link: which */
    TR_ITEM_GOAL,     /* this and the rest fill their tile, so that a route goes round */
    TR_ITEM_WORMHOLE, /* link: the tile of its other end */
    TR_ITEM_BOOST,
    TR_ITEM_BUMPER,
    TR_ITEM_ORBIT, /* mines that circle */
    TR_ITEM_COUNT
} tr_tile_item;

/* Sides count clockwise from north, which is -Z and the top of the plan. */
typedef struct tr_tile {
    uint8_t kind, floor, item;
    uint8_t facing; /* the side that its item faces */
    uint8_t bare;   /* a bit for each side whose wall is missing */
    bool on_route;
    uint16_t room; /* counted from 1 */
    uint32_t link;
} tr_tile;

typedef struct tr_room {
    uint32_t x, y, width, height;
} tr_room;

/* A tile is known by its index, y * width + x. The border is always empty. */
typedef struct tr_maze {
    tr_arena arena;
    tr_maze_options options;
    tr_tile *tiles;
    tr_room *rooms;
    uint32_t *route; /* a safe way from the start, over each switch, to the goal */
    uint32_t tile_count, room_count, route_length;
    uint32_t start, goal;
    uint32_t switches[TR_MAZE_MAX_LOCKS]; /* each opens all the gates of its lock */
    uint32_t lock_count;
    uint32_t time_limit; /* seconds */
} tr_maze;

tr_maze_options tr_maze_defaults(void);

/* NULL if an option is out of range, or memory runs out. */
tr_maze *tr_maze_create(const tr_maze_options *options);
void tr_maze_destroy(tr_maze *maze);

/* The stage, which keeps nothing of the maze. NULL when out of memory. */
tr_document *tr_maze_document(const tr_maze *maze);

/* Where the middle of a tile's floor is in the stage. */
tr_vector tr_maze_position(const tr_maze *maze, uint32_t tile);

/* Draws it from above. False when out of memory. */
bool tr_maze_plan(const tr_maze *maze, tr_image *image);

#endif
