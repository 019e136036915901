#include "server/http/access.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>

#include "server/http/client.h"

static bool is_own_host(const call *self, const char *host) {
    const char *urls = self->server->options->urls;
    char url[PATH_SIZE];
    char own[TR_HOST_SIZE];
    while (next_item(&urls, url, sizeof url)) {
        if (tr_host_of_url(own, url) && strcmp(own, host) == 0) {
            return true;
        }
    }
    return !urls;
}

bool check_ban(call *self, const char *hash, const char *what) {
    return !store_is_banned(self->store, hash) ||
           refuse(self, 403, "banned", "an admin has removed this %s from the server", what);
}

bool admit_player(call *self) {
    const char *header = call_header(self, TR_SIGNATURE_HEADER);
    const tr_signed_request request = {self->server->id, self->method, self->target,
                                       self->body.items, self->body.count};
    tr_signer signer;
    if (!header) {
        return refuse(self, 401, "unsigned", "this needs the header " TR_SIGNATURE_HEADER);
    }
    if (!tr_check_signature(&signer, header, &request)) {
        return refuse(self, 401, "bad_signature",
                      "the signature is not that key's, for this request to this server");
    }
    if (!is_own_host(self, signer.host)) {
        return refuse(self, 401, "wrong_server", "it was signed for %s, and this server is %s",
                      signer.host, self->server->options->urls);
    }
    int64_t apart = llabs(signer.time - time(NULL));
    if (apart > TR_SIGNATURE_SECONDS) {
        return refuse(self, 401, "stale_request",
                      "its time is %" PRId64 " seconds from the server's clock", apart);
    }
    /* The nonce is spent even if the request then fails, or it could be sent again later. */
    call_begin(self, true);
    if (!store_use_nonce(self->store, signer.key, signer.nonce,
                         signer.time + TR_SIGNATURE_SECONDS)) {
        refuse(self, 409, "resent_request", "this very request has come before; sign a new one");
    }
    memcpy(self->player, signer.key, sizeof self->player);
    return call_end(self);
}

static const char *hash_token(char text[TOKEN_SIZE], const char *token) {
    uint8_t hash[TOKEN_SIZE / 2];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)token, strlen(token), NULL, 0);
    return sodium_bin2hex(text, TOKEN_SIZE, hash, sizeof hash);
}

bool admit_admin(call *self) {
    const char *header = call_header(self, "Authorization");
    if (!header || strncasecmp(header, "Bearer ", 7) != 0) {
        return refuse(self, 401, "bad_token",
                      "this needs the admin token, which commands read from TRUNDLE_ADMIN_TOKEN");
    }
    char shown[TOKEN_SIZE];
    call_begin(self, false);
    const char *known = store_setting(self->store, "admin_token");
    if (strlen(known) != TOKEN_SIZE - 1 ||
        sodium_memcmp(known, hash_token(shown, header + 7), TOKEN_SIZE) != 0) {
        refuse(self, 401, "bad_token",
               "that is not the admin token; `trundle-server new-token` makes one");
    }
    return call_end(self);
}

bool replace_token(database *source, char token[TOKEN_SIZE]) {
    uint8_t secret[TOKEN_SIZE / 2];
    char hash[TOKEN_SIZE];
    randombytes_buf(secret, sizeof secret);
    sodium_bin2hex(token, TOKEN_SIZE, secret, sizeof secret);
    transaction *store = transaction_begin(source, true);
    store_set(store, "admin_token", hash_token(hash, token));
    return transaction_end(store, true);
}
