/* Gives each room and each straight of corridor a theme. In a room, pits and obstacles take only
 * pillar tiles, so the lanes through its cells and links stay clear and join all its doors. */
#include <string.h>

#include "maze/grid.h"

typedef struct theme {
    char letter;
    uint8_t floor, item;
    uint8_t extra; /* a room: the floor of its pillars; a straight: how many walls it lacks */
} theme;

/* Dealt in turn, so that even a small maze has variety. A capital room has no walls. */
static const char *const room_decks[TR_MAZE_DIFFICULTIES] = {"b+tbqi", "b+pitoq", "pob+iPtoq",
                                                             "Poib+sOpt", "PsO+Bsoti"};
static const theme room_themes[] = {
    {'t', TR_FLOOR_PLAIN, TR_ITEM_TREASURE, TR_FLOOR_PLAIN},
    {'+', TR_FLOOR_PLAIN, TR_ITEM_BOOST, TR_FLOOR_PLAIN},
    {'b', TR_FLOOR_PLAIN, TR_ITEM_BUMPER, TR_FLOOR_PLAIN},
    {'i', TR_FLOOR_ICE, TR_ITEM_BUMPER, TR_FLOOR_ICE},
    {'q', TR_FLOOR_PLAIN, TR_ITEM_TREASURE, TR_FLOOR_QUICKSAND},
    {'o', TR_FLOOR_PLAIN, TR_ITEM_ORBIT, TR_FLOOR_PLAIN},
    {'p', TR_FLOOR_PLAIN, TR_ITEM_NONE, TR_FLOOR_PIT},
    {'s', TR_FLOOR_ICE, TR_ITEM_NONE, TR_FLOOR_PIT},
};

static const char *const short_decks[TR_MAZE_DIFFICULTIES] = {"c..", "c..", "c..1.", "c.1.2",
                                                              "2c1.2"};
static const char *const long_decks[TR_MAZE_DIFFICULTIES] = {"c>cich", "c>1icmhc", "m>ncq2i1h",
                                                             "nm>2qnmi1", "nm2>nmqni"};
static const theme straight_themes[] = {
    {'.', TR_FLOOR_PLAIN, TR_ITEM_NONE, 0},   {'c', TR_FLOOR_PLAIN, TR_ITEM_COINS, 0},
    {'>', TR_FLOOR_BELT, TR_ITEM_NONE, 0},    {'i', TR_FLOOR_ICE, TR_ITEM_COINS, 0},
    {'h', TR_FLOOR_STICKY, TR_ITEM_NONE, 0},  {'q', TR_FLOOR_QUICKSAND, TR_ITEM_NONE, 0},
    {'m', TR_FLOOR_PLAIN, TR_ITEM_SENTRY, 0}, {'1', TR_FLOOR_PLAIN, TR_ITEM_COINS, 1},
    {'2', TR_FLOOR_PLAIN, TR_ITEM_NONE, 2},   {'n', TR_FLOOR_BRIDGE, TR_ITEM_COINS, 2},
};

static const uint8_t bare_corner_percent[TR_MAZE_DIFFICULTIES] = {0, 0, 0, 10, 25};

enum {
    LONGEST_THEME = 4, /* tiles of a straight */
    TILES_PER_SCENERY_TRY = 5,
    MOST_SCENERY_TRIES = 2500
};

static char deal(const char *deck, uint32_t *dealt) {
    return deck[(*dealt)++ % strlen(deck)];
}

static const theme *find_theme(const theme *themes, int letter) {
    while (themes->letter != letter) {
        themes++;
    }
    return themes;
}

static void furnish_room(tr_maze *maze, tr_room room, char letter) {
    bool bare = letter >= 'A' && letter <= 'Z';
    const theme *chosen = find_theme(room_themes, bare ? letter - 'A' + 'a' : letter);
    uint8_t item = chosen->item;
    for (uint32_t y = room.y; y < room.y + room.height; y++) {
        for (uint32_t x = room.x; x < room.x + room.width; x++) {
            uint32_t index = y * maze->options.width + x;
            tr_tile *tile = &maze->tiles[index];
            uint32_t closed = tr_tile_closed_sides(maze, index);
            tile->floor = chosen->floor;
            tile->bare = bare && !tr_sides_make_corner(closed) ? (uint8_t)closed : 0;
            if (!tile->item && x % 2 == 0 && y % 2 == 0) {
                tile->floor = chosen->extra;
                tile->item = item;
                item = item == TR_ITEM_BOOST ? TR_ITEM_TREASURE : item;
            } else if (!tile->item && !item && tr_tile_is_link(maze, index)) {
                tile->item = TR_ITEM_COINS;
                tile->facing = x % 2 ? TR_NORTH : TR_EAST;
            }
        }
    }
}

/* A room where a ball appears or finishes has only coins. */
void tr_grid_furnish_rooms(tr_grid *grid) {
    tr_maze *maze = grid->maze;
    uint32_t dealt = tr_grid_draw(grid, 100);
    for (uint32_t room = 0; room < maze->room_count; room++) {
        uint8_t item = maze->tiles[tr_room_centre(maze, room)].item;
        if (item == TR_ITEM_NONE || item == TR_ITEM_SWITCH) {
            furnish_room(maze, maze->rooms[room],
                         deal(room_decks[maze->options.difficulty - 1], &dealt));
        } else {
            furnish_room(maze, maze->rooms[room], 't');
        }
    }
}

