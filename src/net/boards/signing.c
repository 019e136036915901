#include "net/boards/signing.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/bytes.h"

static bool is_host(const char *host) {
    return *host && !host[strspn(host, "abcdefghijklmnopqrstuvwxyz0123456789.-_:[]")];
}

bool tr_host_of_url(char host[TR_HOST_SIZE], const char *url) {
    const char *implied = strncasecmp(url, "https://", 8) == 0 ? ":443" : ":80";
    const char *start = strstr(url, "://") ? strstr(url, "://") + 3 : url;
    size_t length = strcspn(start, "/?#");
    if (length >= TR_HOST_SIZE) {
        return false;
    }
    for (size_t index = 0; index < length; index++) {
        char letter = start[index];
        host[index] = (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
    }
    host[length] = '\0';
    char *port = strrchr(host, ':');
    if (port && strcmp(port, implied) == 0) {
        *port = '\0';
    }
    return is_host(host);
}

static tr_list message_of(const tr_signer *signer, const tr_signed_request *request) {
    uint8_t digest[crypto_generichash_BYTES];
    char digest_text[2 * sizeof digest + 1];
    char time[24];
    crypto_generichash(digest, sizeof digest, request->body, request->body_size, NULL, 0);
    sodium_bin2hex(digest_text, sizeof digest_text, digest, sizeof digest);
    snprintf(time, sizeof time, "%" PRId64, signer->time);
    const char *lines[] = {"trundle-request-1", request->server_id, signer->host,
                           request->method,     request->target,    time,
                           signer->nonce,       digest_text};
    tr_list message = {0};
    for (size_t index = 0; index < sizeof lines / sizeof *lines; index++) {
        tr_write_bytes(&message, lines[index], strlen(lines[index]));
        tr_write_bytes(&message, "\n", 1);
    }
    return message;
}

bool tr_sign_request(char header[TR_SIGNATURE_HEADER_SIZE], const tr_identity *identity,
                     const char *url, int64_t time, const tr_signed_request *request) {
    tr_signer signer = {.time = time};
    if (!tr_host_of_url(signer.host, url)) {
        return false;
    }
    uint8_t nonce[TR_NONCE_SIZE / 2];
    randombytes_buf(nonce, sizeof nonce);
    sodium_bin2hex(signer.nonce, sizeof signer.nonce, nonce, sizeof nonce);
    tr_list message = message_of(&signer, request);
    bool made = !message.failed;
    if (made) {
        uint8_t signature[crypto_sign_BYTES];
        char text[2 * sizeof signature + 1];
        crypto_sign_detached(signature, NULL, message.items, message.count, identity->secret);
        snprintf(header, TR_SIGNATURE_HEADER_SIZE, "%s %" PRId64 " %s %s %s", identity->key, time,
                 signer.nonce, signer.host,
                 sodium_bin2hex(text, sizeof text, signature, sizeof signature));
    }
    tr_list_release(&message);
    return made;
}

static bool from_text(uint8_t *bytes, size_t size, const char *text) {
    return tr_is_hexadecimal(text, 2 * size) &&
           sodium_hex2bin(bytes, size, text, 2 * size, NULL, NULL, NULL) == 0;
}

bool tr_check_signature(tr_signer *signer, const char *header, const tr_signed_request *request) {
    uint8_t key[crypto_sign_PUBLICKEYBYTES];
    uint8_t signature[crypto_sign_BYTES];
    char text[2 * sizeof signature + 1];
    char time[13];
    char extra = 0;
    if (sscanf(header, "%64s %12[0-9] %32s %261s %128s %c", signer->key, time, signer->nonce,
               signer->host, text, &extra) != 5 ||
        !from_text(key, sizeof key, signer->key) || !from_text(signature, sizeof signature, text) ||
        !tr_is_hexadecimal(signer->nonce, TR_NONCE_SIZE - 1) || !is_host(signer->host)) {
        return false;
    }
    signer->time = strtoll(time, NULL, 10);
    tr_list message = message_of(signer, request);
    bool genuine = !message.failed &&
                   crypto_sign_verify_detached(signature, message.items, message.count, key) == 0;
    tr_list_release(&message);
    return genuine;
}
