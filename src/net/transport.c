#define _DEFAULT_SOURCE
#include "net/transport.h"

#include <enet/enet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/report.h"
#include "net/discovery.h"

enum {
    SURE_CHANNEL,
    QUICK_CHANNEL,
    CHANNEL_COUNT
};

enum {
    /* ms without an answer. The first is long enough for the other side to load a stage. */
    SHORTEST_TIMEOUT = 8000,
    LONGEST_TIMEOUT = 12000,
    LINGER = 1000,       /* ms */
    DATAGRAM_HEADER = 28 /* bytes of IP and UDP */
};

/* A message that is held back, or with no packet a hanging up. */
typedef struct delayed {
    uint32_t due, peer, connection;
    ENetPacket *packet;
} delayed;

struct tr_transport {
    ENetHost *host;
    uint32_t fake_lag, fake_loss;
    uint64_t dice;
    tr_list delayed, notice;
    ENetPacket *received;
};

bool tr_split_address(const char *text, char *address, size_t size, uint16_t *port) {
    static const char blanks[] = " \t\r\n";
    text += strspn(text, blanks);
    size_t length = strcspn(text, ": \t\r\n");
    char *rest = (char *)text + length;
    unsigned long number = TR_DEFAULT_PORT;
    if (*rest == ':') {
        number = strtoul(rest + 1, &rest, 10);
    }
    if (length == 0 || length >= size || number == 0 || number > UINT16_MAX ||
        rest[strspn(rest, blanks)]) {
        return false;
    }
    memcpy(address, text, length);
    address[length] = '\0';
    *port = (uint16_t)number;
    return true;
}

static int answer_search(ENetHost *host, ENetEvent *event) {
    (void)event;
    const tr_transport *self = host->peers[0].data;
    if (!tr_is_search(host->receivedData, host->receivedDataLength)) {
        return 0;
    }
    if (self->notice.count > 0) {
        ENetBuffer answer = {.data = self->notice.items, .dataLength = self->notice.count};
        enet_socket_send(host->socket, &host->receivedAddress, &answer, 1);
    }
    return 1;
}

static bool start(tr_transport *self, const ENetAddress *address, bool hosting) {
    self->host =
        enet_host_create(hosting ? address : NULL, hosting ? TR_MAX_PEERS : 1, CHANNEL_COUNT, 0, 0);
    if (!self->host) {
        return false;
    }
    self->host->maximumPacketSize = TR_HOST_MESSAGE_LIMIT;
    self->host->maximumWaitingData = (size_t)8 * TR_HOST_MESSAGE_LIMIT;
    if (hosting) {
        self->host->peers[0].data = self; /* ENet has no other place for it */
        self->host->intercept = answer_search;
        return true;
    }
    ENetPeer *peer = enet_host_connect(self->host, address, CHANNEL_COUNT, 0);
    if (peer) {
        enet_peer_timeout(peer, 0, SHORTEST_TIMEOUT, LONGEST_TIMEOUT);
    }
    return peer != NULL;
}

tr_transport *tr_transport_open(const tr_transport_description *description, tr_report *report) {
    const char *name = description->address ? description->address : "127.0.0.1";
    ENetAddress address = {.port = description->port};
    if (enet_initialize() != 0 || enet_address_set_host(&address, name) != 0) {
        tr_report_add(report, TR_ERROR, "unknown_address", name, NULL,
                      "this is no IPv4 address, and no machine by this name was found");
        return NULL;
    }
    tr_transport *self = calloc(1, sizeof *self);
    if (self && start(self, &address, description->host)) {
        self->fake_lag = description->fake_lag;
        self->fake_loss = description->fake_loss;
        self->dice = self->host->randomSeed;
        return self;
    }
    tr_report_add(report, TR_ERROR, "cannot_open_port", name, NULL, "cannot use UDP port %u: %s",
                  (unsigned)description->port, strerror(errno));
    tr_transport_close(self);
    return NULL;
}

uint16_t tr_transport_port(const tr_transport *self) {
    return self->host->address.port;
}

static void dispatch(tr_transport *self, delayed message) {
    ENetPeer *peer = &self->host->peers[message.peer];
    bool same_peer = peer->connectID == message.connection;
    if (!message.packet && same_peer) {
        enet_peer_disconnect_later(peer, 0);
    } else if (message.packet) {
        bool sure = message.packet->flags & ENET_PACKET_FLAG_RELIABLE;
        if (!same_peer ||
            enet_peer_send(peer, sure ? SURE_CHANNEL : QUICK_CHANNEL, message.packet) != 0) {
            enet_packet_destroy(message.packet);
        }
    }
}