static bool is_free_straight(const tr_maze *maze, uint32_t tile, uint32_t walls) {
    return maze->tiles[tile].kind == TR_TILE_CORRIDOR && maze->tiles[tile].item != TR_ITEM_GATE &&
           tr_tile_closed_sides(maze, tile) == walls;
}

static void furnish_straight(tr_grid *grid, uint32_t first, uint32_t side, uint32_t length,
                             const theme *chosen) {
    tr_maze *maze = grid->maze;
    uint32_t facing = (side + 2 * tr_grid_draw(grid, 2)) % TR_SIDES;
    if (chosen->floor == TR_FLOOR_BELT && maze->tiles[first].on_route &&
        maze->options.difficulty < 4) {
        facing = maze->tiles[first].facing; /* it helps the ball along */
    }
    uint32_t bare[] = {0, 1U << (facing + 1) % TR_SIDES, tr_tile_closed_sides(maze, first)};
    uint32_t index = first;
    for (uint32_t step = 0; step < length; step++, index = tr_tile_beside(maze, index, side)) {
        tr_tile *tile = &maze->tiles[index];
        tile->floor = (uint8_t)(chosen->floor + (chosen->floor == TR_FLOOR_BELT ? facing : 0));
        tile->bare = (uint8_t)bare[chosen->extra];
        tile->item = chosen->item;
        tile->facing = (uint8_t)facing;
        if (tile->item == TR_ITEM_SENTRY) {
            tile->item = tile->on_route ? TR_ITEM_SENTRY : TR_ITEM_SWEEPER;
            tile->facing = (uint8_t)((facing + 2 * step) % TR_SIDES);
        }
    }
}

/* A long line has several themes, with a plain tile between them. `dealt` is for both decks. */
static void furnish_line(tr_grid *grid, uint32_t tile, uint32_t side, uint32_t length,
                         uint32_t dealt[2]) {
    uint32_t level = grid->maze->options.difficulty - 1;
    while (length > 0) {
        uint32_t part = length > LONGEST_THEME ? LONGEST_THEME - 1 : length;
        const char *deck = part < 2 ? short_decks[level] : long_decks[level];
        furnish_straight(grid, tile, side, part,
                         find_theme(straight_themes, deal(deck, &dealt[part > 1])));
        for (uint32_t step = 0; step <= part && length > 0; step++, length--) {
            tile = tr_tile_beside(grid->maze, tile, side);
        }
    }
}

void tr_grid_furnish_corridors(tr_grid *grid) {
    tr_maze *maze = grid->maze;
    uint32_t level = maze->options.difficulty - 1;
    uint32_t dealt[2] = {0, tr_grid_draw(grid, 100)};
    for (uint32_t tile = 0; tile < maze->tile_count; tile++) {
        if (maze->tiles[tile].kind != TR_TILE_CORRIDOR) {
            continue;
        }
        uint32_t walls = tr_tile_closed_sides(maze, tile);
        if (tr_sides_make_corner(walls) && tr_grid_chance(grid, bare_corner_percent[level])) {
            maze->tiles[tile].bare = (uint8_t)walls;
        }
        uint32_t side = walls == TR_NORTH_AND_SOUTH ? TR_EAST : TR_SOUTH;
        if ((walls != TR_NORTH_AND_SOUTH && walls != TR_EAST_AND_WEST) ||
            is_free_straight(maze, tr_tile_beside(maze, tile, side + 2), walls)) {
            continue;
        }
        uint32_t length = 0;
        for (uint32_t next = tile; is_free_straight(maze, next, walls);
             next = tr_tile_beside(maze, next, side)) {
            length++;
        }
        furnish_line(grid, tile, side, length, dealt);
    }
}

/* Islets are not solid, so none lies where a ball could roll off towards it. */
static bool suits_scenery(const tr_maze *maze, uint32_t tile) {
    bool suits = !maze->tiles[tile].kind;
    for (uint32_t side = 0; side < TR_SIDES; side++) {
        const tr_tile *next = &maze->tiles[tr_tile_beside(maze, tile, side)];
        suits &= !next->bare && next->item != TR_ITEM_SCENERY && next->kind != TR_TILE_DOOR;
    }
    return suits;
}

void tr_grid_plant_scenery(tr_grid *grid) {
    tr_maze *maze = grid->maze;
    uint32_t tries = maze->tile_count / TILES_PER_SCENERY_TRY;
    for (tries = tries < MOST_SCENERY_TRIES ? tries : MOST_SCENERY_TRIES; tries > 0; tries--) {
        uint32_t x = 1 + tr_grid_draw(grid, maze->options.width - 2);
        uint32_t tile =
            (1 + tr_grid_draw(grid, maze->options.height - 2)) * maze->options.width + x;
        if (suits_scenery(maze, tile)) {
            maze->tiles[tile].item = TR_ITEM_SCENERY;
            maze->tiles[tile].link = tr_grid_draw(grid, TR_SCENERY_KINDS);
            maze->tiles[tile].facing = (uint8_t)tr_grid_draw(grid, TR_SIDES);
        }
    }
}
