/* What every grid promises, judged with a flood of the test's own. */
#include <stdlib.h>

#include "maze/maze.h"
#include "support/testing.h"

static uint32_t neighbour(const tr_maze *maze, uint32_t tile, int side) {
    uint32_t sides[] = {tile - maze->options.width, tile + 1, tile + maze->options.width, tile - 1};
    return sides[side];
}

static bool has_floor(const tr_tile *tile) {
    return tile->kind != TR_TILE_EMPTY && tile->floor != TR_FLOOR_PIT;
}

/* Where a ball gets with the locks in the bit set `open`, never crossing a pit or an obstacle. The
 * caller frees it. */
static bool *flood(const tr_maze *maze, uint32_t from, uint32_t open) {
    bool *seen = calloc(maze->tile_count, sizeof *seen);
    uint32_t *stack = calloc(maze->tile_count, sizeof *stack);
    size_t count = 0;
    seen[from] = true;
    stack[count++] = from;
    while (count > 0) {
        uint32_t at = stack[--count];
        for (int side = 0; side < 4; side++) {
            uint32_t next = neighbour(maze, at, side);
            const tr_tile *tile = &maze->tiles[next];
            bool shut = tile->item == TR_ITEM_GATE && !(open >> tile->link & 1);
            if (has_floor(tile) && !shut && !seen[next]) {
                seen[next] = true;
                stack[count] = next;
                count += tile->item < TR_ITEM_GOAL;
            }
        }
    }
    free(stack);
    return seen;
}

static bool reaches(const tr_maze *maze, uint32_t from, uint32_t to, uint32_t open) {
    bool *seen = flood(maze, from, open);
    bool reached = seen[to];
    free(seen);
    return reached;
}

static void check_tiles(const tr_maze *maze) {
    bool *seen = flood(maze, maze->start, UINT32_MAX);
    for (uint32_t index = 0; index < maze->tile_count; index++) {
        const tr_tile *tile = &maze->tiles[index];
        assert_int_equal(seen[index], has_floor(tile));
        int exits = 0;
        for (int side = 0; has_floor(tile) && side < 4; side++) {
            exits += has_floor(&maze->tiles[neighbour(maze, index, side)]);
        }
        assert_true(exits >= 2 || !has_floor(tile));
        if (tile->item == TR_ITEM_GATE) {
            assert_true(tile->link < maze->lock_count && exits == 2);
        }
    }
    free(seen);
}

static void check_rooms(const tr_maze *maze) {
    assert_in_range(maze->room_count, 2, maze->options.rooms ? maze->options.rooms : UINT16_MAX);
    for (const tr_room *a = maze->rooms; a < maze->rooms + maze->room_count; a++) {
        assert_true(a->x + a->width < maze->options.width &&
                    a->y + a->height < maze->options.height);
        for (const tr_room *b = maze->rooms; b < a; b++) {
            assert_true(a->x > b->x + b->width || b->x > a->x + a->width ||
                        a->y > b->y + b->height || b->y > a->y + a->height);
        }
    }
}

static void check_locks(const tr_maze *maze) {
    for (uint32_t lock = 0; lock < maze->lock_count; lock++) {
        const tr_tile *button = &maze->tiles[maze->switches[lock]];
        assert_true(button->item == TR_ITEM_SWITCH && button->link == lock);
        assert_true(reaches(maze, maze->start, maze->switches[lock], (1U << lock) - 1));
        assert_false(reaches(maze, maze->start, maze->goal, ~(1U << lock)));
    }
}

static void check_wormhole(const tr_maze *maze, uint32_t index) {
    const tr_tile *end = &maze->tiles[index];
    assert_true(maze->tiles[end->link].item == TR_ITEM_WORMHOLE);
    assert_int_equal(maze->tiles[end->link].link, index);
    assert_true(reaches(maze, index, end->link, 0));
    for (const tr_tile *tile = maze->tiles; tile < maze->tiles + maze->tile_count; tile++) {
        if (tile->room == end->room && tile != end) {
            assert_true(tile->floor == TR_FLOOR_PLAIN && !tile->bare);
            assert_true(!tile->item || tile->item == TR_ITEM_TREASURE);
        }
    }
}

