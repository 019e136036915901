/* Floating islets between the corridors. They are landmarks, and not solid. */
#include "maze/builder.h"

enum {
    ROCK,
    GROUND,
    LEAVES,
    BLOSSOM
};

static const tr_lathe_ring islet[] = {
    {0, -300, ROCK}, {110, -190, ROCK}, {185, -40, ROCK}, {195, 0, GROUND}, {0, 25, GROUND}};
static const tr_lathe_ring pine[] = {{22, 0, ROCK},     {22, 110, ROCK},    {150, 110, LEAVES},
                                     {65, 270, LEAVES}, {115, 270, LEAVES}, {40, 410, LEAVES},
                                     {75, 410, LEAVES}, {0, 560, LEAVES}};
static const tr_lathe_ring tree[] = {{24, 0, ROCK},       {16, 170, ROCK},     {115, 205, BLOSSOM},
                                     {155, 290, BLOSSOM}, {110, 380, BLOSSOM}, {0, 415, BLOSSOM}};
static const tr_lathe_ring bush[] = {
    {75, 0, LEAVES}, {115, 70, LEAVES}, {80, 150, LEAVES}, {0, 180, LEAVES}};

static uint32_t model_islet(tr_maze_builder *builder, const char *name, const tr_lathe_ring *plant,
                            size_t count) {
    for (uint32_t slot = 0; slot < TR_MODEL_SLOTS; slot++) {
        builder->model.materials[slot] = TR_PAINT_ROCK + slot;
    }
    tr_maze_lathe(&builder->model, islet, TR_COUNT_OF(islet));
    tr_maze_lathe(&builder->model, plant, count);
    return tr_maze_model_finish(&builder->model, builder->document, name);
}

void tr_maze_place_scenery(tr_maze_builder *builder) {
    uint32_t meshes[TR_SCENERY_KINDS];
    meshes[0] = model_islet(builder, "pine", pine, TR_COUNT_OF(pine));
    meshes[1] = model_islet(builder, "tree", tree, TR_COUNT_OF(tree));
    meshes[2] = model_islet(builder, "bush", bush, TR_COUNT_OF(bush));
    for (uint32_t index = 0; index < builder->maze->tile_count; index++) {
        const tr_tile *tile = &builder->maze->tiles[index];
        if (tile->item == TR_ITEM_SCENERY) {
            tr_spot place = tr_tile_spot(builder->maze, index);
            place.y = 40 * tile->facing - 60;
            tr_maze_add_mesh(builder, meshes[tile->link], 0, place, TR_NORTH)->play.decoration =
                true;
        }
    }
}
