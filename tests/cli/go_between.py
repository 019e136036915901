"""A mock that stands before a real server on loopback, notes each request, and may spoil answers.

A file in its folder that is named after a route, such as "v1-info", or else "all", is sent in place
of the server's answer: an empty one hangs up, and "stall" says nothing until the client leaves.

    go_between.py FOLDER SERVER_URL
"""

import http.client
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Handler(BaseHTTPRequestHandler):
    def answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        signature = self.headers.get("Trundle-Signature", "unsigned")
        self.server.note(f"request {self.command} {self.path} {signature}")
        route = self.path.split("?")[0].strip("/").replace("/", "-")
        for name in [route, "all"]:
            try:
                canned = (self.server.folder / name).read_bytes()
            except FileNotFoundError:
                continue
            return self.rfile.read(1) if canned == b"stall" else self.wfile.write(canned)
        link = http.client.HTTPConnection(self.server.upstream, timeout=120)
        link.request(self.command, self.path, body or None, dict(self.headers))
        reply = link.getresponse()
        self.wfile.write(f"HTTP/1.0 {reply.status} X\r\n\r\n".encode() + reply.read())
        link.close()

    do_GET = do_POST = do_PUT = answer


class GoBetween(ThreadingHTTPServer):
    def __init__(self, folder, upstream, note):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.upstream, self.note = Path(folder), upstream.split("//")[1], note
        self.url = f"http://127.0.0.1:{self.server_port}"

    def handle_error(self, request, address):
        if not isinstance(sys.exception(), ConnectionError):  # a client may leave at any time
            super().handle_error(request, address)


if __name__ == "__main__":
    mock = GoBetween(sys.argv[1], sys.argv[2], lambda line: print(line + "\n", end="", flush=True))
    mock.note(f"listening on {mock.url}")
    mock.serve_forever()
