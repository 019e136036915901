/* One exchange with a web server, on libcurl. It speaks only http and https, follows no redirect,
 * takes no compressed answer, and gives up on a server that is slow or says too much. It waits, so
 * a game calls it on a worker. */
#ifndef TR_NET_BOARDS_HTTP_H
#define TR_NET_BOARDS_HTTP_H

#include <stdbool.h>
#include <stdint.h>

#include "base/list.h"

enum {
    TR_URL_SIZE = 200 /* of a server's address, with the closing zero */
};

/* A server's address as a person types it, in one spelling, with no slash at the end. With no
 * scheme it is http if it has a port other than 443, else https. False if it is no such address. */
bool tr_tidy_url(char url[TR_URL_SIZE], const char *typed);

/* Appends text to a query, percent-encoded, as far as it fits. */
void tr_append_escaped(char *query, size_t size, const char *text);

/* Asked many times a second whether the answer is no longer wanted. Zeroed, it never is. */
typedef struct tr_interruption {
    bool (*wanted)(const void *context);
    const void *context;
} tr_interruption;

typedef struct tr_http_request {
    const char *method, *url;
    const char *const *headers; /* whole lines, ended by NULL; may be NULL */
    const void *body;
    size_t body_size;
    size_t limit; /* of the answer, in bytes */
    int seconds;  /* for the whole exchange; 0 for as long as it is not silent */
    bool direct;  /* past any proxy that the environment names */
    tr_interruption interruption;
} tr_http_request;

typedef struct tr_http_answer {
    /* NULL, "unreachable", "untrusted", "timed_out", "answer_too_large" or "interrupted". */
    const char *problem;
    const char *cause; /* of that, in words */
    long status;
    int64_t retry_after; /* s; 0 if it names none */
    tr_list body;        /* of bytes, for the caller to release */
} tr_http_answer;

tr_http_answer tr_http_exchange(const tr_http_request *request);

#endif
