"""Clients that are many, slow or large cannot use up the server."""

import http.client
import os
import select
from contextlib import suppress

from board_client import Player
from board_hosting import wait_for
from harness import ServerTest, lane, on_one_database, straight, zipped

MEBIBYTE = 1 << 20


def is_served(link):
    """The connection stays open after an answer."""
    with suppress(ConnectionError):
        link.request("GET", "/v1/info")
        return bool(link.getresponse().read())
    return False


class Connections(ServerTest):
    def connect(self, server):
        link = http.client.HTTPConnection(server.host, timeout=180)
        self.addCleanup(link.close)
        return link

    @on_one_database
    def test_there_are_only_so_many_and_one_address_gets_a_quarter(self):
        for options, most in ((), 2), (("--proxy", "127.0.0.1"), 8):
            server = self.start("--connections=8", "--patience=3600", *options)
            held = [wait_for(lambda: is_served(link := self.connect(server)) and link, "a place")
                    for _ in range(most)]
            self.assertFalse(is_served(self.connect(server)))
            self.assertTrue(all(map(is_served, held)))
            held[0].close()
            wait_for(lambda: is_served(self.connect(server)), "the free place")

    @on_one_database
    def test_a_byte_now_and_then_does_not_hold_one(self):
        def drip(link):
            with suppress(ConnectionError):
                link.send(b"x")
            return select.select([link.sock], [], [], 0.1)[0]

        server = self.start("--patience=2")
        in_head, in_body = self.connect(server), self.connect(server)
        in_head.send(b"GET /v1/info HTTP/1.1\r\nSlow: ")
        in_body.send(b"POST /v1/runs HTTP/1.1\r\nHost: a\r\nContent-Length: 99999\r\n\r\n")
        wait_for(lambda: all([drip(in_head), drip(in_body)]), "the server to hang up")
        for link in in_head, in_body:
            with suppress(ConnectionError):
                self.assertEqual(link.sock.recv(100), b"")

    def test_large_transfers_give_way_and_small_ones_pass(self):
        server = self.start("--pack-megabytes=4", "--transfer-megabytes=4", "--patience=3600")
        pack = zipped(lane(10) | {"notes.txt": os.urandom(3 * MEBIBYTE // 2)})
        stage = self.ask("POST", "/v1/stages", pack, Player(), 201, server).json
        download = f"/v1/stages/{stage['hash']}/pack"
        stalled = [self.connect(server) for _ in range(5)]
        for link in stalled:
            link.request("POST", "/v1/stages", bytes(MEBIBYTE), {"Content-Length": 2 * MEBIBYTE})
        wait_for(lambda: server.ask("GET", download).status == 503, "the cap")
        self.refuses(503, "busy", "POST", "/v1/stages", pack, Player(), server=server)
        self.ask("POST", "/v1/runs", straight(), Player(), 201, server)
        for link in stalled:
            link.close()
        wait_for(lambda: server.ask("GET", download).body == pack, "room")
