/* What the tests of the editor's screen share. */
#ifndef TESTS_GAME_BUILDING_H
#define TESTS_GAME_BUILDING_H

#include "game/playing.h"
#include "screens/edit/editing.h"

/* A stage of a spawn, which is part 0, on one slab, part 1, that ends 6 m ahead. It has no goal. */
const char *write_slab(const char *name);
editing *start_editing(game *it, const char *path);

/* Lets the camera come to rest, and returns where a point of the world shows. */
vec2s seen_at(game *it, const editing *editor, vec3s point);
void click_world(game *it, const editing *editor, vec3s point);
void drag_pointer(game *it, vec2s from, vec2s to);
void assert_part_at(editing *editor, int index, vec3s position);

#endif
