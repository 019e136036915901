"""A leaderboard client for tests and benchmarks, written from docs/formats/network.md alone."""

import ctypes
import ctypes.util
import hashlib
import http.client
import json
import os
import time
from dataclasses import dataclass
from email.message import Message
from typing import Any

SODIUM = ctypes.CDLL(ctypes.util.find_library("sodium"))
SODIUM.sodium_init()


class Player:
    def __init__(self, seed: bytes = b"") -> None:
        """The same 32 bytes always give the same key. With none, it is new."""
        public = ctypes.create_string_buffer(32)
        self.secret = ctypes.create_string_buffer(64)
        SODIUM.crypto_sign_seed_keypair(public, self.secret, seed or os.urandom(32))
        self.key = public.raw.hex()

    def sign(self, server_id: str, host: str, method: str, target: str, body: bytes,
             clock_error: int = 0) -> dict[str, str]:
        """The header that signs a request."""
        now, nonce = str(int(time.time()) + clock_error), os.urandom(16).hex()
        lines = ["trundle-request-1", server_id, host, method, target, now, nonce,
                 hashlib.blake2b(body, digest_size=32).hexdigest()]
        message = "".join(line + "\n" for line in lines).encode()
        signature = ctypes.create_string_buffer(64)
        SODIUM.crypto_sign_detached(signature, None, message, ctypes.c_ulonglong(len(message)),
                                    self.secret)
        return {"Trundle-Signature": " ".join([self.key, now, nonce, host, signature.raw.hex()])}


@dataclass
class Answer:
    status: int
    headers: Message
    body: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.body)


class Client:
    """Talks to the server on a port of this machine, with a new connection each time."""

    def __init__(self, port: int) -> None:
        self.host = f"127.0.0.1:{port}"
        self.id: str = self.ask("GET", "/v1/info").json["server_id"]

    def ask(self, method: str, target: str, body: Any = b"", player: Player | None = None,
            headers: dict[str, str] | None = None) -> Answer:
        """A body that is a dictionary is sent as JSON."""
        body = json.dumps(body).encode() if isinstance(body, dict) else body
        signature = player.sign(self.id, self.host, method, target, body) if player else {}
        connection = http.client.HTTPConnection(self.host, timeout=180)
        try:
            connection.request(method, target, body or None, signature | (headers or {}))
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())
        finally:
            connection.close()
