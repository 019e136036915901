/* The play screen's state, shared by its parts: the flow of attempts in play.c, the practice tools,
 * the ghost, what is drawn over the stage, and the pause menu. */
#ifndef GAME_SCREENS_PLAY_SESSION_H
#define GAME_SCREENS_PLAY_SESSION_H

#include "library/watcher.h"
#include "profile/records.h"
#include "screens/play/attempt.h"
#include "screens/play/flight.h"
#include "screens/play/playback.h"

#define SAVESTATE_SLOTS 3
#define INTRO_SECONDS 3.2

/* What keeps the clock from running. None of them takes a tick. */
typedef enum holdup {
    HOLDUP_NONE,
    HOLDUP_INTRO,
    HOLDUP_READY,
    HOLDUP_BREATH /* after a retry or a jump in time; moving the stick ends it */
} holdup;

typedef struct practice_tools {
    savestate slots[SAVESTATE_SLOTS];
    int slot;
    int slowness; /* the speed is halved this many times */
    bool frozen;  /* ticks pass only by frame steps */
    bool shows_inputs;
    flight flight;
    double rewound_seconds; /* for which rewind has been held */
    double rewind_due;      /* ticks */
    tr_input pinned;        /* the stick as set with the mouse, while frozen */
    rect stick_box;         /* the input display, as last drawn */
} practice_tools;

typedef struct rival {
    ghost_kind kind; /* that was chosen, whether or not there is such a run */
    bool present;
    bool beaten; /* there is a new best time, to race from the next retry */
    playback run;
} rival;

typedef struct reloading {
    watcher *watcher;
    tr_report *mistakes; /* of the stage's files as they are now; NULL if they are good */
    bool waiting;        /* all stands still until the player steers */
} reloading;

typedef struct session {
    game *owner;
    play_request request;
    tr_arena arena;
    venue place;
    attempt attempt;
    rival ghost;
    practice_tools tools;
    toolbar bar;
    reloading reload;

    holdup holdup;
    double held_seconds;
    double ahead; /* ticks earned and not yet run; under 1 between frames */
    tr_input stick;
    uint32_t attempts;      /* that have ended */
    uint64_t earlier_score; /* as it stood when this attempt began */
    attempt_result last;
    run_verdict verdict; /* on that attempt */
    bool cheered;        /* its record or medal has been sounded */
    bool steered;        /* in any attempt so far */
    play_exit exit;
    char note[160]; /* a word on what a control has just done */
    double noted_at;
} session;

static inline bool session_has_tools(const session *self) {
    return self->request.mode != PLAY_ARCADE;
}

static inline tr_phase session_phase(const session *self) {
    return self->attempt.motion.after.phase;
}

/* The state of the play screen, if that is the top one; else NULL. */
session *session_on_top(const game *owner);
/* False when out of memory. */
bool session_open_attempt(session *self);
void session_hold(session *self, holdup reason);
/* Runs one tick, with all that goes with it. */
void session_tick(session *self);
void session_retry(session *self);
/* Pops the screen, and any over it. */
void session_leave(session *self, play_exit how);
/* Shows briefly under the ball: a toast would hide the timer. */
void session_note(session *self, const char *text);
/* Whether giving up the attempt now would cost a life. */
bool session_retry_costs(const session *self);
const record *session_record(const session *self);

/* tools.c */
/* Acts on their controls. Returns game time over real time: 0 if they hold it still. */
double tools_update(session *self, double seconds);
void tools_freeze(session *self);
void tools_add_buttons(session *self);
/* Ends what belongs to one attempt: the freeze and the free camera. */
void tools_reset(practice_tools *self);
void tools_release(practice_tools *self);

/* ghost.c */
/* False, with the reason in the report, if that ghost's replay cannot be raced. */
bool ghost_choose(session *self, ghost_kind kind, tr_report *report);
/* How many kinds are on offer, from GHOST_NONE on. */
int ghost_choices(const session *self);
/* As the player's own choice, which is kept in the settings. */
void ghost_prefer(session *self, ghost_kind kind);
const char *ghost_label(const session *self);
void ghost_keep_up(session *self);

/* reload.c */
void reload_start(session *self);
/* True if the stage's files have changed. Any screen over the play screen is then popped. */
bool reload_update(session *self, double seconds);
bool reload_waits(session *self);
void reload_draw(const session *self);
void reload_release(reloading *self);

/* overlay.c */
sight session_sight(const session *self);
void overlay_draw(session *self);

/* result_card.c */
#define RESULT_CHEER_AT 1.0F /* s after the goal */
#define MEDALS_HEIGHT 76.0F
tr_medal session_medal(const session *self);
void result_card_draw(const session *self, vec2s size, float age);

/* pause.c */
void pause_open(session *paused);

#endif
