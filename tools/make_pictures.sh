#!/usr/bin/env bash
# Draws the pictures in docs/images with build/trundle. Needs pngquant and ImageMagick.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
export TRUNDLE_HOME=$scratch LANG=C

# picture NAME COLOURS SHOT_ARGUMENT...
picture() {
    build/trundle shot "${@:3}" -o "$scratch/shot.png"
    pngquant --force --speed 1 --strip --floyd=0.4 --output "docs/images/$1.png" "$2" \
        "$scratch/shot.png"
}

# record STAGE INPUTS
record() {
    build/trundle run "$1" --inputs "$2" --record "$scratch/run" >/dev/null
}

for stage in examples/stages/*/; do
    name=$(basename "$stage")
    view=()
    case $name in
    boost | grow | shrink | two-balls) # too small to see from afar
        record "$stage" "$stage/inputs.txt"
        view=(--replay "$scratch/run" --tick 0)
        ;;
    esac
    picture "$name" 128 "$stage" --size 288x180 "${view[@]}"
done

sheet=()
for moment in loop-the-loop:200 camelback:400 figure-eight:260 carousel:300 drawbridge:300 \
    xylophone:300; do
    sheet+=("$scratch/${moment%:*}.png")
    build/trundle shot "${moment%:*}" --replay "data/stages/${moment%:*}/runs/cautious.replay" \
        --tick "${moment#*:}" --size 960x540 -o "${sheet[-1]}"
done
montage "${sheet[@]}" -tile 3x -geometry 640x360+2+2 -quality 88 docs/images/play.jpg

build/trundle maze --seed 1 -o "$scratch/maze"
picture maze 256 "$scratch/maze" --size 960x540

sheet=()
for world in meadow canyon glacier workshop volcano neon; do
    sed "s/meadow/$world/" tools/worlds/sample.json >"$scratch/stage.json"
    build/trundle run "$scratch" --ticks 200 --record "$scratch/run" >/dev/null
    sheet+=("$scratch/$world.png")
    build/trundle shot "$scratch" --replay "$scratch/run" --tick 180 --size 800x450 -o "${sheet[-1]}"
done
montage "${sheet[@]}" -tile 2x -geometry +2+2 -quality 86 docs/images/worlds.jpg
