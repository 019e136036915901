#include "net/discovery.h"

#include <enet/enet.h>
#include <string.h>

#include "net/protocol.h"

enum {
    MARK_SIZE = 12,
    SEARCH_SIZE = 200
};

static const char search_mark[MARK_SIZE + 1] = "\xFF\xFFTrundle?\r\n";
static const char notice_mark[MARK_SIZE + 1] = "\xFF\xFFTrundle!\r\n";

bool tr_is_search(const uint8_t *bytes, size_t size) {
    return size >= SEARCH_SIZE && memcmp(bytes, search_mark, MARK_SIZE) == 0;
}

void tr_notice_write(tr_list *output, const tr_lobby *lobby, bool locked) {
    tr_write_bytes(output, notice_mark, MARK_SIZE);
    tr_write_versions(output);
    tr_write_varying(output, locked);
    tr_write_varying(output, lobby->playing);
    tr_write_varying(output, tr_lobby_players(lobby));
    tr_write_varying(output, lobby->seats);
    tr_write_text(output, lobby->members[0].wishes.name);
    tr_write_text(output, lobby->choice.stage);
}

static bool read_notice(tr_byte_reader input, tr_found_game *game) {
    const uint8_t *mark = tr_read_bytes(&input, MARK_SIZE);
    game->compatible = tr_read_versions(&input, NULL);
    game->locked = tr_read_at_most(&input, 1);
    game->playing = tr_read_at_most(&input, 1);
    game->players = (uint8_t)tr_read_at_most(&input, TR_MAX_MEMBERS);
    game->seats = (uint8_t)tr_read_at_most(&input, TR_MAX_PLAYERS);
    tr_read_text(&input, game->host, sizeof game->host);
    tr_read_text(&input, game->stage, sizeof game->stage);
    return !input.failed && memcmp(mark, notice_mark, MARK_SIZE) == 0;
}

bool tr_search_ask(tr_search *self, const char *address, uint16_t first_port, int ports) {
    if (!self->open && enet_initialize() == 0) {
        self->socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
        self->open = self->socket != ENET_SOCKET_NULL;
    }
    ENetAddress target;
    if (!self->open || enet_socket_set_option(self->socket, ENET_SOCKOPT_NONBLOCK, 1) != 0 ||
        enet_socket_set_option(self->socket, ENET_SOCKOPT_BROADCAST, 1) != 0 ||
        enet_address_set_host_ip(&target, address) != 0) {
        return false;
    }
    char search[SEARCH_SIZE] = "";
    memcpy(search, search_mark, sizeof search_mark);
    bool sent = false;
    for (int offset = 0; offset < ports; offset++) {
        target.port = (uint16_t)(first_port + offset);
        ENetBuffer buffer = {.data = search, .dataLength = sizeof search};
        sent |= enet_socket_send(self->socket, &target, &buffer, 1) > 0;
    }
    return sent;
}

static void note_game(tr_search *self, const tr_found_game *game) {
    uint32_t index = 0;
    while (index < self->count && (self->games[index].port != game->port ||
                                   strcmp(self->games[index].address, game->address) != 0)) {
        index++;
    }
    if (index < TR_MAX_GAMES) {
        self->games[index] = *game;
        self->count += index == self->count;
    }
}

void tr_search_listen(tr_search *self) {
    for (int taken = 0; self->open && taken < 4 * TR_MAX_GAMES; taken++) {
        uint8_t bytes[SEARCH_SIZE];
        ENetAddress sender;
        ENetBuffer buffer = {.data = bytes, .dataLength = sizeof bytes};
        int size = enet_socket_receive(self->socket, &sender, &buffer, 1);
        if (size == 0) {
            return;
        }
        tr_found_game game = {0};
        if (size > 0 && read_notice((tr_byte_reader){bytes, (size_t)size, false}, &game) &&
            enet_address_get_host_ip(&sender, game.address, sizeof game.address) == 0) {
            game.port = sender.port;
            note_game(self, &game);
        }
    }
}

void tr_search_release(tr_search *self) {
    if (self->open) {
        enet_socket_destroy(self->socket);
    }
    *self = (tr_search){0};
}
