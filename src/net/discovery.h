/* Finding games on the local network, only when asked. A search goes to the usual ports, where a
 * host answers on its game's own socket. The search is longer than any answer, so a forged sender
 * gains nothing by it. */
#ifndef TR_NET_DISCOVERY_H
#define TR_NET_DISCOVERY_H

#include "net/lobby.h"

enum {
    TR_SEARCHED_PORTS = 8, /* from the default one, by the game */
    TR_MAX_GAMES = 32
};

typedef struct tr_found_game {
    char address[16];
    uint16_t port;
    bool compatible, locked, playing;
    uint8_t players, seats;
    char host[TR_NAME_SIZE], stage[TR_TITLE_SIZE];
} tr_found_game;

typedef struct tr_search {
    int socket;
    bool open;
    uint32_t count;
    tr_found_game games[TR_MAX_GAMES];
} tr_search;

/* Asks at an IPv4 address, which is "255.255.255.255" for the whole local network, on the ports
 * from `first_port`. It may be called again on a search, which starts zeroed. */
bool tr_search_ask(tr_search *self, const char *address, uint16_t first_port, int ports);
/* Adds the answers that have come, without waiting. */
void tr_search_listen(tr_search *self);
void tr_search_release(tr_search *self);

bool tr_is_search(const uint8_t *bytes, size_t size);
void tr_notice_write(tr_list *output, const tr_lobby *lobby, bool locked);

#endif
