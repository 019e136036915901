"""Throwaway servers and databases, for the tests and the benchmark. All of them are private: a free
port on loopback, or a socket in a temporary folder."""

import os
import pwd
import re
import shutil
import signal
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Callable, Iterator, TypeVar

from board_client import Client

Found = TypeVar("Found")


def wait_for(condition: Callable[[], Found | None], what: str) -> Found:
    deadline = time.monotonic() + 180
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.02)
    return found


def family_of(parent: int) -> dict[int, list[str]]:
    """A process and its children, each with the fields of its /proc/ID/stat from the state on."""
    family = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError, IndexError):
            fields = path.read_text().rsplit(")")[-1].split()
            if str(parent) in (path.parent.name, fields[1]):
                family[int(path.parent.name)] = fields
    return family


class Server(Client):
    """A running trundle-server, whose log and saved data are in `folder`."""

    def __init__(self, program: str, folder: Path, *options: str) -> None:
        descriptor, name = tempfile.mkstemp(".log", dir=folder)
        self.log = Path(name)
        self.process = subprocess.Popen([program, "--port", "0", *options], stderr=descriptor,
                                        env=os.environ | {"TRUNDLE_HOME": str(folder / "home")})
        os.close(descriptor)
        try:
            super().__init__(wait_for(self.find_port, "the server to listen"))
        except BaseException:
            self.stop(signal.SIGKILL)
            raise

    def find_port(self) -> int | None:
        ended = self.process.poll() is not None
        found = re.search(r"listening on http://127\.0\.0\.1:(\d+)\n", self.log.read_text())
        if ended:
            raise RuntimeError(f"the server ended:\n{self.log.read_text()}")
        return int(found[1]) if found else None

    def stop(self, how: int = signal.SIGTERM) -> int:
        self.process.send_signal(how)
        return self.process.wait(180)


class SqliteFile:
    def __init__(self, path: Path) -> None:
        self.place = str(path)

    def run(self, script: str) -> None:
        with closing(sqlite3.connect(self.place, timeout=180)) as link:
            link.executescript(script)

    def back_up(self, copy: Path) -> None:
        with closing(sqlite3.connect(self.place)) as live, closing(sqlite3.connect(copy)) as kept:
            live.backup(kept)

    def restore(self, copy: Path) -> None:
        shutil.copyfile(copy, self.place)

    def contents(self) -> bytes:
        """Call it with no server running."""
        return Path(self.place).read_bytes()

    @contextmanager
    def writing(self, statement: str) -> Iterator[None]:
        """Takes a server's turn to write, and commits at the end."""
        with closing(sqlite3.connect(self.place, timeout=180)) as link:
            link.executescript(f"BEGIN IMMEDIATE; {statement}")
            yield
            link.commit()


class Cluster:
    """A real PostgreSQL. It refuses to run as root, who hands it to nobody."""

    def __init__(self, durable: bool = True) -> None:
        """One that is not durable still survives its own crash, but not the machine's."""
        self.durable = durable
        installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"),
                           key=lambda path: float(path.parts[-3]))
        initdb = str(installed[-1]) if installed else shutil.which("initdb")
        if not initdb:
            raise RuntimeError("PostgreSQL is not installed; ./dev test installs it")
        self.programs = Path(initdb).resolve().parent
        # Not under $TMPDIR, which may be closed to that user, or too long for a socket's name.
        self.folder = Path(tempfile.mkdtemp(prefix="trundle-postgresql-", dir="/tmp"))
        self.owner: dict[str, Any] = {"cwd": self.folder}
        if os.getuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            self.owner |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        subprocess.run([self.programs / "initdb", "--pgdata=data", "--username=trundle",
                        "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"],
                       check=True, stdout=subprocess.DEVNULL, **self.owner)
        self.count = 0
        self.url = f"postgresql://trundle@/postgres?host={self.folder}&port=5432"
        self.start()

    def start(self) -> None:
        with open(self.folder / "log", "ab") as log:
            self.process = subprocess.Popen(
                [self.programs / "postgres", "-D", "data", "-k", self.folder, "-p", "5432",
                 "-c", "listen_addresses=", "-c", f"fsync={self.durable}"],
                stderr=log, **self.owner)
        wait_for(self.is_ready, "PostgreSQL")

    def is_ready(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"PostgreSQL ended:\n{(self.folder / 'log').read_text()}")
        state = self.folder / "data/postmaster.pid"
        lines = state.read_text().split() if state.exists() else []
        return lines[:1] == [str(self.process.pid)] and lines[-1] == "ready"

    def crash(self) -> None:
        """Ends it with no checkpoint, so that it must recover from its log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(180)

    def remove(self) -> None:
        self.crash()
        shutil.rmtree(self.folder)


class ClusterDatabase:
    """A schema of its own, which is far quicker to make than a `whole` database."""

    def __init__(self, cluster: Cluster, whole: bool = False) -> None:
        cluster.count += 1
        name = f"boards{cluster.count}"
        self.programs, self.place = cluster.programs, cluster.url
        self.psql = self.programs / "psql"
        self.run(f"CREATE {'DATABASE' if whole else 'SCHEMA'} {name}")
        self.place = (cluster.url.replace("/postgres?", f"/{name}?") if whole
                      else f"{cluster.url}&options=-csearch_path%3D{name}")

    def back_up(self, copy: Path) -> None:
        subprocess.run([self.programs / "pg_dump", "--format=custom", "--no-owner",
                        f"--file={copy}", self.place], check=True)

    def restore(self, copy: Path) -> None:
        subprocess.run([self.programs / "pg_restore", "--no-owner", "--single-transaction",
                        f"--dbname={self.place}", copy], check=True)

    def contents(self) -> bytes:
        """Every table and row. The dump's commands to psql differ each time, and are left out."""
        dump = subprocess.check_output([self.programs / "pg_dump", self.place])
        return re.sub(rb"(?m)^\\(un)?restrict .*", b"", dump)

    def run(self, script: str) -> None:
        subprocess.run([self.psql, "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", self.place],
                       input=script, text=True, check=True)

    @contextmanager
    def writing(self, statement: str) -> Iterator[None]:
        """Takes a server's turn to write, and commits at the end."""
        lock = int.from_bytes(b"trundle", "big")
        with subprocess.Popen([self.psql, "--no-psqlrc", "--quiet", "--tuples-only", self.place],
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as link:
            assert link.stdin and link.stdout
            print(f"BEGIN; SELECT pg_advisory_xact_lock({lock}); {statement};", file=link.stdin,
                  flush=True)
            link.stdout.readline()
            yield
            link.communicate("COMMIT;")
