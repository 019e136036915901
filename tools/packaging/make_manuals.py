"""Usage: make_manuals.py PROGRAM VERSION FOLDER. Writes its man page and shell completions."""

import sys
from pathlib import Path

from completions import for_bash, for_fish, for_zsh
from help_text import Row, Topic, read_help


def roff(text: str) -> str:
    escaped = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")
    return r"\&" + escaped if escaped.startswith(".") else escaped


def option_list(options: list[Row]) -> list[str]:
    return [line for option in options for line in (
        ".TP", rf"\fB{roff(option.name)}\fR" + (rf" \fI{option.value}\fR" if option.value else ""),
        roff(option.text))]


def man_page(program: Topic, version: str) -> str:
    summary = program.summary.removeprefix("Trundle: ")
    lines = [f'.TH {program.name.upper()} 6 "" "Trundle {version}" "Games Manual"', ".nh", ".ad l",
             ".SH NAME", rf"{roff(program.name)} \- {roff(summary[:1].lower() + summary[1:])}",
             ".SH SYNOPSIS", roff(program.usage), ".SH DESCRIPTION", *map(roff, program.notes),
             ".SH OPTIONS", *option_list(program.options), ".SH COMMANDS"]
    shared = {option.name for option in program.options}
    for command in program.commands:
        lines += [f".SS {roff(command.name)}", roff(command.usage), ".PP",
                  roff(command.summary) + ".",
                  *option_list([each for each in command.options if each.name not in shared])]
    lines += [".SH SEE ALSO", r"The manual starts at \fIshare/doc/trundle/README.md\fR, under the",
              "prefix where this program is installed."]
    return "\n".join(lines) + "\n"


def main(path: str, version: str, folder: str) -> None:
    program = read_help(path)
    for suffix, text in {"6": man_page(program, version), "bash": for_bash(program),
                         "zsh": for_zsh(program), "fish": for_fish(program)}.items():
        Path(folder, f"{program.name}.{suffix}").write_text(text, "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
