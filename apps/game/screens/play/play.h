/* How a screen starts play, and what it hears back. The play screen shows one stage, for as many
 * attempts as the player makes or the caller allows. It records each attempt to a replay of its
 * own, and stores records. Courses, lives and what comes next are the caller's business. */
#ifndef GAME_SCREENS_PLAY_PLAY_H
#define GAME_SCREENS_PLAY_PLAY_H

#include <trundle/replay.h>

#include "common/folders.h"
#include "format/load.h"

struct game;

typedef enum play_mode {
    PLAY_PRACTICE, /* with the practice tools */
    PLAY_ARCADE,   /* lives and the score are shown; it moves on by itself after an outcome */
    PLAY_MAZE      /* as practice, with the score shown */
} play_mode;

typedef enum ghost_kind {
    GHOST_PREFERRED, /* whichever of the next three the player last chose */
    GHOST_NONE,
    GHOST_BEST,
    GHOST_AUTHOR, /* author.replay in the stage's folder */
    GHOST_FILE
} ghost_kind;

/* How an attempt stood when it ended, or was given up: then its phase is still "playing". */
typedef struct attempt_result {
    tr_player player;
    uint32_t ticks;
    uint64_t state_hash;
    uint32_t marks;         /* tr_mark bits */
    char replay[PATH_SIZE]; /* a closed file; empty if it could not be saved */
} attempt_result;

/* Where the player stands in something longer than this stage. */
typedef struct play_standing {
    uint32_t lives;
    bool endless_lives;
    bool bonus;     /* failing here costs no life */
    uint64_t score; /* before the attempt under way */
    bool last_try;  /* no attempt may follow the one that has just ended */
} play_standing;

typedef enum play_exit {
    PLAY_LEFT,    /* the player chose to leave, or the game is closing */
    PLAY_ONWARD,  /* after a goal, the player wants what follows */
    PLAY_NO_TRIES /* an attempt ended, and `last_try` was set */
} play_exit;

typedef struct play_request {
    const char *path; /* of the stage; may be NULL if it is loaded already */
    /* NULL to load `path`. Borrowed until `closed` is called, or play_open has failed. */
    const tr_loaded *loaded;
    const tr_report *warnings; /* from loading it, to show as it opens; may be NULL */
    play_mode mode;
    const char *caption; /* over the stage's name, such as "Beginner 3 / 15"; may be NULL */
    bool has_next;       /* a goal offers to go onward */
    bool unrecorded;     /* no replays and no records: a test from an editor */
    bool from_editor;    /* it starts at once, and pausing leaves it */
    uint32_t marks;      /* tr_mark bits for every attempt */
    play_standing standing;
    ghost_kind ghost;
    const char *ghost_file; /* for GHOST_FILE */

    /* Either may be NULL. */
    void *context;
    /* Called once for each attempt of a tick or more, also one given up by a retry or by leaving.
     * It may change the standing, and must leave the screen stack alone. */
    void (*attempt_ended)(void *context, const attempt_result *result, play_standing *standing);
    /* Called last, once the screen has left the stack. It may open other screens. */
    void (*closed)(void *context, play_exit how);
} play_request;

/* Pushes the play screen, copying the request and its strings. False, with the reason in the report
 * and no call to `closed`, if the stage cannot be played. */
bool play_open(struct game *owner, const play_request *request, tr_report *report);

#endif
