"""Real servers on a fresh database for each test: one on SQLite or, with
TRUNDLE_DATABASE=postgresql, two on PostgreSQL that take the requests in turn.
Every answer is checked against openapi.json."""

import atexit
import functools
import io
import itertools
import json
import os
import re
import shutil
import struct
import subprocess
import tempfile
import time
import unittest
import zipfile
import zlib
from pathlib import Path

import jsonschema
from board_client import Player
from board_hosting import Cluster, ClusterDatabase, Server, SqliteFile

SERVER = os.environ["TRUNDLE_SERVER"]
ON_POSTGRESQL = os.environ.get("TRUNDLE_DATABASE") == "postgresql"
SOURCE = Path(__file__).resolve().parents[2]
COURSE = SOURCE / "tests/arcade/course"
API = json.loads((SOURCE / "apps/server/openapi.json").read_text())
WORK = Path(tempfile.mkdtemp(prefix="trundle-server-"))
DATA = WORK / "data"
FLOOR = "v -9 0 9\nv 9 0 9\nv 9 0 -30\nv -9 0 -30\nf 1 2 3 4\n"
atexit.register(shutil.rmtree, WORK)
on_one_database = unittest.skipIf(ON_POSTGRESQL, "the database has no part in it")


def lane(length=20, **metadata):
    """A stage's files. Its coin is reached by first rolling backwards."""
    stage = {"format": 1, "metadata": {"name": "Lane"} | metadata, "models": {"floor": "floor.obj"},
             "spawns": [{"position": [0, 0.5, 0]}],
             "nodes": [{"type": "mesh", "mesh": "floor"},
                       {"type": "coin", "position": [0, 0.5, 2], "value": 50},
                       {"type": "goal", "position": [0, 0, -length]}]}
    return {"stage.json": json.dumps(stage), "floor.obj": FLOOR}


def picture(width, height):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, [
        b"IHDR" + struct.pack(">II5B", width, height, 8, 0, 0, 0, 0), b"tEXtnote\0<script>",
        b"IDAT" + zlib.compress(bytes(width + 1) * height), b"IEND"]))


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


@functools.cache
def record(inputs, stage=DATA / "stages/lane"):
    """The bytes of a replay. The stage is a path or a pack's bytes."""
    if isinstance(stage, bytes):
        (WORK / "pack.zip").write_bytes(stage)
        stage = WORK / "pack.zip"
    (WORK / "inputs.txt").write_text(inputs)
    subprocess.run([os.environ["TRUNDLE"], "run", stage, "--inputs", WORK / "inputs.txt",
                    "--record", WORK / "run.replay"], check=True, stdout=subprocess.DEVNULL,
                   env=os.environ | {"TRUNDLE_HOME": str(WORK / "home")})
    return (WORK / "run.replay").read_bytes()


def straight(wait=0):
    """Waits so many tenths of a second and then holds forward, as anyone might."""
    return record(f"{wait * 12} 0 0\n" * bool(wait) + "900 0 1\n")


def weaving(changes=12):
    return record("".join(f"5 0 {1 - index % 2 / 2}\n" for index in range(changes - 1))
                  + "900 0 0.9\n")


def stage_of(replay):
    return replay[16:48].hex()


@functools.cache
def cluster():
    started = Cluster(durable=False)
    atexit.register(started.remove)
    return started


@functools.cache
def validator(schema_text):
    return jsonschema.Draft202012Validator(json.loads(schema_text) | {"components": CLOSED})


def closed(schema):
    """The description leaves room for later keys, but today's answers may have no others."""
    if not isinstance(schema, dict):
        return schema
    extra = {"additionalProperties": False} if "required" in schema and "type" in schema else {}
    return {key: closed(value) for key, value in schema.items()} | extra


CLOSED = closed(API["components"])
(DATA / "stages/lane").mkdir(parents=True)
for file_name, text in lane().items():
    (DATA / "stages/lane" / file_name).write_text(text)
shutil.copytree(COURSE, DATA / "courses/tour")


