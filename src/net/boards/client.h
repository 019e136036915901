/* Asks a leaderboard server, and signs what it sends. Every call waits for the answer. */
#ifndef TR_NET_BOARDS_CLIENT_H
#define TR_NET_BOARDS_CLIENT_H

#include "net/boards/answers.h"
#include "net/boards/http.h"

enum {
    TR_TARGET_SIZE = 400,
    TR_ANSWER_LIMIT = 4 << 20 /* bytes of JSON */
};

typedef struct tr_failure {
    char id[40]; /* the server's, one of http.h, or "bad_answer"; empty if nothing failed */
    char message[TR_LONG_TEXT_SIZE];
    bool refused;        /* asking again would give the same */
    int64_t retry_after; /* s */
} tr_failure;

/* Set the fields of the first group, and zero the rest. */
typedef struct tr_client {
    char url[TR_URL_SIZE];       /* from tr_tidy_url */
    const tr_identity *identity; /* needed only to send */
    int seconds;                 /* for each exchange; 0 for 20, and more for a large file */
    tr_interruption interruption;

    tr_failure failure; /* of the last call */
    tr_server_info server;
    int64_t clock_lead; /* of the server's clock over ours, in s */
} tr_client;

/* Each returns false after setting `failure`. A target starts with "/v1". */

/* Fills a zeroed answer, which is to be released either way. */
bool tr_client_ask(tr_client *client, const char *target, tr_answer_kind kind, tr_answer *answer);
/* Appends a file of at most `limit` bytes, as yet unchecked, to an empty list. */
bool tr_client_download(tr_client *client, const char *target, size_t limit, tr_list *bytes);

bool tr_client_set_name(tr_client *client, const char *name);
bool tr_client_join_contest(tr_client *client, int64_t contest);
bool tr_client_send_pack(tr_client *client, const void *bytes, size_t size);
/* With a `contest` other than 0, a run that would not count for it is refused. */
bool tr_client_send_run(tr_client *client, const void *bytes, size_t size, int64_t contest,
                        tr_receipt *receipt);

/* Makes the report's first error the failure. Returns false. */
bool tr_client_fail_with(tr_client *client, const tr_report *report);

#endif
