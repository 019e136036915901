/* The arcade's screens. The flow stays on the stack for a whole run, under play and the three that
 * are declared here. Each of those shows the outing, notes the player's answer in it, and pops. */
#ifndef GAME_SCREENS_ARCADE_FLOW_H
#define GAME_SCREENS_ARCADE_FLOW_H

#include "profile/course_run.h"
#include "shell/game.h"

typedef struct outing {
    course_run run;
    const char *title;
    const char **names; /* of the stage at each place; NULL until it is reached */
    tr_claim last;      /* how the latest attempt ended */
    tr_medal medal;     /* that it earned */
    run_verdict verdict;
    bool again; /* the answer: redo the stage, continue, or play the course once more */
} outing;

/* Mazes without end, under the arcade rules but with no continues. */
void endless_open(game *owner);

void tally_open(game *owner, outing *shown);
void continue_open(game *owner, outing *shown);
void results_open(game *owner, outing *shown);

/* "Stage 3 / 15" and the like, as temporary text. */
const char *place_words(const course_run *run, uint32_t place);
/* The best run's split at a place, or TR_NO_SPLIT. */
uint64_t rival_split(const course_run *run, uint32_t place);

#endif
