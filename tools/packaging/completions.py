"""Writes a program's commands and options as completions for bash, zsh and fish."""

import re
from shlex import quote

from help_text import Row, Topic


def names(options: list[Row]) -> str:
    return " ".join(option.name for option in options)


def for_bash(program: Topic) -> str:
    function = "_" + program.name.replace("-", "_")
    cases = "".join(f"    {command.name}) options={quote(names(command.options) + ' --help')} ;;\n"
                    for command in program.commands)
    commands = " ".join(command.name for command in program.commands)
    return f"""{function}() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} options={quote(names(program.options))}
    case ${{COMP_WORDS[1]}} in
{cases}    esac
    if [[ $word == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$options" -- "$word")
    elif ((COMP_CWORD == 1)); then
        mapfile -t COMPREPLY < <(compgen -W {quote(commands)} -- "$word")
    fi
}}
complete -o default -F {function} {program.name}
"""


def zsh_arguments(options: list[Row]) -> str:
    def escape(text: str) -> str:
        return re.sub(r"([][:\\])", r"\\\1", text)
    return " ".join(quote(f"{option.name}[{escape(option.text)}]" +
                          (f":{escape(option.value)}:_files" if option.value else ""))
                    for option in options)


def for_zsh(program: Topic) -> str:
    commands = " ".join(quote(f"{each.name}:{each.summary}") for each in program.commands)
    cases = "".join(f"{command.name}) shift words; ((CURRENT--)); "
                    f"_arguments {zsh_arguments(command.options)} '*:file:_files' ;;\n"
                    for command in program.commands)
    return f"""#compdef {program.name}
local -a commands=({commands})
if ((CURRENT == 2)) && [[ $PREFIX != -* ]]; then
    _describe command commands
    return
fi
case $words[2] in
{cases}*) _arguments {zsh_arguments(program.options)} ;;
esac
"""


def for_fish(program: Topic) -> str:
    def offer(condition: str, option: Row) -> str:
        flag = "-l" if option.name.startswith("--") else "-s"
        return (f"complete -c {program.name} -n {quote(condition)} {flag} {option.name.lstrip('-')}"
                f"{' -r' if option.value else ''} -d {quote(option.text)}\n")
    lines = [offer("true", option) for option in program.options]
    for command in program.commands:
        lines.append(f"complete -c {program.name} -n __fish_use_subcommand -f -a {command.name} "
                     f"-d {quote(command.summary)}\n")
        lines += [offer(f"__fish_seen_subcommand_from {command.name}", option)
                  for option in command.options]
    return "".join(lines)
