/* The messages of a game, each starting with its kind. docs/formats/network.md lists their fields.
 * The first two begin with the versions, and always will, so that any two copies can tell that they
 * differ. */
#ifndef TR_NET_PROTOCOL_H
#define TR_NET_PROTOCOL_H

#include <trundle/report.h>

#include "base/bytes.h"
#include "base/hash.h"

enum {
    TR_PROTOCOL_VERSION = 1,
    TR_CHALLENGE_SIZE = 16,
    TR_PACK_PIECE_SIZE = 1 << 16
};

typedef enum tr_message {
    TR_MESSAGE_GREETING, /* host */
    TR_MESSAGE_HELLO,    /* guest */
    TR_MESSAGE_GOODBYE,  /* host */
    TR_MESSAGE_LOBBY,    /* host */
    TR_MESSAGE_WISHES,   /* guest */
    TR_MESSAGE_FETCH,    /* guest */
    TR_MESSAGE_PIECE,    /* host */
    TR_MESSAGE_MATCH     /* both */
} tr_message;

/* Why a guest's game ended. */
typedef enum tr_parting {
    TR_PARTING_NONE,
    TR_PARTING_HOST_LEFT,
    TR_PARTING_OTHER_VERSION,
    TR_PARTING_WRONG_PASSWORD,
    TR_PARTING_FULL,
    TR_PARTING_DESYNC,
    TR_PARTING_REPLACED,
    TR_PARTING_NO_ANSWER,
    TR_PARTING_LOST,
    TR_PARTING_COUNT
} tr_parting;

/* Adds it as an error. */
void tr_report_parting(tr_report *report, tr_parting parting);

void tr_write_versions(tr_list *output);
/* Whether they are this copy's. If not, the report is told so in plain words. */
bool tr_read_versions(tr_byte_reader *input, tr_report *report);

/* Of versions that differ, whether they are later than this copy's. */
bool tr_versions_are_newer(tr_byte_reader input);

/* Shows that a guest knows the password, which is never sent. NULL counts as empty. */
void tr_answer_challenge(uint8_t answer[TR_HASH_SIZE], const uint8_t challenge[TR_CHALLENGE_SIZE],
                         const char *password);

#endif
