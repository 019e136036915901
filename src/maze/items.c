/* The nodes of what stands on each tile. Offsets are for an item that faces north. */
#include "fixed/scalar.h"
#include "maze/builder.h"

enum {
    BALL_HEIGHT = 50,
    GATE_HEIGHT = 240,
    LANE = 145, /* a mine this far from the middle leaves room for a ball there */
    ORBIT_RADIUS = 300,
    MINE_KICK = 9, /* m/s */
    BEACON_HEIGHT = 900
};

/* References to the animations, in the order that they are added. */
enum {
    SINK = 1,
    VANISH,
    PACE,
    SWEEP,
    CIRCLE
};

typedef struct furnisher {
    tr_maze_builder *builder;
    uint32_t box, beacon, pad; /* meshes */
    tr_tile tile;
    tr_spot centre;
} furnisher;

/* From one value to another, both in hundredths, as is the time. */
static void add_animation(tr_document *document, const char *name, tr_channel channel, tr_loop loop,
                          int32_t from, int32_t to, int32_t time) {
    tr_key keys[2] = {{.point.value = tr_hundredths(from),
                       .interpolation = loop == TR_PINGPONG ? TR_BEZIER : TR_LINEAR},
                      {.point = {.time = tr_hundredths(time), .value = tr_hundredths(to)}}};
    tr_document_animation *animation = tr_document_add_animation(document);
    document->arena.failed |= !animation;
    if (animation) {
        animation->name = name;
        animation->play.loop = loop;
        animation->play.channels[channel] =
            (tr_curve_description){tr_arena_copy(&document->arena, keys, 2, sizeof *keys), 2};
    }
}

static void add_motion(tr_document *document, const tr_maze *maze) {
    static const char *const names[TR_MAZE_MAX_LOCKS] = {"red", "blue", "yellow"};
    int32_t beat = 200 - 20 * (int32_t)maze->options.difficulty;
    add_animation(document, "sink", TR_POSITION_Y, TR_ONCE, GATE_HEIGHT / 2, -GATE_HEIGHT / 2 - 10,
                  60);
    add_animation(document, "vanish", TR_POSITION_Y, TR_ONCE, BEACON_HEIGHT, 200000, 2000);
    add_animation(document, "pace", TR_POSITION_Z, TR_PINGPONG, -190, 190, beat);
    add_animation(document, "sweep", TR_POSITION_X, TR_PINGPONG, -LANE, LANE, beat);
    add_animation(document, "circle", TR_ROTATION_Y, TR_REPEAT, 0, 36000, 3 * beat);
    for (uint32_t lock = 0; lock < maze->lock_count && lock < TR_MAZE_MAX_LOCKS; lock++) {
        tr_document_clock *clock = tr_document_add_clock(document);
        document->arena.failed |= !clock;
        if (clock) {
            *clock = (tr_document_clock){names[lock], {.speed.given = true}};
        }
    }
}

static tr_document_node *add(const furnisher *self, tr_node_type type, tr_spot offset) {
    offset = tr_spot_turned(offset, self->tile.facing);
    tr_spot place = {self->centre.x + offset.x, offset.y, self->centre.z + offset.z};
    return tr_maze_add_node(self->builder, type, place,
                            type == TR_NODE_COIN ? TR_NORTH : self->tile.facing);
}

static tr_node_description *add_mesh(const furnisher *self, uint32_t mesh, uint32_t material,
                                     int32_t height) {
    tr_document_node *node = add(self, TR_NODE_MESH, (tr_spot){0, height, 0});
    node->material = material;
    node->play.mesh = mesh;
    node->play.decoration = mesh != self->box;
    return &node->play;
}

static void add_coin(const furnisher *self, int32_t x, int32_t z, int32_t value) {
    tr_document_node *coin = add(self, TR_NODE_COIN, (tr_spot){x, BALL_HEIGHT, z});
    coin->play.value = (tr_optional){value != 1, tr_whole(value != 1 ? value : 0)};
}

static void add_coin_ring(const furnisher *self, int32_t radius) {
    for (uint32_t side = 0; side < TR_SIDES; side++) {
        tr_spot spot = tr_spot_turned((tr_spot){radius, 0, 0}, side);
        add_coin(self, spot.x, spot.z, 1);
    }
}

/* Its pad, and a beacon that flies away once it is pressed. */
static void add_switch(const furnisher *self) {
    uint32_t lock = self->tile.link;
    tr_action action = {.clock = lock + 1, .speed = TR_ONE};
    tr_node_description *node = &add(self, TR_NODE_SWITCH, (tr_spot){0})->play;
    node->radius = TR_ONE;
    node->actions = tr_arena_copy(&self->builder->document->arena, &action, 1, sizeof action);
    node->action_count = 1;
    add_mesh(self, self->pad, TR_PAINT_LOCK + lock, 0);
    node = add_mesh(self, self->beacon, TR_PAINT_LOCK + lock, BEACON_HEIGHT);
    node->animation = VANISH;
    node->clock = lock + 1;
}