class ServerTest(unittest.TestCase):
    options = ("--rate", "0")

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(dir=WORK))
        self.database = self.make_database()
        self.turns = itertools.count()
        self.start_all()
        self.lane = stage_of(straight())

    def make_database(self, whole=False):
        return (ClusterDatabase(cluster(), whole) if ON_POSTGRESQL
                else SqliteFile(self.folder / "boards.sqlite"))

    def start(self, *options):
        server = Server(SERVER, self.folder, "--db", self.database.place, "--data", str(DATA),
                        *self.options, *options)
        self.addCleanup(self.stop, server)
        return server

    def start_all(self, *options):
        self.servers = [self.start(*options) for _ in range(2 if ON_POSTGRESQL else 1)]

    def stop(self, server):
        if server.process.returncode is None:
            self.assertEqual(server.stop(), 0, server.log.read_text())
        self.assertNotRegex(server.log.read_text(), r"ERROR: \w+Sanitizer|runtime error")

    def restart(self, *options):
        for server in self.servers:
            self.stop(server)
        self.start_all(*options)

    @property
    def server(self):
        return self.servers[next(self.turns) % len(self.servers)]

    def command(self, *arguments, status=0, token=None):
        result = subprocess.run(
            [SERVER, *arguments, "--db", self.database.place, "--server",
             f"http://{self.server.host}"], capture_output=True, encoding="utf-8", timeout=180,
            env=os.environ | {"TRUNDLE_ADMIN_TOKEN": token or "", "no_proxy": "*"})
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stderr if status else result.stdout

    @functools.cached_property
    def token(self):
        return self.command("new-token").strip()

    def check_shape(self, method, target, answer):
        path = re.sub(r"/\d{1,15}(?=/|$)", "/{id}", target.split("?")[0])
        path = re.sub("[0-9a-f]{64}", "{key}" if "/players/" in path else "{hash}", path)
        described = API["components"]["responses"]["Refusal"]
        if answer.status < 400:
            operation = API["paths"][path][method.lower()]
            described = operation["responses"][str(answer.status)]
            names = [API["components"]["parameters"][item["$ref"].split("/")[-1]]["name"]
                     if "$ref" in item else item["name"]
                     for item in operation.get("parameters", [])]
            self.assertLessEqual(set(re.findall(r"[?&](\w+)=", target)), set(names))
        schema = described["content"][answer.headers.get_content_type()].get("schema")
        if schema:
            validator(json.dumps(schema)).validate(answer.json)

    def ask(self, method, target, body=b"", player=None, status=200, server=None, headers=None):
        answer = (server or self.server).ask(method, target, body, player, headers)
        self.assertEqual(answer.status, status, answer.body[:500])
        self.check_shape(method, target, answer)
        return answer

    def get(self, path):
        return self.ask("GET", "/v1/" + path).json

    def admin(self, method, path, body=b"", status=200):
        return self.ask(method, "/v1/" + path, body, status=status,
                        headers={"Authorization": "Bearer " + self.token}).json

    def refuses(self, status, reason, method, target, body=b"", player=None, **more):
        error = self.ask(method, target, body, player, status, **more).json["error"]
        self.assertEqual(error["id"], reason, error)
        self.assertTrue(error["message"])
        return error["message"]

    def refuses_run(self, status, reason, replay, player=None, query=""):
        return self.refuses(status, reason, "POST", "/v1/runs" + query, replay, player or Player())

    def named(self, name):
        player = Player()
        self.ask("PUT", "/v1/me", {"name": name}, player)
        return player

    def submit(self, replay, player=None, query="", status=201):
        return self.ask("POST", "/v1/runs" + query, replay, player or Player(), status).json

    def share(self, pack, player=None, status=201):
        return self.ask("POST", "/v1/stages", pack, player or Player(), status).json

    def contest(self, **plan):
        plan = {"name": "Cup", "stage": "lane", "closes": int(time.time()) + 3600} | plan
        return self.admin("POST", "contests", plan, 201)["id"]

    def names(self, query=""):
        return [entry["name"] for entry in self.get(f"boards/{self.lane}{query}")["entries"]]
