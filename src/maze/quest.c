/* What the player has to do: the start and the goal, the locks between them, wormholes, and the
 * route that shows it can be done. Each of these stands in the middle of a room, but for gates. */
#include <string.h>

#include "maze/grid.h"

/* In steps from tile to tile. */
enum {
    LOCK_SPACING = 16, /* more than it takes to cross a room, so that locks never share a gate */
    BEST_DETOUR = 40,  /* to a switch and back */
    SHORTEST_WORMHOLE = 10,
    ROOMS_PER_WORMHOLE_PAIR = 24,
    MOST_WORMHOLE_PAIRS = 12
};

/* The centre of the free room that is farthest by `distances`; 0 if none was reached. */
static uint32_t farthest_room(const tr_grid *grid) {
    uint32_t best = 0;
    uint32_t most = 0;
    for (uint32_t room = 0; room < grid->maze->room_count; room++) {
        uint32_t centre = tr_room_centre(grid->maze, room);
        uint32_t distance = grid->distances[centre];
        if (!grid->maze->tiles[centre].item && distance != TR_UNREACHED && distance > most) {
            best = centre;
            most = distance;
        }
    }
    return best;
}

void tr_grid_place_ends(tr_grid *grid) {
    tr_maze *maze = grid->maze;
    tr_grid_measure(grid, tr_room_centre(maze, 0), 0, grid->distances);
    maze->start = farthest_room(grid);
    maze->tiles[maze->start].item = TR_ITEM_START;
    tr_grid_measure(grid, maze->start, 0, grid->distances);
    maze->goal = farthest_room(grid);
    maze->tiles[maze->goal].item = TR_ITEM_GOAL;
}

/* A tile's level is its distance from the start, but a whole room has that of its nearest tile. */
static void find_levels(tr_grid *grid) {
    const tr_maze *maze = grid->maze;
    tr_grid_measure(grid, maze->start, 0, grid->levels);
    uint32_t *nearest = grid->marks;
    memset(nearest, 0xff, (maze->room_count + 1) * sizeof *nearest);
    for (uint32_t tile = 0; tile < maze->tile_count; tile++) {
        uint32_t *least = &nearest[maze->tiles[tile].room];
        *least = grid->levels[tile] < *least ? grid->levels[tile] : *least;
    }
    for (uint32_t tile = 0; tile < maze->tile_count; tile++) {
        if (maze->tiles[tile].room) {
            grid->levels[tile] = nearest[maze->tiles[tile].room];
        }
    }
}

/* Spreads from the goal over all that lies beyond `level`, and gates every way into that, so that
 * no loop leads round the lock. */
static void place_gates(tr_grid *grid, uint32_t level) {
    tr_maze *maze = grid->maze;
    memset(grid->marks, 0, maze->tile_count * sizeof *grid->marks);
    grid->queue[0] = maze->goal;
    grid->marks[maze->goal] = 1;
    for (uint32_t head = 0, tail = 1; head < tail; head++) {
        for (uint32_t side = 0; side < TR_SIDES; side++) {
            uint32_t next = tr_tile_beside(maze, grid->queue[head], side);
            if (!maze->tiles[next].kind || grid->marks[next]) {
                continue;
            }
            if (grid->levels[next] > level) {
                grid->marks[next] = 1;
                grid->queue[tail++] = next;
                continue;
            }
            tr_tile *gate = &maze->tiles[tr_tile_is_link(maze, next) ? next : grid->queue[head]];
            gate->item = TR_ITEM_GATE;
            gate->facing = (uint8_t)side;
            gate->link = maze->lock_count;
        }
    }
}

/* A free room before the newest gates, and a fair way off the direct path; 0 if there is none. */
static uint32_t choose_switch(tr_grid *grid) {
    const tr_maze *maze = grid->maze;
    uint32_t from = maze->lock_count ? maze->switches[maze->lock_count - 1] : maze->start;
    tr_grid_measure(grid, from, maze->lock_count, grid->distances);
    tr_grid_measure(grid, maze->goal, TR_MAZE_MAX_LOCKS, grid->marks);
    uint32_t best = 0;
    uint32_t least = UINT32_MAX;
    for (uint32_t room = 0; room < maze->room_count; room++) {
        uint32_t centre = tr_room_centre(maze, room);
        if (maze->tiles[centre].item || grid->distances[centre] == TR_UNREACHED) {
            continue;
        }
        uint32_t detour = grid->distances[centre] + grid->marks[centre] - grid->marks[from];
        uint32_t miss = detour > BEST_DETOUR ? detour - BEST_DETOUR : BEST_DETOUR - detour;
        if (miss < least) {
            best = centre;
            least = miss;
        }
    }
    return best;
}