static void add_gate(const furnisher *self) {
    tr_node_description *node =
        add_mesh(self, self->box, TR_PAINT_LOCK + self->tile.link, GATE_HEIGHT / 2);
    node->scale = tr_spot_vector((tr_spot){400, GATE_HEIGHT, 30});
    node->animation = SINK;
    node->clock = self->tile.link + 1;
}

static tr_node_description *add_mine(const furnisher *self, uint32_t parent, tr_spot place) {
    tr_node_description *mine = &tr_maze_add_node(self->builder, TR_NODE_MINE, place, 0)->play;
    mine->parent = parent;
    mine->kick = (tr_optional){true, tr_whole(MINE_KICK)};
    return mine;
}

static void add_patrol(const furnisher *self, int32_t aside, uint32_t animation) {
    add(self, TR_NODE_GROUP, (tr_spot){aside, BALL_HEIGHT, 0});
    add_mine(self, self->builder->document->node_count, (tr_spot){0})->animation = animation;
}

static void add_orbit(const furnisher *self) {
    add(self, TR_NODE_GROUP, (tr_spot){0})->play.animation = CIRCLE;
    uint32_t hub = self->builder->document->node_count;
    uint32_t step = self->builder->maze->options.difficulty < 3 ? 2 : 1;
    for (uint32_t side = 0; side < TR_SIDES; side += step) {
        add_mine(self, hub, tr_spot_turned((tr_spot){ORBIT_RADIUS, BALL_HEIGHT, 0}, side));
    }
    add_coin(self, 0, 0, 10);
}

static void add_item(const furnisher *self) {
    switch (self->tile.item) {
    case TR_ITEM_GOAL:
        add(self, TR_NODE_GOAL, (tr_spot){0});
        add_mesh(self, self->pad, TR_PAINT_GOAL, 0);
        add_mesh(self, self->beacon, TR_PAINT_GOAL, BEACON_HEIGHT);
        break;
    case TR_ITEM_GATE:
        add_gate(self);
        break;
    case TR_ITEM_SWITCH:
        add_switch(self);
        break;
    case TR_ITEM_COINS:
        add_coin(self, 0, TR_MAZE_TILE / 4, 1);
        add_coin(self, 0, -TR_MAZE_TILE / 4, 1);
        break;
    case TR_ITEM_TREASURE:
        add_coin(self, 0, 0, 5);
        add_coin_ring(self, 150);
        break;
    case TR_ITEM_BOOST:
        add(self, TR_NODE_POWERUP, (tr_spot){0, BALL_HEIGHT, 0})->play.effect = TR_EFFECT_BOOST;
        add_coin_ring(self, 150);
        break;
    case TR_ITEM_BUMPER:
        add(self, TR_NODE_BUMPER, (tr_spot){0})->play.radius = TR_RATIO(5, 4);
        add_coin_ring(self, 250);
        break;
    case TR_ITEM_SENTRY:
        add_patrol(self, LANE, PACE);
        break;
    case TR_ITEM_SWEEPER:
        add_patrol(self, 0, SWEEP);
        break;
    case TR_ITEM_ORBIT:
        add_orbit(self);
        break;
    default:
        break;
    }
}

static void move_to(furnisher *self, uint32_t tile) {
    self->tile = self->builder->maze->tiles[tile];
    self->centre = tr_tile_spot(self->builder->maze, tile);
}

static void add_wormholes(furnisher *self) {
    uint32_t first = self->builder->document->node_count + 1;
    add(self, TR_NODE_WORMHOLE, (tr_spot){0})->play.target = first + 1;
    move_to(self, self->tile.link);
    add(self, TR_NODE_WORMHOLE, (tr_spot){0})->play.target = first;
}

void tr_maze_place_items(tr_maze_builder *builder) {
    static const tr_lathe_ring beam[] = {{0, -520, 0}, {60, 0, 0}, {0, 0, 0}};
    static const tr_lathe_ring diamond[] = {{0, 30, 0}, {220, 350, 0}, {0, 600, 0}};
    static const tr_lathe_ring pad[] = {{240, 1, 0}, {230, 4, 0}, {160, 4, 0}, {150, 1, 0}};
    tr_document *document = builder->document;
    furnisher self = {.builder = builder};
    add_motion(document, builder->maze);
    self.box = tr_document_add_builtin(document, &(tr_builtin){.shape = TR_BUILTIN_BOX});
    tr_maze_lathe(&builder->model, beam, TR_COUNT_OF(beam));
    tr_maze_lathe(&builder->model, diamond, TR_COUNT_OF(diamond));
    self.beacon = tr_maze_model_finish(&builder->model, document, "beacon");
    tr_maze_lathe(&builder->model, pad, TR_COUNT_OF(pad));
    self.pad = tr_maze_model_finish(&builder->model, document, "pad");
    for (uint32_t tile = 0; tile < builder->maze->tile_count; tile++) {
        move_to(&self, tile);
        if (self.tile.item == TR_ITEM_WORMHOLE && tile < self.tile.link) {
            add_wormholes(&self);
        } else {
            add_item(&self);
        }
    }
}
