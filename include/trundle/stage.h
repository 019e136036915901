/* A stage is the constant part of a game: geometry, trees, curves and rules. Nothing changes it
 * once it is made, so any number of states and threads may share one. */
#ifndef TRUNDLE_STAGE_H
#define TRUNDLE_STAGE_H

#include <trundle/description.h>
#include <trundle/report.h>

#define TR_TICKS_PER_SECOND 120
#define TR_MAX_PLAYERS 8
#define TR_STAGE_HASH_SIZE 32

typedef struct tr_stage tr_stage;

typedef struct tr_stage_facts {
    uint8_t hash[TR_STAGE_HASH_SIZE]; /* BLAKE2b-256 of what affects play, and nothing else */
    uint32_t triangles;               /* of solid mesh nodes, degenerate ones included */
    uint32_t goals;                   /* gates and volumes */
    uint32_t coins;
    uint64_t coin_value;
    uint32_t largest_quota; /* the coin value that opens every goal */
    tr_optional time_limit; /* seconds */
    bool bonus;
    tr_fixed fall_height;
    tr_vector low, high; /* a box round the spawns and all that the ball can meet, at all times */
} tr_stage_facts;

/* Checks a description and builds its stage, keeping none of its pointers. Returns NULL, with every
 * error in the report, if it is invalid or past a limit of docs/limits.md. */
TR_API tr_stage *tr_stage_create(const tr_stage_description *description, tr_report *report);
/* Its states and recorders are of no use afterwards, but may be destroyed in any order. */
TR_API void tr_stage_destroy(tr_stage *stage);

/* They belong to the stage, and live as long as it does. */
TR_API const tr_stage_facts *tr_stage_get_facts(const tr_stage *stage);

#endif