static void check_maze(const tr_maze *maze) {
    check_tiles(maze);
    check_rooms(maze);
    check_locks(maze);
    assert_int_not_equal(maze->tiles[maze->start].room, maze->tiles[maze->goal].room);
    for (uint32_t tile = 0; tile < maze->tile_count; tile++) {
        if (maze->tiles[tile].item == TR_ITEM_WORMHOLE) {
            check_wormhole(maze, tile);
        }
    }
}

TEST(every_maze_is_whole_and_fair) {
    uint64_t random = 6;
    for (uint32_t seed = 0; seed < case_count(200, 1000); seed++) {
        tr_maze_options usual = tr_maze_defaults();
        usual.seed = seed;
        tr_maze_options odd = {.seed = ~seed, .difficulty = 1 + seed % TR_MAZE_DIFFICULTIES};
        odd.width = TR_MAZE_MIN_SIDE + random_below(&random, seed % 2 ? 8 : 70);
        odd.height = TR_MAZE_MIN_SIDE + random_below(&random, seed % 3 ? 70 : 8);
        odd.rooms = seed % 7 < 3 ? 0 : TR_MAZE_MIN_ROOMS + random_below(&random, 60);
        odd.windiness = random_below(&random, 101);
        for (int kind = 0; kind < 2; kind++) {
            tr_maze *maze = tr_maze_create(kind ? &odd : &usual);
            assert_non_null(maze);
            check_maze(maze);
            tr_maze_destroy(maze);
        }
    }
}

typedef struct census {
    uint32_t items[TR_ITEM_COUNT], floors[TR_FLOOR_COUNT];
    uint32_t bare, corridors, bends;
} census;

static census count_tiles(uint32_t difficulty, uint32_t windiness) {
    tr_maze *maze = tr_maze_create(&(tr_maze_options){1, 81, 81, 0, windiness, difficulty, 0});
    census found = {0};
    for (uint32_t index = 0; index < maze->tile_count; index++) {
        const tr_tile *tile = &maze->tiles[index];
        found.items[tile->item]++;
        found.floors[tile->floor]++;
        found.bare += tile->bare != 0;
        if (tile->kind == TR_TILE_CORRIDOR) {
            found.corridors++;
            found.bends += !tile[-1].kind != !tile[1].kind;
        }
    }
    tr_maze_destroy(maze);
    return found;
}

TEST(difficulty_decides_the_furniture) {
    census easy = count_tiles(1, 35);
    census usual = count_tiles(3, 35);
    assert_int_equal(easy.bare + easy.floors[TR_FLOOR_PIT] + easy.floors[TR_FLOOR_BRIDGE], 0);
    assert_int_equal(easy.items[TR_ITEM_GATE] + easy.items[TR_ITEM_ORBIT], 0);
    for (int item = 0; item < TR_ITEM_COUNT; item++) {
        assert_true(usual.items[item] > 0);
    }
    for (int floor = 0; floor < TR_FLOOR_COUNT; floor++) {
        assert_true(usual.floors[floor] > 0);
    }
    assert_true(count_tiles(5, 35).bare > 2 * usual.bare);
}

TEST(windiness_adds_bends) {
    census straight = count_tiles(3, 0);
    census winding = count_tiles(3, 100);
    assert_true((double)winding.bends / winding.corridors >
                1.3 * straight.bends / straight.corridors);
}

TEST(options_out_of_range_are_refused) {
    static const tr_maze_options wrong[] = {{0, 8, 9, 0, 0, 1, 0}, {0, 9, 402, 0, 0, 1, 0},
                                            {0, 9, 9, 1, 0, 1, 0}, {0, 9, 9, 0, 101, 1, 0},
                                            {0, 9, 9, 0, 0, 0, 0}, {0, 9, 9, 0, 0, 6, 0},
                                            {0, 9, 9, 0, 0, 1, 6}};
    for (size_t index = 0; index < TR_COUNT_OF(wrong); index++) {
        assert_null(tr_maze_create(&wrong[index]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_maze_is_whole_and_fair),
                                       cmocka_unit_test(difficulty_decides_the_furniture),
                                       cmocka_unit_test(windiness_adds_bends),
                                       cmocka_unit_test(options_out_of_range_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
