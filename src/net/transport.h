/* Messages between machines, over ENet. It can impair what it sends, to show how a bad network
 * feels. Peers count from 0, and a guest's only peer is 0. */
#ifndef TR_NET_TRANSPORT_H
#define TR_NET_TRANSPORT_H

#include <stdbool.h>
#include <stdint.h>
#include <trundle/report.h>

#include "base/list.h"

enum {
    TR_DEFAULT_PORT = 24860,
    TR_MAX_PEERS = 32,
    TR_GUEST_MESSAGE_LIMIT = 1300, /* bytes */
    TR_HOST_MESSAGE_LIMIT = 1 << 17
};

typedef struct tr_transport_description {
    bool host;
    const char *address; /* a name or IPv4 address to bind or to call; NULL for loopback */
    uint16_t port;       /* for a host, 0 is any that is free */
    uint32_t fake_lag;   /* ms */
    uint32_t fake_loss;  /* percent, of the messages that may be lost */
} tr_transport_description;

typedef struct tr_arrival {
    enum {
        TR_PEER_CAME,
        TR_PEER_SPOKE,
        TR_PEER_WENT /* or never answered */
    } kind;
    uint32_t peer;
    const uint8_t *bytes; /* until the next poll */
    size_t size;
} tr_arrival;

typedef struct tr_transport tr_transport;

/* Reads "HOST:PORT", or "HOST" with the default port, as a person types or pastes it. */
bool tr_split_address(const char *text, char *address, size_t size, uint16_t *port);

/* NULL, with the reason in the report, on failure. */
tr_transport *tr_transport_open(const tr_transport_description *description, tr_report *report);
/* Waits a moment for what has been sent to arrive. */
void tr_transport_close(tr_transport *self);
uint16_t tr_transport_port(const tr_transport *self);

/* Never waits. False when nothing more has come. */
bool tr_transport_poll(tr_transport *self, tr_arrival *arrival);
/* Sure messages arrive once and in order. Others may be lost or overtaken. */
void tr_transport_send(tr_transport *self, uint32_t peer, const tr_list *message, bool sure);
/* Parts after what has been sent. TR_PEER_WENT follows. */
void tr_transport_hang_up(tr_transport *self, uint32_t peer);
void tr_transport_flush(tr_transport *self);

/* What a host answers to a search of the network; see discovery.h. */
void tr_transport_advertise(tr_transport *self, const tr_list *notice);

/* The round trip to a peer in ms, with this side's fake lag but not the other's. */
uint32_t tr_transport_ping(const tr_transport *self, uint32_t peer);

/* This machine's IPv4 address on its local network. False if it is on none. */
bool tr_local_address(char *address, size_t size);

/* Bytes so far, with the headers of ENet, UDP and IP. */
uint64_t tr_transport_sent(const tr_transport *self);

#endif
