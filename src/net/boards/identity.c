#include "net/boards/identity.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

#include "base/report.h"
#include "format/files/file.h"

/* A link fails where a rename would replace the key that another program has just made. Some file
 * systems have no links. */
static bool publish(const char *temporary, const char *path) {
    return link(temporary, path) == 0 || access(path, F_OK) == 0 || rename(temporary, path) == 0;
}

static bool create(const char *path, tr_report *report) {
    uint8_t seed[crypto_sign_SEEDBYTES];
    char text[2 * sizeof seed + 1];
    randombytes_buf(seed, sizeof seed);
    sodium_bin2hex(text, sizeof text, seed, sizeof seed);
    char temporary[4200];
    snprintf(temporary, sizeof temporary, "%s.XXXXXX", path);
    int file = mkstemp(temporary);
    bool made = file >= 0 && dprintf(file, "trundle-identity-1 %s\n", text) > 0 &&
                fsync(file) == 0 && publish(temporary, path);
    if (!made) {
        tr_report_add(report, TR_ERROR, "cannot_write", path, NULL, "cannot save a new key: %s",
                      strerror(errno));
    }
    if (file >= 0) {
        close(file);
        unlink(temporary);
    }
    return made;
}

static bool parse(tr_identity *identity, const char *text) {
    uint8_t seed[crypto_sign_SEEDBYTES];
    uint8_t key[crypto_sign_PUBLICKEYBYTES];
    char digits[2 * sizeof seed + 1];
    char extra = 0;
    size_t size = 0;
    if (sscanf(text, " trundle-identity-1 %64s %c", digits, &extra) != 1 ||
        sodium_hex2bin(seed, sizeof seed, digits, strlen(digits), NULL, &size, NULL) != 0 ||
        size != sizeof seed) {
        return false;
    }
    crypto_sign_seed_keypair(key, identity->secret, seed);
    sodium_bin2hex(identity->key, sizeof identity->key, key, sizeof key);
    return true;
}

bool tr_identity_open(tr_identity *identity, const char *path, tr_report *report) {
    if (sodium_init() < 0) {
        tr_report_add(report, TR_ERROR, "no_randomness", path, NULL, "libsodium cannot start");
        return false;
    }
    if (access(path, F_OK) != 0 && !create(path, report)) {
        return false;
    }
    tr_file file = tr_file_read_text(path, 4096, report);
    bool read = file.bytes && parse(identity, file.bytes);
    if (file.bytes && !read) {
        tr_report_add(report, TR_ERROR, "damaged_identity", path, "line 1",
                      "this is not a player's key: restore it from a backup, or move it away to "
                      "start as a new player");
    }
    free(file.bytes);
    return read;
}

bool tr_is_player_name(const char *name) {
    const utf8proc_uint8_t *next = (const utf8proc_uint8_t *)name;
    bool visible = false;
    bool space = false;
    for (int count = 0; *next; count++) {
        utf8proc_int32_t character = 0;
        utf8proc_ssize_t length = utf8proc_iterate(next, -1, &character);
        if (length < 0 || count == TR_PLAYER_NAME_LIMIT || tr_disturbs_text((uint32_t)character)) {
            return false;
        }
        space = utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
        if (space && count == 0) {
            return false;
        }
        visible |= !space && utf8proc_charwidth(character) > 0;
        next += length;
    }
    return visible && !space;
}
