"""Reads what a program says with --help, so that its manual and completions cannot fall behind."""

import re
import subprocess
from dataclasses import dataclass, field

# Two spaces, a name, perhaps operands in capitals or brackets, and a sentence.
ROW = re.compile(r"  (-{0,2}[a-z][\w-]*)((?: \[?[A-Z][A-Z\dx:_.]*\]?(?= ))*) +(\S.*)")


@dataclass
class Row:
    name: str
    value: str
    text: str


@dataclass
class Topic:
    """The program itself, or one of its commands."""
    name: str
    usage: str = ""
    summary: str = ""
    notes: list[str] = field(default_factory=list)
    options: list[Row] = field(default_factory=list)
    commands: list["Topic"] = field(default_factory=list)


def parse(name: str, text: str) -> Topic:
    topic = Topic(name)
    for line in text.splitlines():
        row = ROW.fullmatch(line)
        if row and row[1].startswith("-"):
            topic.options.append(Row(row[1], row[2].strip(), row[3]))
        elif row:
            topic.commands.append(Topic(row[1], row[1] + row[2], row[3]))
        elif line.startswith("Usage: "):
            topic.usage = line.removeprefix("Usage: ")
        elif line and not line.endswith(":"):
            topic.notes.append(line.strip())
    topic.summary = topic.notes.pop(0).rstrip(".") if topic.notes else ""
    return topic


def ask(name: str, *command: str) -> Topic:
    result = subprocess.run([*command, "--help"], check=True, capture_output=True, encoding="utf-8")
    return parse(name, result.stdout)


def read_help(program: str) -> Topic:
    topic = ask(program.rpartition("/")[2], program)
    for command in topic.commands:
        own = ask(command.name, program, command.name)
        if not own.commands:  # a command with no help of its own shows the program's
            command.usage, command.options = own.usage, own.options
    return topic
