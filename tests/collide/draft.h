/* Putting a small stage together in a test. */
#ifndef TESTS_COLLIDE_DRAFT_H
#define TESTS_COLLIDE_DRAFT_H

#include <trundle/sim.h>

#include "base/arena.h"
#include "collide/geometry.h"

enum {
    DRAFT_ROOM = 256
};

typedef struct draft {
    tr_stage_description description;
    tr_arena arena;
    tr_spawn_description *spawns;
    tr_mesh_description *meshes;
    tr_animation_description *animations;
    tr_node_description *nodes;
    tr_stage *stage;
    tr_state *state;
} draft;

/* Untimed, with a fixed camera and no floor to fall below. */
void draft_start(draft *scene);
void draft_release(draft *scene);

tr_optional given(double value);
void add_spawn(draft *scene, triple position, triple velocity);
/* Each returns the node's number. `parent` may be 0. */
uint32_t add_node(draft *scene, tr_node_type type, uint32_t parent, triple position);
uint32_t add_triangles(draft *scene, uint32_t parent, const triple *corners, uint32_t count);
uint32_t add_box(draft *scene, uint32_t parent, triple centre, triple size);
uint32_t add_quad(draft *scene, uint32_t parent, triple corner, triple first_side,
                  triple second_side);

/* Gives a channel of the node's animation two keys, and returns them. */
tr_key *animate(draft *scene, uint32_t node, tr_channel channel, double from, double to,
                double seconds, tr_interpolation interpolation, tr_loop loop);

/* Builds the stage, and a state with a player for each spawn. */
bool draft_try_build(draft *scene, tr_report *report);
void draft_build(draft *scene);

/* Steps with every stick held there, and returns the first player. */
tr_player play(draft *scene, int ticks, int x, int y);

#endif