static void enqueue(tr_transport *self, uint32_t peer, ENetPacket *packet) {
    delayed message = {enet_time_get() + self->fake_lag, peer, self->host->peers[peer].connectID,
                       packet};
    delayed *held = self->fake_lag ? TR_LIST_ADD(&self->delayed, delayed) : NULL;
    if (held) {
        *held = message;
    } else {
        dispatch(self, message);
    }
}

void tr_transport_flush(tr_transport *self) {
    delayed *held = self->delayed.items;
    size_t gone = 0;
    for (; gone < self->delayed.count && (int32_t)(held[gone].due - enet_time_get()) <= 0; gone++) {
        dispatch(self, held[gone]);
    }
    if (gone > 0) {
        self->delayed.count -= gone;
        memmove(held, held + gone, self->delayed.count * sizeof *held);
    }
    enet_host_flush(self->host);
}

static bool is_lost(tr_transport *self) {
    self->dice = self->dice * 6364136223846793005U + 1442695040888963407U;
    return (self->dice >> 33) % 100 < self->fake_loss;
}

void tr_transport_send(tr_transport *self, uint32_t peer, const tr_list *message, bool sure) {
    if (message->failed || (!sure && is_lost(self))) {
        return;
    }
    ENetPacket *packet =
        enet_packet_create(message->items, message->count,
                           sure ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (packet) {
        enqueue(self, peer, packet);
    }
}

void tr_transport_hang_up(tr_transport *self, uint32_t peer) {
    enqueue(self, peer, NULL);
}

static bool service(tr_transport *self, tr_arrival *arrival, uint32_t wait) {
    enet_packet_destroy(self->received);
    self->received = NULL;
    ENetEvent event;
    if (enet_host_service(self->host, &event, wait) <= 0) {
        return false;
    }
    *arrival = (tr_arrival){.kind = TR_PEER_WENT, .peer = event.peer->incomingPeerID};
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
        arrival->kind = TR_PEER_CAME;
        enet_peer_timeout(event.peer, 0, SHORTEST_TIMEOUT, LONGEST_TIMEOUT);
        /* ENet would drop quick messages when the round trip varies, and inputs must flow. */
        enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
        self->received = event.packet;
        arrival->kind = TR_PEER_SPOKE;
        arrival->bytes = event.packet->data;
        arrival->size = event.packet->dataLength;
    }
    return true;
}

bool tr_transport_poll(tr_transport *self, tr_arrival *arrival) {
    return service(self, arrival, 0);
}

static void part_from_all(tr_transport *self) {
    for (uint32_t peer = 0; peer < self->host->peerCount; peer++) {
        if (self->host->peers[peer].state == ENET_PEER_STATE_CONNECTED) {
            tr_transport_hang_up(self, peer);
        }
    }
    uint32_t began = enet_time_get();
    tr_arrival ignored;
    while (self->host->connectedPeers > 0 && enet_time_get() - began < LINGER + self->fake_lag) {
        tr_transport_flush(self);
        service(self, &ignored, 5);
    }
    enet_host_flush(self->host);
}

void tr_transport_close(tr_transport *self) {
    if (!self) {
        return;
    }
    if (self->host) {
        part_from_all(self);
        enet_host_destroy(self->host);
    }
    for (size_t index = 0; index < self->delayed.count; index++) {
        enet_packet_destroy(((delayed *)self->delayed.items)[index].packet);
    }
    enet_packet_destroy(self->received);
    tr_list_release(&self->delayed);
    tr_list_release(&self->notice);
    free(self);
}

void tr_transport_advertise(tr_transport *self, const tr_list *notice) {
    self->notice.count = 0;
    tr_write_bytes(&self->notice, notice->items, notice->count);
}

uint32_t tr_transport_ping(const tr_transport *self, uint32_t peer) {
    return self->host->peers[peer].roundTripTime + self->fake_lag;
}

bool tr_local_address(char *address, size_t size) {
    struct ifaddrs *all = NULL;
    bool found = false;
    if (getifaddrs(&all) != 0) {
        return false;
    }
    for (const struct ifaddrs *each = all; each && !found; each = each->ifa_next) {
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
            struct sockaddr_in place;
            memcpy(&place, each->ifa_addr, sizeof place);
            found = enet_address_get_host_ip(&(ENetAddress){.host = place.sin_addr.s_addr}, address,
                                             size) == 0;
        }
    }
    freeifaddrs(all);
    return found;
}

uint64_t tr_transport_sent(const tr_transport *self) {
    return self->host->totalSentData + (uint64_t)self->host->totalSentPackets * DATAGRAM_HEADER;
}
