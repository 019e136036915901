"""Inputs of any size. Each function writes one with `count` of something into a folder, and returns
the arguments of the command that reads it."""

import hashlib
import json
import struct
import wave
import zipfile
import zlib

FLOOR = {"type": "mesh", "mesh": "builtin:box", "position": [0, -1, 0]}
TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 3 2\n"
STILL = {"channels": {"position.x": [[0, 0], [1, 0]]}}
CHECK = ["check", "."]


def stage_text(nodes=(), **keys):
    return json.dumps(
        {"format": 1, "spawns": [{"position": [0, 0, 0]}], "nodes": [FLOOR, *nodes]} | keys
    )


def stage(folder, nodes=(), **keys):
    (folder / "stage.json").write_text(stage_text(nodes, **keys))
    return CHECK


def hollow(path, size, start=b""):
    """A file that takes no room on the disk."""
    with open(path, "wb") as file:
        file.write(start)
        file.truncate(size)


def numbered(count, value):
    return {f"n{index}": value for index in range(count)}


def spot(index):
    return [index % 500 * 2, 5, index // 500 * 2]


# Stages


def stage_bytes(folder, count):
    hollow(folder / "stage.json", count, stage_text().encode())
    return CHECK


def nodes(folder, count):
    return stage(folder, [{"type": "coin", "position": spot(index)} for index in range(count - 1)])


def moving_nodes(folder, count):
    boxes = [{"type": "mesh", "mesh": "builtin:box", "animation": "still"}]
    return stage(
        folder,
        [{"type": "group", "position": spot(index), "children": boxes} for index in range(count)],
        animations={"still": STILL},
    )


def nested(count, **keys):
    node = {"type": "coin"} | keys
    for _ in range(count - 1):
        node = {"type": "group", "children": [node]} | keys
    return [node]


def depth(folder, count):
    return stage(folder, nested(count))


def moving_depth(folder, count):
    return stage(folder, nested(count, animation="still"), animations={"still": STILL})


def spawns(folder, count):
    return stage(folder, spawns=[{}] * count)


def materials(folder, count):
    return stage(folder, materials=numbered(count, {}))


def animations(folder, count):
    return stage(folder, animations=numbered(count, {"channels": {}}))


def clocks(folder, count):
    return stage(folder, clocks=numbered(count, {}))


def actions(folder, count):
    halves = count // 2, count - count // 2
    return stage(
        folder,
        [{"type": "switch", "on_touch": [{"clock": "c", "speed": 1}] * half} for half in halves],
        clocks={"c": {}},
    )


def animated(folder, channels, **keys):
    return stage(
        folder,
        [{"type": "coin", "animation": "a"}],
        animations={"a": {"channels": channels} | keys},
    )


def keys(folder, count):
    return animated(folder, {"position.x": [[index // 2, 0] for index in range(count)]})


def curve_pieces(folder, count):
    """A channel has a piece more than it has keys."""
    shares = {"position.x": count // 2, "position.y": count - count // 2}
    return animated(
        folder, {name: [[index, 0] for index in range(share - 1)] for name, share in shares.items()}
    )


def key_rate(folder, count):
    """Four pieces in a loop that its clock plays a thousand times as fast."""
    node = {"type": "coin", "animation": "a", "clock": "fast"}
    channel = [[0, 0], [1000 / count, 0], [4000 / count + 1e-9, 0]]
    return stage(
        folder,
        [node],
        clocks={"fast": {"speed": 1000}},
        animations={"a": {"channels": {"position.x": channel}}},
    )


def route(folder, count):
    return stage(folder, route=[[0, 0, 0]] * count)


def reach(folder, count):
    return stage(folder, [FLOOR | {"position": [count - 0.5, 0, 0]}])


def surface_speed(folder, count):
    return animated(folder, {"position.x": [[0, 0], [1, count]]})


def turning(folder, count):
    return animated(folder, {"rotation.y": [[0, 0], [1, 360 * count]]})


def ball_speed(folder, count):
    return stage(folder, spawns=[{"velocity": [count, 0, 0]}])


def files(folder, count, written="missing-{}.obj"):
    return stage(folder, textures={f"n{index}": written.format(index) for index in range(count)})


def misspelt_files(folder, count, written="modle-{}.obj"):
    for index in range(count):
        (folder / f"model-{index}.obj").write_text(TRIANGLE)
    return stage(folder, models={f"n{index}": written.format(index) for index in range(count)})


def files_in_other_case(folder, count):
    return misspelt_files(folder, count, "MODEL-{}.OBJ")


def misspelt_references(folder, count):
    return stage(
        folder,
        [{"type": "group", "clock": f"m{index}"} for index in range(count)],
        clocks=numbered(count, {}),
    )


def builtin_triangles(folder, count):
    """Spheres that differ, each of over 500,000 triangles."""
    spheres = [
        {
            "type": "mesh",
            "mesh": "builtin:sphere",
            "parameters": {"segments": 768 - 4 * (index % 16)},
        }
        for index in range(-(-count // 500000))
    ]
    return stage(folder, spheres)


# Models


def model(folder, text, uses=1, **keys):
    (folder / "model.obj").write_text(text)
    users = [{"type": "mesh", "mesh": "m", "position": spot(index)} | keys for index in range(uses)]
    (folder / "stage.json").write_text(
        json.dumps({"format": 1, "spawns": [{}], "nodes": users, "models": {"m": "model.obj"}})
    )
    return CHECK


def fan(corners):
    """A convex polygon's vertices, and its face."""
    vertices = "".join(f"v {index / 100} 0 {index * index / 1e6}\n" for index in range(corners))
    return vertices, "f " + " ".join(map(str, range(1, corners + 1))) + "\n"


def corners(folder, count):
    return model(folder, "".join(fan(count)))


def drawn_triangles(folder, count):
    vertices, face = fan(1002)
    return model(
        folder, vertices + face * (count // 1000) + "f 1 2 3\n" * (count % 1000), solid=False
    )


def placed_triangles(folder, count):
    return model(folder, "".join(fan(1002)), uses=-(-count // 1000))


def grid_triangles(folder, count):
    rows = count // 200
    vertices = "".join(f"v {x} 0 {z}\n" for z in range(rows + 1) for x in range(101))
    first = [z * 101 + x + 1 for z in range(rows) for x in range(100)]
    return model(folder, vertices + "".join(f"f {a} {a + 101} {a + 102} {a + 1}\n" for a in first))


def model_objects(folder, count):
    (folder / "model.obj").write_text(
        TRIANGLE + "".join(f"o n{index}\nf 1 3 2\n" for index in range(count))
    )
    return stage(
        folder,
        [
            {"type": "mesh", "mesh": f"m:n{index}", "position": spot(index)}
            for index in range(count)
        ],
        models={"m": "model.obj"},
    )


def model_number(folder, count):
    return model(folder, TRIANGLE + f"v {count} 0 0\n")


def model_bytes(folder, count):
    (folder / "small.obj").write_text(TRIANGLE)
    hollow(folder / "large.obj", count - len(TRIANGLE))
    return stage(folder, models={"small": "small.obj", "large": "large.obj"})


# Pictures and sounds


def picture_side(folder, count):
    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    (folder / "a.png").write_bytes(
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", count, 1, 8, 0, 0, 0, 0))
        + chunk(b"IDAT", zlib.compress(bytes(count + 1)))
        + chunk(b"IEND", b"")
    )
    return stage(folder, textures={"a": "a.png"})


def write_sound(path, frames=8, channels=1, rate=48000, mark=0):
    with wave.open(str(path), "wb") as sound:
        sound.setparams((channels, 1, rate, 0, "NONE", ""))
        sound.writeframes((struct.pack("<I", mark) + bytes(frames * channels))[: frames * channels])


def bank(folder, text="ball hit: a.wav\n"):
    (folder / "bank.txt").write_text(text)
    return stage(folder, sounds="bank.txt")


def sound_frames(folder, count):
    write_sound(folder / "a.wav", frames=count)
    return bank(folder)


def sound_bytes(folder, count):
    hollow(folder / "a.wav", count)
    return bank(folder)


def sound_channels(folder, count):
    write_sound(folder / "a.wav", channels=count)
    return bank(folder)


def sound_rate(folder, count):
    write_sound(folder / "a.wav", rate=count)
    return bank(folder)


def bank_files(folder, count, frames=8):
    for index in range(count):
        write_sound(folder / f"{index}.wav", frames, mark=index)
    return bank(folder, "".join(f"ball n{index}: {index}.wav\n" for index in range(count)))


def bank_samples(folder, count):
    """The limit is checked before each file, so one file follows those that reach it."""
    return bank_files(folder, -(-count // 2**23), frames=2**23)


def bank_entries(folder, count):
    return bank(folder, "".join(f"ball n{index}: silent\n" for index in range(count)))


def bank_bytes(folder, count):
    return bank(folder, "#" * count)


def bank_words(folder, count):
    return bank(folder, "ball hit:" + " silent" * (count - 2))


def bank_name(folder, count):
    return bank(folder, "n" * count + " hit: silent")


def music(folder, text):
    write_sound(folder / "a.wav", frames=4800)
    (folder / "music.txt").write_text(text)
    return stage(folder, music="music.txt")


def stems(folder, count):
    return music(folder, "".join(f"stem n{index}: loop=a.wav\n" for index in range(count)))


def music_files(folder, count):
    for index in range(count):
        write_sound(folder / f"{index}.wav", frames=4800)
    lists = [" ".join(f"loop={index}.wav" for index in range(stem, count, 4)) for stem in range(4)]
    return music(folder, "".join(f"stem n{stem}: {names}\n" for stem, names in enumerate(lists)))


def music_bytes(folder, count):
    hollow(folder / "large.wav", count)
    return stage(folder, music="large.wav")


# Courses and packs


def course(folder, stages, **keys):
    (folder / "a").mkdir()
    stage(folder / "a")
    (folder / "course.json").write_text(json.dumps({"format": 1, "stages": stages} | keys))
    return CHECK


def places(folder, count):
    return course(folder, ["a"] * count)


def pool_members(folder, count):
    return course(
        folder, [{"pool": "x"}, {"pool": "y"}], pools={"x": ["a"] * (count - 1), "y": ["a"]}
    )


def set_bytes(folder, count):
    hollow(folder / "set-a.txt", count)
    return ["check", "set-a.txt"]


def pack(folder, entries):
    with zipfile.ZipFile(folder / "a.zip", "w") as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return ["check", "a.zip"]


def pack_entries(folder, count):
    return pack(folder, {"stage.json": stage_text()} | numbered(count - 1, ""))


def pack_name(folder, count):
    return pack(folder, {"stage.json": stage_text(), "n" * count: ""})


def pack_bytes(folder, count):
    hollow(folder / "a.zip", count)
    return ["check", "a.zip"]


def unpacked_bytes(folder, count):
    """Its directory claims the size."""
    with zipfile.ZipFile(folder / "a.zip", "w") as archive:
        archive.writestr("stage.json", stage_text())
        archive.writestr("large", "", zipfile.ZIP_DEFLATED)
        archive.getinfo("large").file_size = count - len(stage_text())
    return ["check", "a.zip"]


def packed_course(folder, count):
    names = [f"s{index}" for index in range(count)]
    return pack(
        folder,
        {"course.json": json.dumps({"format": 1, "stages": names})}
        | {f"{name}/stage.json": stage_text() for name in names},
    )


def misspelt_packed_files(folder, count):
    text = stage_text(models={f"n{index}": f"modle-{index}.obj" for index in range(count)})
    return pack(
        folder, {"stage.json": text} | {f"model-{index}.obj": TRIANGLE for index in range(count)}
    )


# Neverball's levels


def level_bytes(folder, count):
    hollow(folder / "a.sol", count)
    return ["check", "a.sol"]


def level_records(section):
    """Only the heading, whose counts are checked first."""

    def write(folder, count):
        counts = [count if index == section else 0 for index in range(21)]
        (folder / "a.sol").write_bytes(b"\xafSOL" + struct.pack("<22i", 9, *counts))
        return ["check", "a.sol"]

    return write


# Replays and text inputs


def records(folder, kinds_and_payloads):
    data = bytearray(b"\x89TRUNR\r\n\x01")
    chain = hashlib.blake2b(data, digest_size=32)
    for kind, payload in kinds_and_payloads:
        record = struct.pack("<BH", kind, len(payload)) + payload
        chain.update(record)
        checksum = chain.digest()[:4]
        chain.update(checksum)
        data += record + checksum
    (folder / "a.replay").write_bytes(data)


def replay_inputs(folder, count):
    def block(ticks):
        return 2, bytes([ticks]) + bytes([1, ticks, 0, 0, 0]) * 8 + bytes(4)

    whole, rest = divmod(-(-count // 8), 112)
    heading = 1, struct.pack("<I32xBBBI", 1, 8, 0, 0, 0)
    records(folder, [heading] + [block(112)] * whole + [block(rest)] * (rest > 0))
    return ["inputs", "a.replay"]


def replay_bytes(folder, count):
    hollow(folder / "a.replay", count)
    return ["inputs", "a.replay"]


def course_moves(folder, count):
    records(folder, [(5, struct.pack("<II32xQII", 1, 1, 0, 1, 0))] + [(8, b"")] * count)
    return ["verify", "a.replay"]


def text_inputs(folder, text):
    stage(folder)
    (folder / "inputs.txt").write_text(text)
    return ["run", ".", "--inputs", "inputs.txt", "--ticks", "1"]


def input_lines(folder, count):
    return text_inputs(folder, "1 0.5 -1\n" * count)


def input_ticks(folder, count):
    return text_inputs(folder, f"{count - 1} 0 0\n1 0 1\n")


def input_bytes(folder, count):
    arguments = text_inputs(folder, "")
    hollow(folder / "inputs.txt", count)
    return arguments


def ticks(folder, count):
    stage(folder, time_limit=None)
    return ["run", ".", "--ticks", str(count), "--record", "a.replay"]


def maze_tiles(folder, count):
    return ["maze", "--seed", "1", "--size", f"{count // 101}x101", "-o", "maze"]
