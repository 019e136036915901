/* The solid parts that come with an object: a goal's posts and a bumper's drum. */
#ifndef TR_STAGE_FIXTURES_H
#define TR_STAGE_FIXTURES_H

#include "stage/stage.h"

/* 0 for a type that has none. */
uint32_t tr_fixture_triangle_count(tr_node_type type);

/* A triangle's corners, in the node's frame. */
void tr_fixture_triangle(tr_node_type type, tr_fixed radius, uint32_t index, tr_vector corners[3]);

#endif
