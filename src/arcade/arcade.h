/* The rules of a course played with lives. The state is a plain value, changed by three moves: an
 * attempt ends, the player moves on, the player continues. The game and the check of a course
 * replay make the same moves, so they cannot disagree. docs/playing.md has the rules. */
#ifndef TR_ARCADE_ARCADE_H
#define TR_ARCADE_ARCADE_H

#include <trundle/replay.h>

enum {
    TR_ARCADE_VERSION = 1, /* course replays and records depend on these rules */
    TR_ARCADE_LIVES = 3,   /* counting the ball in play */
    TR_ARCADE_MAX_LIVES = 99,
    TR_ARCADE_CONTINUES = 5,
    TR_ARCADE_COINS_A_LIFE = 40
};

#define TR_NO_SPLIT UINT64_MAX /* of a place that was warped over, or not reached */

typedef enum tr_arcade_status {
    TR_ARCADE_PLAYING,
    TR_ARCADE_CLEARED,   /* the player may move on, or redo the stage */
    TR_ARCADE_GAME_OVER, /* the player may continue, if any continues are left */
    TR_ARCADE_FINISHED
} tr_arcade_status;

/* What moving on adds. Redoing a stage gives it up, so nothing can be collected twice. */
typedef struct tr_arcade_gain {
    uint64_t score, coins;
    uint32_t lives, places;
} tr_arcade_gain;

typedef struct tr_arcade {
    tr_arcade_status status;
    uint32_t length, place; /* places count from 0 */
    uint32_t lives, continues_used, attempts;
    uint64_t score, coins;
    uint64_t time_ms; /* of every attempt, however it ended */
    bool endless_lives;
    bool assisted;       /* for good: by endless lives, or by any attempt */
    tr_arcade_gain gain; /* while the stage is cleared */
} tr_arcade;

tr_arcade tr_arcade_start(uint32_t length, bool endless_lives);

/* Each move returns false, and changes nothing, where the rules forbid it. */

/* An attempt at the current place has ended; one that was given up has the phase "playing". */
bool tr_arcade_attempt(tr_arcade *arcade, const tr_claim *result, bool bonus, bool assisted);
/* Leaves a cleared stage. Its split is the course time at that moment. */
bool tr_arcade_advance(tr_arcade *arcade);
bool tr_arcade_continue(tr_arcade *arcade);

/* Whether an attempt had any help, and so sets no record. */
bool tr_is_assisted(uint32_t marks, tr_options options);

#endif
