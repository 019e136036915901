#include "maze/builder.h"

#include <inttypes.h>
#include <stdio.h>

#include "document/tint.h"
#include "fixed/scalar.h"

tr_spot tr_tile_spot(const tr_maze *maze, uint32_t tile) {
    int32_t x = (int32_t)(tile % maze->options.width) - (int32_t)(maze->options.width / 2);
    int32_t z = (int32_t)(tile / maze->options.width) - (int32_t)(maze->options.height / 2);
    return (tr_spot){x * TR_MAZE_TILE, 0, z * TR_MAZE_TILE};
}

tr_vector tr_maze_position(const tr_maze *maze, uint32_t tile) {
    return tr_spot_vector(tr_tile_spot(maze, tile));
}

static tr_fixed yaw_of(uint32_t facing) {
    static const int yaws[TR_SIDES] = {0, -90, 180, 90};
    return tr_whole(yaws[facing % TR_SIDES]);
}

tr_document_node *tr_maze_add_node(tr_maze_builder *builder, tr_node_type type, tr_spot place,
                                   uint32_t facing) {
    tr_document_node *node = tr_document_add_node(builder->document);
    builder->document->arena.failed |= !node;
    node = node ? node : &builder->spare;
    node->play.type = type;
    node->play.position = tr_spot_vector(place);
    node->play.angles.y = yaw_of(facing);
    return node;
}

tr_document_node *tr_maze_add_mesh(tr_maze_builder *builder, uint32_t mesh, uint32_t material,
                                   tr_spot place, uint32_t facing) {
    tr_document_node *node = tr_maze_add_node(builder, TR_NODE_MESH, place, facing);
    node->play.mesh = mesh;
    node->material = material;
    return node;
}

static void add_materials(tr_document *document, const tr_maze_world *world) {
    const struct {
        const char *name;
        uint32_t colour, opacity;
    } paints[] = {{"corridor", world->corridor, 100},
                  {"room-a", world->rooms[0], 100},
                  {"room-b", world->rooms[1], 100},
                  {"room-c", world->rooms[2], 100},
                  {"wall", world->wall, 100},
                  {"doorway", world->doorway, 100},
                  {"rock", world->rock, 100},
                  {"ground", world->ground, 100},
                  {"plant-a", world->plants[0], 100},
                  {"plant-b", world->plants[1], 100},
                  {"goal-light", 0x2eff7b, 80},
                  {"red-lock", tr_lock_colours[0], 75},
                  {"blue-lock", tr_lock_colours[1], 75},
                  {"yellow-lock", tr_lock_colours[2], 75}};
    for (size_t index = 0; index < TR_COUNT_OF(paints); index++) {
        tr_material *material = tr_document_add_material(document);
        document->arena.failed |= !material;
        if (material) {
            *material =
                tr_material_tinted(paints[index].name, paints[index].colour, paints[index].opacity);
        }
    }
}

static tr_text name_of(tr_arena *arena, uint32_t seed) {
    tr_translation names[] = {
        {"en", "Maze"}, {"de", "Labyrinth"}, {"es", "Laberinto"}, {"ja", "迷路"}};
    for (size_t index = 0; index < TR_COUNT_OF(names); index++) {
        char text[32];
        (void)snprintf(text, sizeof text, "%s %" PRIu32, names[index].text, seed);
        names[index].text = tr_arena_string(arena, text);
    }
    return (tr_text){tr_arena_copy(arena, names, TR_COUNT_OF(names), sizeof *names),
                     TR_COUNT_OF(names)};
}

/* The description holds all that is needed to make it again. */
static void add_metadata(tr_document *document, const tr_maze_options *options) {
    static const char *const tags[] = {"maze"};
    char text[192];
    document->metadata.name = name_of(&document->arena, options->seed);
    char rooms[24] = "";
    if (options->rooms) {
        (void)snprintf(rooms, sizeof rooms, " --rooms %" PRIu32, options->rooms);
    }
    (void)snprintf(text, sizeof text,
                   "Made by maze generator %d with --seed %" PRIu32 " --size %" PRIu32 "x%" PRIu32
                   "%s --windiness %" PRIu32 " --difficulty %" PRIu32,
                   TR_MAZE_VERSION, options->seed, options->width, options->height, rooms,
                   options->windiness, options->difficulty);
    document->metadata.description =
        tr_text_plain(&document->arena, tr_arena_string(&document->arena, text));
    document->metadata.tags = tags;
    document->metadata.tag_count = TR_COUNT_OF(tags);
    document->metadata.difficulty = (tr_optional){true, tr_whole(options->difficulty)};
}

/* By the length of the route, so that they can be won at about 11, 8 and 6 m/s. */
static tr_medals medals_of(const tr_maze *maze) {
    static const uint32_t milliseconds_a_tile[TR_MEDAL_COUNT] = {0, 850, 600, 450};
    tr_medals medals = {0};
    for (tr_medal medal = TR_MEDAL_BRONZE; medal < TR_MEDAL_COUNT; medal++) {
        medals.time_ms[medal] = (maze->route_length * milliseconds_a_tile[medal] / 1000 + 3) * 1000;
    }
    return medals;
}

tr_document *tr_maze_document(const tr_maze *maze) {
    tr_document *document = tr_document_create();
    tr_spawn_description *spawn = document ? tr_document_add_spawn(document) : NULL;
    if (spawn) {
        spawn->position = tr_maze_position(maze, maze->start);
        spawn->position.y = TR_RATIO(1, 2);
        spawn->yaw = yaw_of(maze->tiles[maze->start].facing);
        document->world = tr_maze_worlds[maze->options.world].name;
        document->play.time_limit = (tr_optional){true, tr_whole(maze->time_limit)};
        add_metadata(document, &maze->options);
        document->metadata.medals = medals_of(maze);
        add_materials(document, &tr_maze_worlds[maze->options.world]);
        tr_maze_builder builder = {.maze = maze, .document = document};
        tr_maze_lay_floors(&builder);
        tr_maze_raise_walls(&builder);
        tr_maze_place_items(&builder);
        tr_maze_place_scenery(&builder);
    }
    if (!spawn || document->arena.failed) {
        tr_document_destroy(document);
        return NULL;
    }
    return document;
}
