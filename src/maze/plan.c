/* The plan: north is up, and a tile is a square of pixels. docs/commands.md has the key. */
#include <stdlib.h>

#include "maze/grid.h"

enum {
    PLAN_SIDE = 800, /* pixels, as near as whole tiles allow */
    SMALLEST_TILE = 4,
    LARGEST_TILE = 32,
    BACKGROUND = 0x18243a,
    WALL = 0x5f7391,
    GOLD = 0xe8a800,
    BLACK = 0x101014
};

/* A pixel of a tile, in hundredths of the way from its middle to its edge. */
typedef struct offset {
    int x, y;
} offset;

static uint32_t floor_colour(const tr_tile *tile) {
    static const uint32_t colours[TR_FLOOR_COUNT] = {0xe4dfd0,   0xa5e2fa, 0xffc85a, 0xc9a068,
                                                     0x9096a6,   0x9096a6, 0x9096a6, 0x9096a6,
                                                     BACKGROUND, 0xe4dfd0};
    return tile->floor == TR_FLOOR_PLAIN && tile->room ? 0xfffcf2 : colours[tile->floor];
}

static uint32_t paint_ground(const tr_tile *tile, uint32_t walls, offset at) {
    int towards[TR_SIDES] = {-at.y, at.x, at.y, -at.x};
    for (uint32_t side = 0; side < TR_SIDES; side++) {
        if (walls >> side & 1 && towards[side] > 78) {
            return WALL;
        }
    }
    if (tile->floor == TR_FLOOR_BRIDGE && abs(towards[(tile->facing + 1) % TR_SIDES]) > 40) {
        return BACKGROUND;
    }
    if (tile->floor >= TR_FLOOR_BELT && tile->floor < TR_FLOOR_PIT &&
        abs(towards[tile->facing] + abs(towards[(tile->facing + 1) % TR_SIDES]) - 35) < 22) {
        return WALL; /* a chevron */
    }
    return floor_colour(tile);
}

static uint32_t paint_item(const tr_tile *tile, offset at, uint32_t ground) {
    static const struct {
        uint32_t colour;
        int outer, inner;
    } discs[TR_ITEM_COUNT] = {
        [TR_ITEM_START] = {0x12b052, 95, 0},     [TR_ITEM_COINS] = {GOLD, 24, 0},
        [TR_ITEM_TREASURE] = {GOLD, 52, 0},      [TR_ITEM_SENTRY] = {BLACK, 36, 0},
        [TR_ITEM_SWEEPER] = {BLACK, 36, 0},      [TR_ITEM_ORBIT] = {BLACK, 85, 62},
        [TR_ITEM_WORMHOLE] = {0xb04dff, 95, 50}, [TR_ITEM_BOOST] = {0x10b8c8, 52, 0},
        [TR_ITEM_BUMPER] = {0xff6fae, 62, 0}};
    switch (tile->item) {
    case TR_ITEM_GOAL:
        return ((at.x + 100) / 50 + (at.y + 100) / 50) % 2 ? BLACK : 0xffffff;
    case TR_ITEM_GATE:
        return abs(tile->facing % 2 ? at.x : at.y) < 45 ? tr_lock_colours[tile->link] : ground;
    case TR_ITEM_SWITCH:
        return abs(at.x) + abs(at.y) <= 100 ? tr_lock_colours[tile->link] : ground;
    default: {
        int square = at.x * at.x + at.y * at.y;
        int outer = discs[tile->item].outer;
        int inner = discs[tile->item].inner;
        return square < outer * outer && square >= inner * inner ? discs[tile->item].colour
                                                                 : ground;
    }
    }
}

static void paint_tile(const tr_maze *maze, uint32_t index, int size, tr_image *image) {
    const tr_tile *tile = &maze->tiles[index];
    uint32_t walls = tile->kind ? tr_tile_closed_sides(maze, index) & ~(uint32_t)tile->bare : 0;
    size_t first =
        ((size_t)(index / maze->options.width) * image->width + index % maze->options.width) *
        (size_t)size;
    for (int y = 0; y < size; y++) {
        uint8_t *pixel = image->pixels + 4 * (first + (size_t)y * image->width);
        for (int x = 0; x < size; x++, pixel += 4) {
            offset at = {(2 * x + 1 - size) * 100 / size, (2 * y + 1 - size) * 100 / size};
            uint32_t colour =
                tile->kind ? paint_item(tile, at, paint_ground(tile, walls, at)) : BACKGROUND;
            pixel[0] = (uint8_t)(colour >> 16);
            pixel[1] = (uint8_t)(colour >> 8);
            pixel[2] = (uint8_t)colour;
            pixel[3] = 255;
        }
    }
}

bool tr_maze_plan(const tr_maze *maze, tr_image *image) {
    const tr_maze_options *options = &maze->options;
    uint32_t size =
        PLAN_SIDE / (options->width > options->height ? options->width : options->height);
    size = size < SMALLEST_TILE ? SMALLEST_TILE : size;
    size = size > LARGEST_TILE ? LARGEST_TILE : size;
    *image = (tr_image){options->width * size, options->height * size,
                        calloc((size_t)maze->tile_count * size * size, 4)};
    for (uint32_t tile = 0; image->pixels && tile < maze->tile_count; tile++) {
        paint_tile(maze, tile, (int)size, image);
    }
    return image->pixels != NULL;
}
