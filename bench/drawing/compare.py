"""Times Trundle's low preset against Neverball, on that game's first easy level.

Both games run whole, with their HUDs, in a 1280 x 720 window on Xvfb and Mesa's llvmpipe. The
ball rests at the start, seen by each game's own camera. log_frames.c, preloaded into both, notes
every buffer swap. They take turns, so that a change in the machine's load meets both.
"""

import argparse
import os
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

NEVERBALL = "/usr/games/neverball"
LEVEL = "map-easy/easy.sol"
DATA = "/usr/share/games/neverball"
WIDTH, HEIGHT = 1280, 720
# All else is Neverball's default.
SETTINGS = f"width {WIDTH}\nheight {HEIGHT}\naniso 0\nvsync 0\nfullscreen 0\n"
TARGET = 1.5
COUNTDOWN = 5.0  # s: both games are past their "ready" by then
ROUNDS = 21
FRAMES = 12  # in a round
PATIENCE = 120.0  # s


class Frame(NamedTuple):
    clock: float
    cpu: float
    width: float
    height: float


class Game:
    """A running game, which is stopped whenever it is not its turn."""

    def __init__(self, name: str, process: "subprocess.Popen[bytes]", log: Path) -> None:
        self.name, self.process, self.log = name, process, log
        self.clock: list[float] = []
        self.cpu: list[float] = []

    def frames(self) -> list[Frame]:
        lines = self.log.read_text().split("\n")[:-1]
        return [Frame(*map(float, line.split())) for line in lines]

    def wait(self, done: Callable[[list[Frame]], bool]) -> list[Frame]:
        deadline = time.monotonic() + PATIENCE
        while not done(frames := self.frames()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"{self.name} stopped drawing after {len(frames)} frames:\n"
                         + self.log.with_name("errors").read_text()[-1000:])
            time.sleep(0.05)
        return frames

    def run_for(self, count: int, seconds: float = 0) -> list[Frame]:
        first = len(self.frames())
        return self.wait(lambda frames: len(frames) > first + count
                         and frames[-1].clock - frames[first].clock >= seconds)[first:]

    def time_round(self) -> None:
        frames = self.run_for(FRAMES + 3)[3:]  # the first ones catch up with the pause
        if any((frame.width, frame.height) != (WIDTH, HEIGHT) for frame in frames):
            sys.exit(f"{self.name} did not draw at {WIDTH} x {HEIGHT}")
        self.clock.append((frames[-1].clock - frames[0].clock) * 1000 / (len(frames) - 1))
        self.cpu.append((frames[-1].cpu - frames[0].cpu) * 1000 / (len(frames) - 1))


@contextmanager
def running(command: list[str], environment: dict[str, str], errors: Path,
            output: int = subprocess.DEVNULL) -> Iterator["subprocess.Popen[bytes]"]:
    with errors.open("w") as stream, subprocess.Popen(command, env=environment, stdout=output,
                                                      stderr=stream) as process:
        try:
            yield process
        finally:
            process.send_signal(signal.SIGCONT)
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


def start_game(stack: ExitStack, name: str, command: list[str], folder: Path, probe: Path) -> Game:
    """Each has a display of its own, so that neither loses the focus or covers the other."""
    home = folder / name
    (home / ".neverball").mkdir(parents=True)
    (home / ".neverball/neverballrc").write_text(SETTINGS)
    log = home / "frames"
    log.touch()
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "TRUNDLE_HOME": str(home)}
    server = stack.enter_context(running(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-fbdir", str(home),
         "-screen", "0", f"{WIDTH}x{HEIGHT}x24"], environment, home / "server", subprocess.PIPE))
    assert server.stdout
    environment["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
    game = Game(name, stack.enter_context(running(command, environment | {
        "LD_PRELOAD": str(probe), "FRAME_LOG": str(log), "SDL_AUDIODRIVER": "dummy",
        "GALLIUM_DRIVER": "llvmpipe", "LIBGL_ALWAYS_SOFTWARE": "1"}, home / "errors")), log)
    game.run_for(10, 1)
    subprocess.run(["xdotool", "key", "Return"], env=environment, check=True)
    game.run_for(FRAMES, COUNTDOWN)
    game.process.send_signal(signal.SIGSTOP)
    return game


def print_row(name: str, ours: list[float], theirs: list[float]) -> bool:
    ratio = statistics.median(theirs) / statistics.median(ours)
    print(f"| {name} | {statistics.median(ours):.1f} ms | {statistics.median(theirs):.1f} ms "
          f"| {ratio:.2f} | {TARGET} | {'met' if ratio >= TARGET else 'MISSED'} |")
    return ratio >= TARGET


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trundle", type=Path)
    parser.add_argument("probe", type=Path, help="log_frames.c as a shared library")
    parser.add_argument("--pictures", type=Path, help="a folder for what each showed, as XWD")
    arguments = parser.parse_args()
    commands = {"Trundle": [str(arguments.trundle), "play", f"{DATA}/{LEVEL}", "--quality", "low"],
                "Neverball": [NEVERBALL, "--level", f"{DATA}/{LEVEL}"]}
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        games = [start_game(stack, name, command, folder, arguments.probe.resolve())
                 for name, command in commands.items()]
        for game in games * ROUNDS:
            game.process.send_signal(signal.SIGCONT)
            game.time_round()
            game.process.send_signal(signal.SIGSTOP)
        for game in games if arguments.pictures else []:
            shutil.copy(game.log.with_name("Xvfb_screen0"), arguments.pictures / f"{game.name}.xwd")
    ours, theirs = games
    print("| Drawing, 1280 x 720 | Trundle | Neverball | Ratio | Must | |")
    print("|---|---|---|---|---|---|")
    met = print_row("CPU time a frame", ours.cpu, theirs.cpu)
    return 0 if print_row("Time a frame", ours.clock, theirs.clock) and met else 1


if __name__ == "__main__":
    sys.exit(main())
