/* A real leaderboard server on loopback, behind the mock of tests/cli/go_between.py, which notes
 * each request and can spoil answers. It has one stage of its own, Paddock. */
#ifndef TESTS_GAME_CLUB_H
#define TESTS_GAME_CLUB_H

#include "game/playing.h"

typedef struct club {
    process server, mock;
    const char *url;    /* the mock's, for the game */
    const char *direct; /* the server's own */
    const char *name;   /* of its scratch folder */
    const char *paddock;
} club;

club club_start(void);
void club_stop(const club *it);

/* From now on the mock answers a route, such as "v1-runs" or "all", with that file's bytes after a
 * status line. */
void club_swap(const club *it, const char *route, int status, const char *file);
/* Likewise with exactly this: "" hangs up, "stall" never answers, and NULL ends the spoiling. */
void club_spoil(const club *it, const char *route, const char *answer);
/* How often the text is in the requests that the mock has had. */
int club_heard(const club *it, const char *text);

/* Another player waits that many ticks, rolls forward and submits. Returns the replay. */
const char *club_rival(const club *it, const char *name, const char *stage, int delay);
void club_admin(const club *it, const char *command, const char *operand, const char *first,
                const char *second);
/* What `trundle board` prints. */
const char *club_board(const club *it, const char *stage);

#endif
