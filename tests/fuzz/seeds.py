"""What each fuzz target starts from. Each function fills the target's working folder with the
files that its inputs may name, and yields its first inputs."""

import io
import shutil
import struct
import wave
import zipfile
import zlib
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
GOLDEN = SOURCE / "tests/golden/stages"
FORMATS = SOURCE / "tests/format/stages"
COURSE = SOURCE / "tests/arcade/course"
NEVERBALL = Path("/usr/share/games/neverball")


def contents(folder, pattern):
    return [path.read_bytes() for path in sorted(folder.glob(pattern))]


def stage(folder):
    for model in [*GOLDEN.glob("*/*.obj"), *FORMATS.glob("everything/parts.*")]:
        shutil.copy(model, folder)
    for parent in GOLDEN, FORMATS, SOURCE / "examples/stages":
        yield from contents(parent, "*/*.json")


def course(folder):
    shutil.copytree(COURSE, folder, dirs_exist_ok=True)
    yield (COURSE / "course.json").read_bytes()
    yield b"Set\nA set\\of two\nid\nshot.jpg\n1 2 3 4 5 6\nfirst/stage.json\nsecond/stage.json\n"


def obj(folder):
    model = (FORMATS / "everything/parts.obj").read_bytes().replace(b"parts.mtl", b"model.mtl")
    yield model + b"\0" + (FORMATS / "everything/parts.mtl").read_bytes()
    yield from contents(GOLDEN, "*/*.obj")
    yield (b"mtllib model.mtl\nv 0 0 0 1 0 0\nv 4 0 0\nv 4 0 4\nv 2 0 1\nv 0 0 4\nvt 0 1\n"
           b"vn 0 1 0\ng a b\ns 1\nusemtl x\nf 1/1/1 2/1/1 3/1/1 \\\n -2/1/1 -1/1/1\n"
           b"\0newmtl x\nKd 1 0 0\nKe 0 0 1\nd 0.5\nNs 9\nmap_Kd -s 2 2 1 -o 0 1 a.png\n")


def sol(folder):
    """Levels of the installed Neverball, the smallest ones."""
    levels = sorted(NEVERBALL.glob("map-*/*.sol"), key=lambda path: (path.stat().st_size, path))
    return [path.read_bytes() for path in levels if path.parent.name != "map-back"][:8]


def pack(folder):
    for source, prefix, method in ((GOLDEN / "bowl", "", zipfile.ZIP_STORED),
                                   (GOLDEN / "bonus", "Bühne/", zipfile.ZIP_DEFLATED),
                                   (COURSE, "a/b/", zipfile.ZIP_STORED)):
        with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
            for path in sorted([*source.rglob("*.json"), *source.rglob("*.obj")]):
                entry = zipfile.ZipInfo(prefix + str(path.relative_to(source)))
                archive.writestr(entry, path.read_bytes(), method)
        yield output.getvalue()


def replay(folder):
    shutil.copytree(GOLDEN / "crowd", folder / "crowd")
    shutil.copytree(COURSE, folder / "course")
    return [*contents(GOLDEN, "*/run.replay"), (COURSE / "run.replay").read_bytes()]


def inputs(folder):
    texts = contents(GOLDEN, "*/inputs.txt")
    return [*texts, texts[0].decode().encode("utf-16")]


def tone(channels, width, rate):
    with wave.open(output := io.BytesIO(), "wb") as file:
        file.setparams((channels, width, rate, 0, "NONE", ""))
        file.writeframes(bytes(index * 7 % 256 for index in range(40 * channels * width)))
    return output.getvalue()


def bank(folder):
    (folder / "a.wav").write_bytes(tone(1, 2, 48000))
    (folder / "b c.wav").write_bytes(tone(2, 2, 22050))
    yield (b'format 1\nball hit ice: a.wav "b c.wav" gain=0.5 pitch=0.9..1.1 priority=2 reach=4\n'
           b"ball hit: a.wav bus=menus # a remark\n")
    yield (b'format 1\nstem base: intro=a.wav loop="b c.wav" gain=0.5\n'
           b"stem top: loop=a.wav when=speed on=8 off=4 hold=4 fade=1 replaces=base\n")


def wav(folder):
    floats = tone(2, 4, 44100)
    return [tone(1, 1, 8000), tone(2, 2, 48000), tone(6, 3, 96000),
            floats[:20] + b"\3" + floats[21:]]


def image(folder):
    def chunk(kind, body):
        return len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)

    yield (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 2, 2, 8, 2, 0, 0, 0))
           + chunk(b"IDAT", zlib.compress(bytes(14))) + chunk(b"IEND", b""))
    yield (SOURCE / "data/stages/first-roll/preview.jpg").read_bytes()[:2000]
    for bits, method in (1, 0), (4, 2), (8, 0), (8, 1), (16, 3), (24, 0), (32, 3):
        header = struct.pack("<IiiHHIIiiII", 40, 4, 4, 1, bits, method, 0, 0, 0, 2, 0)
        yield b"BM" + struct.pack("<IIi", 130, 0, 66) + header + bytes(range(12)) + b"\1" * 64


def packets(folder):
    shutil.copytree(GOLDEN / "crowd", folder / "crowd")
    wait, start, stop = b"\6\37", b"\4\0", b"\5\0"
    yield wait + start + wait + wait + stop + wait + start + wait
    for end in b"\2", b"\3":
        yield (wait + end + b"\2\3\1" + wait + start + wait + end + b"\2\5\1") * 2


def request(folder):
    """A replay's header holds its stage's hash."""
    shutil.copytree(GOLDEN / "bonus", folder / "data/stages/bonus")
    (folder / "data/courses").mkdir()
    run = (GOLDEN / "bonus/run.replay").read_bytes()
    known, other = run[16:48].hex(), "ab" * 32
    contest = f'{{"name": "Cup", "stage": "{known}", "closes": 4000000000, "top": 3, "by": "time"}}'
    yield b'PUT /v1/me\n\0{"name": "Ada"}'
    yield b"POST /v1/contests\n\0" + contest.encode()
    yield b"POST /v1/runs?contest=1\nX-Forwarded-For: ::1, 10.0.0.1\r\n\0" + run
    yield b"POST /v1/runs\n\0" + run
    yield b"POST /v1/stages\n\0" + next(pack(folder))
    board = "?by=score&category=assisted&rules=1&offset=0&limit=9&around=" + other
    for line in ("POST /v1/contests/1/players", "POST /v1/contests/2/close", "GET /v1/runs?limit=2",
                 "GET /v1/contests/1/results.csv", "GET /v1/runs/1/replay", "GET /v1/contests/1",
                 f"GET /v1/boards/{known}{board}", f"GET /stages/{known}{board}", "GET /contests/1",
                 "GET /v1/stages?search=a+%25&kind=stage&source=shared", "GET /stages?search=b",
                 "GET /players?search=A&offset=1", f"GET /v1/stages/{known}/preview", "HEAD /",
                 f"DELETE /v1/players/{other}?disqualify=true", f"DELETE /v1/bans/{other}",
                 "DELETE /v1/runs/2", "DELETE /v1/contests/3"):
        yield line.encode() + b"\n"
