/* What the steps that turn a grid into a document share. Running out of memory marks the document's
 * arena as failed, and the steps carry on harmlessly. Lengths are in centimetres. */
#ifndef TR_MAZE_BUILDER_H
#define TR_MAZE_BUILDER_H

#include "maze/model.h"

/* References to the materials, in the order that they are added. */
typedef enum tr_maze_paint {
    TR_PAINT_CORRIDOR = 1,
    TR_PAINT_ROOM,
    TR_PAINT_WALL = TR_PAINT_ROOM + 3,
    TR_PAINT_DOORWAY,
    TR_PAINT_ROCK,
    TR_PAINT_GROUND,
    TR_PAINT_PLANT,
    TR_PAINT_GOAL = TR_PAINT_PLANT + 2,
    TR_PAINT_LOCK
} tr_maze_paint;

typedef struct tr_maze_builder {
    const tr_maze *maze;
    tr_document *document;
    tr_maze_model model;
    tr_document_node spare; /* stands in for a node that could not be added */
} tr_maze_builder;

tr_spot tr_tile_spot(const tr_maze *maze, uint32_t tile);

/* Never NULL, and valid until the next node is added. */
tr_document_node *tr_maze_add_node(tr_maze_builder *builder, tr_node_type type, tr_spot place,
                                   uint32_t facing);
tr_document_node *tr_maze_add_mesh(tr_maze_builder *builder, uint32_t mesh, uint32_t material,
                                   tr_spot place, uint32_t facing);

void tr_maze_lay_floors(tr_maze_builder *builder);
void tr_maze_raise_walls(tr_maze_builder *builder);
void tr_maze_place_items(tr_maze_builder *builder);
void tr_maze_place_scenery(tr_maze_builder *builder);

#endif
