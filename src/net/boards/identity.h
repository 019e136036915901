/* A player is an Ed25519 key, kept in a small text file that is made on first use. */
#ifndef TR_NET_BOARDS_IDENTITY_H
#define TR_NET_BOARDS_IDENTITY_H

#include <stdbool.h>
#include <stdint.h>
#include <trundle/report.h>

#include "net/text.h"

#define TR_IDENTITY_FILE "identity.key" /* under the saved data */

enum {
    TR_KEY_TEXT_SIZE = 65,    /* a public key in lower-case hexadecimal */
    TR_PLAYER_NAME_LIMIT = 32 /* characters */
};

typedef struct tr_identity {
    char key[TR_KEY_TEXT_SIZE];
    uint8_t secret[64];
} tr_identity;

/* Reads the file, or makes it, for its owner's eyes only, in a folder that exists. Programs that
 * start together get the same key. A damaged file is left alone, as "damaged_identity". */
bool tr_identity_open(tr_identity *identity, const char *path, tr_report *report);

/* Whether servers take it as a display name: 1 to 32 characters of UTF-8, no space at either end,
 * something to see, and nothing that breaks a line or turns the text round. */
bool tr_is_player_name(const char *name);

#endif
