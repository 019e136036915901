/* An online game with its files: the session, the stages that it needs, and the replays that it
 * leaves. It draws nothing, so the screens and the headless commands share it. A split screen uses
 * one with no session, only to choose its stages. */
#ifndef GAME_ONLINE_PARTY_H
#define GAME_ONLINE_PARTY_H

#include "common/folders.h"
#include "format/course/course.h"
#include "net/session.h"

typedef struct party {
    tr_session *session;
    tr_report *report;
    bool host;
    tr_loaded loaded; /* the session's stage */
    bool stranded;    /* a guest could not get the chosen stage, which has been reported */

    /* Called just before `loaded` is replaced. May be NULL. */
    void (*replacing)(void *context);
    void *context;

    tr_choice choice;     /* the host's latest, without the hash and the size */
    char path[PATH_SIZE]; /* of its stage */
    tr_mode mode;
    tr_course *course; /* the host's, or NULL */
    uint32_t *picks;   /* its stage at each place */
    uint32_t place;

    uint32_t kept_round;    /* the last whose replay was saved */
    char replay[PATH_SIZE]; /* where; empty if that failed */
    const char *record;     /* where to save each, if not with the other replays */
    uint32_t noted_desync;  /* the tick of the last that was saved */
} party;

/* `self` starts zeroed. The report must outlive it. Close it either way. */
bool party_open(party *self, const tr_session_description *description, tr_report *report);
/* A match that is under way is saved as far as it was confirmed. */
void party_close(party *self);

/* These three are the host's, between matches. Each destroys the latest match and replaces
 * `loaded`, unless it fails. The path is a stage's or a course's. */
bool party_choose(party *self, const char *path, tr_mode mode);
/* The same stage in another mode. */
bool party_set_mode(party *self, tr_mode mode);
/* The course's next stage, or after the last its first again. */
bool party_move_on(party *self);

/* Call 120 times a second. A guest's `loaded` and match may be replaced, but never during the
 * player's functions. */
void party_update(party *self, const tr_match_player *player);

#endif
