#!/usr/bin/env bash
# Follows the text and editor tutorials in a real window, and takes their pictures for docs/images.
# Needs build/trundle, Xvfb, xdotool and ImageMagick. On a slow machine, raise PACE: the seconds that
# each step is given. Usage: tools/tutorial_pictures.sh [text] [editor]
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
trundle=$root/build/trundle
pace=${PACE:-1}
scratch=$(mktemp -d)
game='' server=''
trap 'kill $game $server 2>/dev/null; wait; rm -r "$scratch"' EXIT
cd "$scratch"
export TRUNDLE_HOME=$scratch/home LC_ALL=C SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy

# await TEXT FILE [COUNT]: until that many lines have the text
await() {
    for _ in {1..600}; do
        (($(grep -c "$1" "$2") >= ${3:-1})) && return
        sleep 0.2
    done
    echo "gave up waiting for \"$1\" in $2" >&2
    return 1
}

pause() { for ((step = 0; step < ${1:-1}; step++)); do sleep "$pace"; done; }
point() { xdotool mousemove "$1" "$2" && pause; }
click() { xdotool mousemove "$1" "$2" click 1 && pause; }
press() { xdotool key "$1" && pause; }
drag() { point "$1" "$2" && xdotool mousedown 1 && pause && point "$3" "$4" && xdotool mouseup 1; }
picture() { pause 2 && import -window root -resize "${2:-100%}" -quality 84 "$root/docs/images/$1.jpg"; }

start() {
    : >log
    "$trundle" "$@" --size 1280x720 --quality medium >log 2>&1 &
    game=$!
}

stop() {
    kill "$game"
    wait "$game"
    game=''
}

# change SED_SCRIPT ANSWER COUNT: edits the stage, and waits for the game's answer
change() {
    sed -i "$1" my-stage/stage.json
    await "$2" log "$3"
}

# The lines of the tutorial's Nth block of JSON, for sed to add.
block() {
    awk -v wanted="$1" '/```$/ {inside = 0} inside; /```json/ {inside = ++seen == wanted}' \
        "$root/docs/making/tutorials.md" >block
}

text() {
    "$trundle" new my-stage
    start play my-stage
    await Recording log
    change 's/"meadow"/"canyon"/' Reloaded 1
    block 1 && change '/"nodes": \[/r block' Reloaded 2
    block 2 && change '/"time_limit"/r block' Reloaded 3
    block 3 && change '/"nodes": \[/r block' Reloaded 4
    pause 2
    picture text-reloaded 60%
    change 's/"bumper"/"bumber"/' 'last good version' 1
    picture text-mistake 60%
    change 's/"bumber"/"bumper"/' Reloaded 5
    stop
    "$trundle" check my-stage
    "$trundle" solve my-stage --first -o my-stage/author.replay
    "$trundle" pack my-stage -o my-stage.zip
}

editor() {
    start edit my-gate
    await Editing log
    pause 4
    click 126 205 && click 47 142 && click 205 142 # Right, Straight, Platform
    press Escape && press f && pause 2
    drag 580 388 560 255
    picture editor-track
    press f && pause 2
    xdotool mousemove 610 374 click --repeat 5 --delay 200 5 && pause
    click 126 87 && click 47 142 && click 558 498 # Objects, Block
    press 3
    drag 630 509 664 520
    click 1021 335 && click 1238 275 # red, Slide
    click 1107 395                   # Once
    click 47 266 && click 505 625    # Switch
    press l && click 580 496
    press 1 && point 900 640
    picture editor-link
    press F5 && pause 3 && press Escape
    press F7
    for _ in {1..30}; do # until the button that saves is ready
        import -window root -resize 60% -quality 84 "$root/docs/images/editor-proof.jpg"
        click 510 492 && pause
        [[ -f my-gate/author.replay ]] && break
    done
    stop
    "$trundle" verify my-gate/author.replay
    "$trundle" pack my-gate -o my-gate.zip
    # A click that missed would leave another stage.
    grep -Eq '"scale": \[[45].*"red".*"clock"' my-gate/stage.json
    grep -q '"once"' my-gate/stage.json
}

Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset >display 2>/dev/null &
server=$!
await . display
DISPLAY=:$(cat display)
export DISPLAY
(($# > 0)) || set -- text editor
for tutorial; do
    case $tutorial in
    text) text ;;
    editor) editor ;;
    *) echo "there is no tutorial \"$tutorial\"" >&2 && exit 2 ;;
    esac
done
