# shellcheck shell=bash
# Part of ./dev: finds which packages are missing, and on Debian and its relatives installs them.

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# is_present PACKAGE:PROBE
is_present() {
    local probe=${1#*:}
    if has_apt; then
        [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "${1%%:*}" 2>/dev/null) =~ \
            (^| )installed ]]
    elif [[ $probe == @* ]]; then
        pkg-config --exists "${probe#@}" 2>/dev/null
    else
        [[ -z $probe ]] || command -v "$probe" >/dev/null
    fi
}

# need PACKAGE:PROBE...
need() {
    local entry missing=() as_root=()
    for entry in "$@"; do
        if [[ " ${missing[*]} " != *" ${entry%%:*} "* ]] && ! is_present "$entry"; then
            missing+=("${entry%%:*}")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    if ! has_apt; then
        say "please install your system's equivalents of these Debian packages: ${missing[*]}"
        exit 1
    fi
    if [[ $(id -u) != 0 ]]; then
        if ! command -v sudo >/dev/null; then
            say "please run as root: apt-get update && apt-get install ${missing[*]}"
            exit 1
        fi
        as_root=(sudo)
    fi
    say "installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq >&2 || say "could not update the package lists; going on"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "${missing[@]}" >&2
}
