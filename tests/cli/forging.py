"""Changes replays, with sound checksums, by docs/formats/replay.md and no code of the program."""

import hashlib

HEADER, MARKS, CLOSING = 1, 3, 4


def split(replay):
    records, place = [], 9
    while place < len(replay):
        kind, size = replay[place], int.from_bytes(replay[place + 1:place + 3], "little")
        records.append((kind, replay[place + 3:place + 3 + size]))
        place += 3 + size + (8 if kind == CLOSING else 4)
    return records


def join(records):
    replay = b"\x89TRUNR\r\n\x01"
    for kind, payload in records:
        replay += bytes([kind]) + len(payload).to_bytes(2, "little") + payload
        replay += hashlib.blake2b(replay, digest_size=32).digest()[:8 if kind == CLOSING else 4]
    return replay


def overwrite(replay, wanted, place, new):
    return join([(kind, old[:place] + new + old[place + len(new):] if kind == wanted else old)
                 for kind, old in split(replay)])


def marked(replay, bits):
    header, *rest = split(replay)
    return join([header, (MARKS, bits.to_bytes(4, "little")), *rest])


def moved(replay, stage_hash):
    return overwrite(replay, HEADER, 4, bytes.fromhex(stage_hash))


def relabelled(replay):
    return overwrite(replay, HEADER, 43, b"Mine")


def faster(replay):
    """Claims 128 ms, in the two bytes of the true time."""
    return overwrite(replay, CLOSING, 14, b"\x80\x01")


def varying(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varying(number >> 7)


def course_of(attempt, run, course_hash, finished=True, places=1):
    """A course of one stage so many times, each played by an attempt whose result is that Run."""
    header = (attempt[12:16] + (1).to_bytes(4, "little") + bytes.fromhex(course_hash) + bytes(8)
              + places.to_bytes(8, "little"))
    moves = [record for place in range(places)
             for record in ((6, attempt), (7, place.to_bytes(4, "little")), (8, b""))]
    claim = ([3, 0, places, 3, 0, places, 0, places * run["score"]] if finished
             else [1, 0, 0, 3, 0, 1, 0, 0])
    return join([(5, header), *(moves if finished else moves[:2]),
                 (CLOSING, b"".join(map(varying, claim + [places * run["time_ms"]])))])
