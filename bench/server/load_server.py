"""Times a real trundle-server on a board of a million entries, as docs/measurements.md says."""

import argparse
import math
import os
import random
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Callable

from board_client import Answer, Player
from board_hosting import Cluster, ClusterDatabase, Server, SqliteFile, family_of
from trough import make_pack, record_minute

RUNS_TARGET = 50  # a second
PAGE_TARGET = 20  # ms
PAGES = 500

# The rows that so many players would leave, but for their replays. Times are spread over a minute,
# and there are only 20 scores, so that board is all ties. Slices are at their smallest.
CROWD = """
BEGIN;
CREATE TEMPORARY TABLE crowd AS
  WITH RECURSIVE numbers (n) AS (SELECT CAST(2 AS BIGINT) UNION ALL
                                 SELECT n + 1 FROM numbers WHERE n < {entries})
  SELECT n, '{padding}' || (1000000000 + n) AS key, 30000 + n * 48271 % 60013 AS time_ms,
         n * 7 % 20 * 1000 AS score FROM numbers;
INSERT INTO players SELECT key, 'Player ' || n, 0 FROM crowd;
INSERT INTO runs SELECT n, key, '{stage}', (SELECT rules FROM runs WHERE id = 1), 'unassisted',
                        time_ms, score, 0, 0, key FROM crowd;
INSERT INTO entries SELECT 1, key, time_ms, n FROM crowd;
INSERT INTO entries SELECT 2, key, -score, n FROM crowd;
UPDATE counters SET value = {entries} WHERE name = 'run';
UPDATE boards SET size = {entries};
UPDATE slices SET size = 1024;
INSERT INTO slices SELECT board, value, run,
    CASE WHEN {entries} - earlier < 1024 THEN {entries} - earlier ELSE 1024 END
  FROM (SELECT board, value, run,
          ROW_NUMBER() OVER (PARTITION BY board ORDER BY value, run) - 1 AS earlier
        FROM entries) AS counted WHERE earlier % 1024 = 0 AND earlier > 0;
COMMIT;
"""
PADDING = "0" * 54


def expect(answer: Answer, status: int) -> Answer:
    if answer.status != status:
        sys.exit(f"the server answered {answer.status}: {answer.body!r}")
    return answer


def runs_a_second(server: Server, replays: list[bytes]) -> float:
    def submit(replay: bytes) -> None:
        run = expect(server.ask("POST", "/v1/runs", replay, Player()), 201).json["run"]
        if run["time_ms"] < 60000:
            sys.exit("a run was under a minute")

    start = time.perf_counter()
    with ThreadPoolExecutor(6) as threads:
        list(threads.map(submit, replays))
    return len(replays) / (time.perf_counter() - start)


def page_times(server: Server, path: str, query: Callable[[], str]) -> list[float]:
    """In ms, sorted."""
    times = []
    for _ in range(PAGES):
        start = time.perf_counter()
        answer = server.ask("GET", path + query())
        times.append(1000 * (time.perf_counter() - start))
        board = expect(answer, 200).json
        if len(board["entries"]) != 50 or (board["you"] and board["you"] not in board["entries"]):
            sys.exit(f"a wrong page of {path}: {board}")
    return sorted(times)


class Table:
    """Each row also gives the CPU time of the server, its workers and its database."""

    def __init__(self, processes: list[int]) -> None:
        self.processes, self.all_met = processes, True
        self.spent = self.cpu_ms()

    def cpu_ms(self) -> float:
        return 1000 / os.sysconf("SC_CLK_TCK") * sum(
            int(ticks) for process in self.processes for fields in family_of(process).values()
            for ticks in fields[11:15])

    def add(self, what: str, count: int, figure: str, target: str, met: bool) -> None:
        before, self.spent = self.spent, self.cpu_ms()
        self.all_met &= met
        print(f"| {what:<26} | {figure:>28} | {(self.spent - before) / count:4.1f} ms of CPU each "
              f"| {target:>7} | {'met' if met else 'MISSED':<6} |", flush=True)


def time_pages(server: Server, stage: str, entries: int, table: Table) -> None:
    chance = random.Random(1)
    queries: dict[str, Callable[[], str]] = {
        "First page": lambda: "",
        "Any page": lambda: f"&offset={chance.randrange(entries - 50)}",
        "Around a player": lambda: f"&around={PADDING}{10**9 + chance.randint(2, entries)}"}
    for by in "time", "score":
        for name, query in queries.items():
            times = page_times(server, f"/v1/boards/{stage}?by={by}", query)
            slow = times[math.ceil(0.99 * PAGES) - 1]
            table.add(f"{name}, by {by}", PAGES,
                      f"p99 {slow:.1f} ms, median {times[PAGES // 2]:.1f} ms",
                      f"< {PAGE_TARGET} ms", slow < PAGE_TARGET)


def measure(options: argparse.Namespace, folder: Path, ending: ExitStack) -> bool:
    database: SqliteFile | ClusterDatabase = SqliteFile(folder / "boards.sqlite")
    processes = []
    if options.postgresql:
        cluster = Cluster()
        ending.callback(cluster.remove)
        database = ClusterDatabase(cluster)
        processes.append(cluster.process.pid)
    server = Server(str(options.build / "trundle-server"), folder, "--db", database.place,
                    "--data", str(folder), "--rate", "0")
    ending.callback(server.stop)

    print(f"Recording {options.runs} runs, and making {options.entries:,} entries", file=sys.stderr)
    pack = make_pack(folder)
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        first, *replays = threads.map(lambda seed: record_minute(options.build, pack, seed),
                                      range(options.runs + 1))
    stage = expect(server.ask("POST", "/v1/stages", pack.read_bytes(), Player()), 201).json["hash"]
    runs_a_second(server, [first])  # it makes boards 1, by time, and 2, by score
    database.run(CROWD.format(entries=options.entries, stage=stage, padding=PADDING))
    if options.postgresql:  # what it would have done by itself as the board grew
        database.run("VACUUM ANALYZE; CHECKPOINT")

    table = Table([*processes, server.process.pid])
    rate = runs_a_second(server, replays)
    table.add("Runs verified and stored", len(replays), f"{rate:.0f} a second",
              f">= {RUNS_TARGET}", rate >= RUNS_TARGET)
    time_pages(server, stage, options.entries, table)
    return table.all_met


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench server", description=__doc__)
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--postgresql", action="store_true", help="in place of SQLite")
    parser.add_argument("--entries", type=int, default=1_000_000)
    parser.add_argument("--runs", type=int, default=200)
    options = parser.parse_args()
    if options.entries < 1024 or options.runs < 1:
        parser.error("it needs 1024 entries and one run at least")
    with tempfile.TemporaryDirectory() as folder, ExitStack() as ending:
        met = measure(options, Path(folder), ending)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
