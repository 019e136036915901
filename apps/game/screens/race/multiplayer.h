/* The ways into multiplayer. Each pushes a screen, which pops itself when the player leaves. */
#ifndef GAME_SCREENS_RACE_MULTIPLAYER_H
#define GAME_SCREENS_RACE_MULTIPLAYER_H

#include "common/folders.h"
#include "net/session.h"

enum {
    ADDRESS_SIZE = 256
};

struct game;

/* The menu, and two of the screens that it leads to. */
void multiplayer_open(struct game *owner);
void split_open(struct game *owner);
/* It searches as tr_search_ask does, and only when the player asks. `address` must last. */
void find_open(struct game *owner, const char *address, uint16_t first_port, int ports);

typedef struct online_outcome {
    tr_parting parting;
    char replay[PATH_SIZE]; /* of the last match; empty if there is none */
} online_outcome;

typedef struct online_plan {
    /* Its texts are copied. The character, the identity and an empty name are filled in. */
    tr_session_description session;
    tr_mode mode;
    char path[PATH_SIZE]; /* the host's stage or course; empty for the usual one */
    /* Either may be NULL, and must otherwise last until the lobby closes. */
    const char *record;      /* where to save each replay, if not with the others */
    online_outcome *outcome; /* filled in as it closes */
} online_plan;

/* Hosts or joins, and pushes the lobby. False, with the reason in the report, on failure. */
bool online_open(struct game *owner, const online_plan *plan, tr_report *report);
/* The same with the usual delay and countdown, and a failure is told in a dialog. */
void online_open_or_tell(struct game *owner, online_plan plan);

#endif