static void try_lock(tr_grid *grid, uint32_t level) {
    tr_maze *maze = grid->maze;
    place_gates(grid, level);
    uint32_t place = choose_switch(grid);
    if (place) {
        maze->tiles[place].item = TR_ITEM_SWITCH;
        maze->tiles[place].link = maze->lock_count;
        maze->switches[maze->lock_count++] = place;
        return;
    }
    for (tr_tile *tile = maze->tiles; tile < maze->tiles + maze->tile_count; tile++) {
        if (tile->item == TR_ITEM_GATE && tile->link == maze->lock_count) {
            *tile = (tr_tile){.kind = tile->kind};
        }
    }
}

void tr_grid_place_locks(tr_grid *grid) {
    static const uint8_t locks[TR_MAZE_DIFFICULTIES] = {0, 1, 1, 2, 3};
    find_levels(grid);
    uint32_t wanted = locks[grid->maze->options.difficulty - 1];
    uint32_t last = grid->levels[grid->maze->goal] - 1;
    last -= last * tr_grid_draw(grid, 25) / 100;
    uint32_t spacing = last / (wanted + 1) > LOCK_SPACING ? last / (wanted + 1) : LOCK_SPACING;
    while (wanted-- > 0) {
        if (wanted * spacing < last) {
            try_lock(grid, last - wanted * spacing);
        }
    }
}

/* Along its room, so that a ball has the longest run after it. */
static void add_wormhole(tr_maze *maze, uint32_t place, uint32_t other) {
    tr_tile *tile = &maze->tiles[place];
    const tr_room *room = &maze->rooms[tile->room - 1];
    tile->item = TR_ITEM_WORMHOLE;
    tile->facing = room->width > room->height ? TR_EAST : TR_NORTH;
    tile->link = other;
}

/* No gate lies between the ends of a pair, so that a wormhole neither skips a lock nor traps. */
void tr_grid_place_wormholes(tr_grid *grid) {
    tr_maze *maze = grid->maze;
    if (maze->options.difficulty < 2 || maze->room_count < 9) {
        return;
    }
    uint32_t pairs = 1 + maze->room_count / ROOMS_PER_WORMHOLE_PAIR;
    pairs = pairs < MOST_WORMHOLE_PAIRS ? pairs : MOST_WORMHOLE_PAIRS;
    for (uint32_t tries = 4 * pairs; tries > 0 && pairs > 0; tries--) {
        uint32_t one = tr_room_centre(maze, tr_grid_draw(grid, maze->room_count));
        if (maze->tiles[one].item) {
            continue;
        }
        tr_grid_measure(grid, one, 0, grid->distances);
        uint32_t other = farthest_room(grid);
        if (other && grid->distances[other] >= SHORTEST_WORMHOLE) {
            add_wormhole(maze, one, other);
            add_wormhole(maze, other, one);
            pairs--;
        }
    }
}

/* A side that leads nearer by `distances`; straight on if that does. */
static uint32_t side_towards(const tr_grid *grid, uint32_t tile, uint32_t heading) {
    for (;; heading = (heading + 1) % TR_SIDES) {
        uint32_t next = tr_tile_beside(grid->maze, tile, heading);
        uint32_t distance = grid->distances[next];
        if (distance < grid->distances[tile] &&
            (distance == 0 || grid->maze->tiles[next].item < TR_ITEM_GOAL)) {
            return heading;
        }
    }
}

static void face_first_door(tr_maze *maze) {
    const uint32_t *door = maze->route;
    while (maze->tiles[*door].room) {
        door++;
    }
    uint8_t side = TR_NORTH;
    while (tr_tile_beside(maze, door[-1], side) != *door) {
        side++;
    }
    maze->tiles[maze->start].facing = side;
}

void tr_grid_find_route(tr_grid *grid) {
    tr_maze *maze = grid->maze;
    maze->route = TR_ARENA_ARRAY(&maze->arena, uint32_t, (maze->lock_count + 1) * maze->tile_count);
    if (!maze->route) {
        return;
    }
    uint32_t tile = maze->start;
    uint32_t heading = TR_NORTH;
    maze->route[maze->route_length++] = tile;
    for (uint32_t leg = 0; leg <= maze->lock_count; leg++) {
        uint32_t end = leg < maze->lock_count ? maze->switches[leg] : maze->goal;
        tr_grid_measure(grid, end, leg, grid->distances);
        while (tile != end) {
            heading = side_towards(grid, tile, heading);
            if (!maze->tiles[tile].item) {
                maze->tiles[tile].facing = (uint8_t)heading;
            }
            tile = tr_tile_beside(maze, tile, heading);
            maze->tiles[tile].on_route = true;
            maze->route[maze->route_length++] = tile;
        }
    }
    maze->tiles[maze->goal].facing = (uint8_t)heading;
    face_first_door(maze);
}
