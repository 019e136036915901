/* What the server keeps. Results are JSON in the shapes of openapi.json, named in each comment, and
 * live until their transaction ends. NULL means that there is no such thing. */
#ifndef APPS_SERVER_STORE_STORE_H
#define APPS_SERVER_STORE_STORE_H

#include "server/store/database.h"

typedef struct page {
    int64_t offset, limit;
} page;

/* One page of a list: total, offset, and the rows under `name`. */
static inline json_t *store_listing(transaction *store, const char *name, json_t *rows, page range,
                                    int64_t total) {
    return transaction_keep(store, json_pack("{sI sI sO}", "total", (json_int_t)total, "offset",
                                             (json_int_t)range.offset, name, rows));
}

/* schema.c */

/* Makes the tables, or brings them up to date. False, with the reason logged, if it cannot. */
bool store_migrate(database *source);

/* settings.c */

/* "" if it is not set. */
const char *store_setting(transaction *store, const char *name);
void store_set(transaction *store, const char *name, const char *value);
/* The next of "run", "board" or "contest". None is ever given twice. */
int64_t store_new_id(transaction *store, const char *kind);

/* players.c */

enum {
    MOST_LISTED_PLAYERS = 10000
};

json_t *store_player(transaction *store, const char *key);              /* Player */
json_t *store_profile(transaction *store, const char *key, page range); /* Profile */
/* total, players: those whose names begin with `start`, by name, up to the most that are listed. */
json_t *store_players(transaction *store, const char *start, page range);
/* Adds a player who is new. A NULL name keeps theirs, or makes one from the key. */
void store_save_player(transaction *store, const char *key, const char *name);
bool store_remove_player(transaction *store, const char *key);
/* False if that player has used it before. */
bool store_use_nonce(transaction *store, const char *key, const char *nonce, int64_t expires);

/* bans.c. A ban is on a player's key, a stage's hash or a run's digest. */

bool store_is_banned(transaction *store, const char *hash);
void store_ban(transaction *store, const char *hash);
bool store_unban(transaction *store, const char *hash);

/* stages.c */

typedef struct stage_filter {
    const char *search, *kind, *source; /* NULL for any */
} stage_filter;

json_t *store_stage(transaction *store, const char *hash);                 /* Stage */
json_t *store_stages(transaction *store, stage_filter filter, page range); /* total, stages */
/* The hash of the shipped stage or course with that id; else `name` itself. */
const char *store_resolve_stage(transaction *store, const char *name);
/* A string of bytes. `kind` is "pack" or "preview". */
json_t *store_file(transaction *store, const char *hash, const char *kind);
/* Adds or replaces one, from what describe_stage gives. It has a shipped id or an uploader. */
void store_save_stage(transaction *store, const json_t *facts, const char *shipped,
                      const char *uploader);
/* No bytes remove it. */
void store_save_file(transaction *store, const char *hash, const char *kind, const void *bytes,
                     size_t size);
/* Takes the shipped stages off the list, until each is saved again. Their boards stay. */
void store_unlist_shipped(transaction *store);
bool store_remove_stage(transaction *store, const char *hash);

/* boards.c */

typedef struct board_key {
    const char *stage, *category, *by;
    int64_t rules;
    int64_t contest; /* 0 for the open board */
} board_key;

/* Board. If `around`, which may be NULL, has an entry, the page is centred on it. */
json_t *store_board(transaction *store, board_key key, page range, const char *around);
/* Entry. */
json_t *store_entry(transaction *store, board_key key, const char *player);
/* An array of {rules}: the versions but the current one that a stage has boards for. */
json_t *store_other_rules(transaction *store, const char *stage);
/* Offers a Run to a board, which shows it if it is the player's best. */
void store_place(transaction *store, board_key key, const json_t *run);
/* Takes a run off every board, for its player's next best. */
void store_displace(transaction *store, int64_t run);

/* runs.c */

json_t *store_run(transaction *store, int64_t id);         /* Run */
json_t *store_newest_runs(transaction *store, page range); /* an array of Run */
json_t *store_replay(transaction *store, int64_t id);      /* a string of bytes */
/* The latest Run with that digest. */
json_t *store_run_by_digest(transaction *store, const char *digest);
/* Another player's run that shares one of a verdict's fingerprints, or 0. */
int64_t store_find_original(transaction *store, const json_t *verdict, const char *player);
/* Stores a verified replay, places it on the open boards, and gives the Run. */
json_t *store_add_run(transaction *store, const json_t *verdict, const char *player,
                      const char *digest, const void *replay, size_t size);
/* The open board of a Run. */
board_key board_of_run(const json_t *run, const char *by);
/* Returns its digest. */
const char *store_remove_run(transaction *store, int64_t id);

/* contests.c. `player` is whom `signed_up` and `you` are about, and may be NULL. */

json_t *store_contest(transaction *store, int64_t id, const char *player);   /* Contest */
json_t *store_contests(transaction *store, page range, const char *player);  /* total, contests */
json_t *store_standings(transaction *store, int64_t id, const char *player); /* Standings */
json_t *store_contestants(transaction *store, int64_t id, page range);       /* total, players */
/* An array of the next Contests to close, on a stage unless that is NULL, the latest first. */
json_t *store_current_contests(transaction *store, const char *stage, int64_t limit);
/* An array of the Contests that are open on a stage, and that the player has signed up for. */
json_t *store_joined_contests(transaction *store, const char *stage, const char *player);
/* A closed contest whose standings show the player: by that run or, with 0, by any. Else 0. */
int64_t store_find_closed_contest(transaction *store, const char *player, int64_t run);
bool store_has_contests(transaction *store, const char *stage);
board_key board_of_contest(const json_t *contest);
/* From a NewContest with every key, and a hash as its stage. Returns its id. */
int64_t store_add_contest(transaction *store, const json_t *plan);
void store_sign_up(transaction *store, int64_t id, const char *player);
void store_close_contest(transaction *store, int64_t id);
bool store_remove_contest(transaction *store, int64_t id);

#endif
