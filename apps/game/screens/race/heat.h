/* One match as it is seen and heard, wherever it is stepped. Balls move as they are predicted to,
 * but goals, falls, coins and places come from the confirmed state alone. On a split screen the two
 * are the same. */
#ifndef GAME_SCREENS_RACE_HEAT_H
#define GAME_SCREENS_RACE_HEAT_H

#include "rollback/match.h"
#include "screens/play/venue.h"

/* A zeroed one has no stage. */
typedef struct heat {
    venue place;
    motion idle; /* the stage at its start, for previews */

    /* Once a match has begun. */
    motion run;
    tr_state *confirmed, *veiled;
    uint32_t phase_ticks[TR_MAX_PLAYERS]; /* shown since each ball's confirmed phase changed */
    uint32_t countdown;                   /* ticks */
    bool started;                         /* this machine has the match's time */
    bool over;
    uint32_t over_ticks; /* shown since then */
} heat;

/* Borrows the stage. False, with the reason in the report, on failure. Close it either way. */
bool heat_open(heat *self, const tr_loaded *loaded, tr_report *report);
void heat_close(heat *self);

/* Forgets any match before. False when out of memory. */
bool heat_begin(heat *self, tr_options options);
static inline bool heat_has_begun(const heat *self) {
    return self->run.stage != NULL;
}

static inline bool heat_is_hunt(const heat *self) {
    return tr_state_options(self->confirmed).mode == TR_MODE_HUNT;
}

/* Takes a change as a tr_match_player does. */
void heat_show(heat *self, tr_change change, const tr_state *predicted, const tr_state *confirmed,
               const tr_events *events);

/* As confirmed. */
tr_player heat_player(const heat *self, uint32_t seat);
bool heat_has_fallen(const heat *self, uint32_t seat);
/* Adds the button to a stick once the ball has lain long enough, or sooner if `asked`. */
tr_input heat_respawn(const heat *self, uint32_t seat, tr_input stick, bool asked);

#endif
