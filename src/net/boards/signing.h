/* The signature on a request to a leaderboard server, as the client makes it and the server checks
 * it. docs/formats/network.md gives the scheme. Call sodium_init, or tr_identity_open, first. */
#ifndef TR_NET_BOARDS_SIGNING_H
#define TR_NET_BOARDS_SIGNING_H

#include "net/boards/identity.h"

#define TR_SIGNATURE_HEADER "Trundle-Signature"

enum {
    TR_SERVER_ID_SIZE = 33, /* these sizes count the closing zero */
    TR_NONCE_SIZE = 33,
    TR_HOST_SIZE = 262,
    TR_SIGNATURE_HEADER_SIZE = 528,
    TR_SIGNATURE_SECONDS = 300 /* how far a request's time may be from the server's */
};

typedef struct tr_signed_request {
    const char *server_id; /* from GET /v1/info */
    const char *method;
    const char *target; /* from "/v1" on, with the query, exactly as it is sent */
    const void *body;
    size_t body_size;
} tr_signed_request;

/* Gives the header's value, with a new nonce. `url` is the server's, as the player chose it, and
 * `time` is in Unix seconds by the server's clock. False if the URL has no usable host. */
bool tr_sign_request(char header[TR_SIGNATURE_HEADER_SIZE], const tr_identity *identity,
                     const char *url, int64_t time, const tr_signed_request *request);

typedef struct tr_signer {
    char key[TR_KEY_TEXT_SIZE], nonce[TR_NONCE_SIZE], host[TR_HOST_SIZE];
    int64_t time;
} tr_signer;

/* Whether the header is well formed and signs this request. The caller judges its time, its host
 * and whether its nonce is new. */
bool tr_check_signature(tr_signer *signer, const char *header, const tr_signed_request *request);

/* A URL's host and port in lower case, without the port that its scheme implies. */
bool tr_host_of_url(char host[TR_HOST_SIZE], const char *url);

#endif
