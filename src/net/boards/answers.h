/* A leaderboard server's JSON, read into plain values. Nothing in it is trusted: every text becomes
 * one bounded line, every hash is hexadecimal, and every number is from 0 to 2^53. */
#ifndef TR_NET_BOARDS_ANSWERS_H
#define TR_NET_BOARDS_ANSWERS_H

#include <jansson.h>

#include "base/list.h"
#include "net/boards/signing.h"

enum {
    TR_SHORT_TEXT_SIZE = 136,
    TR_LONG_TEXT_SIZE = 600,
    TR_ANSWER_MAX_ITEMS = 1000
};

typedef struct tr_server_info {
    char name[TR_SHORT_TEXT_SIZE], id[TR_SERVER_ID_SIZE];
    int64_t time, rules;
} tr_server_info;

typedef struct tr_board_entry {
    int64_t rank, run, time_ms, score; /* a rank of 0 stands for no entry */
    char player[TR_KEY_TEXT_SIZE], name[TR_SHORT_TEXT_SIZE];
} tr_board_entry;

typedef struct tr_receipt {
    int64_t run, rank, score_rank, total; /* the ranks are of the player's bests */
    int64_t contests;                     /* how many it counted for */
    bool best_time;
    char category[16];
} tr_receipt;

/* A stage or a course. */
typedef struct tr_shared_stage {
    char hash[TR_KEY_TEXT_SIZE];
    char name[TR_SHORT_TEXT_SIZE], author[TR_SHORT_TEXT_SIZE], description[TR_LONG_TEXT_SIZE];
    bool course, has_preview;
    int64_t pack_bytes, players;
} tr_shared_stage;

typedef enum tr_contest_state {
    TR_CONTEST_UPCOMING,
    TR_CONTEST_OPEN,
    TR_CONTEST_CLOSED
} tr_contest_state;

typedef struct tr_contest {
    int64_t id, opens, closes, top, players;
    char name[TR_SHORT_TEXT_SIZE];
    tr_shared_stage stage; /* only its hash, name and kind */
    tr_contest_state state;
    bool by_score, signed_up;
} tr_contest;

typedef enum tr_answer_kind {
    TR_ANSWER_ANY, /* an object */
    TR_ANSWER_INFO,
    TR_ANSWER_RECEIPT,
    TR_ANSWER_BOARD,
    TR_ANSWER_STANDINGS,
    TR_ANSWER_STAGES,
    TR_ANSWER_CONTESTS
} tr_answer_kind;

/* What its kind lacks stays zero. */
typedef struct tr_answer {
    tr_server_info server;
    tr_receipt receipt;
    tr_contest contest; /* of standings */
    tr_board_entry you;
    int64_t total;        /* on all pages */
    tr_list items;        /* tr_board_entry, tr_shared_stage or tr_contest */
    const char *language; /* may be set beforehand, to choose among the names of stages */
} tr_answer;

/* False if the bytes are no answer of that kind. */
bool tr_read_answer(tr_answer *answer, tr_answer_kind kind, const void *bytes, size_t size);
void tr_answer_release(tr_answer *answer);

#endif
