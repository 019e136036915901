#!/usr/bin/env bash
# Remakes the pictures of docs/making/tutorials.md. Needs build/trundle, Blender 3.4, xvfb-run and
# ImageMagick.
set -euo pipefail

root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
home=$(mktemp -d)
trap 'rm -r "$home"' EXIT

python3 -B "$root/tools/blender/make_zip.py" "$home/addon.zip"
env -i PATH=/usr/bin:/bin HOME="$home" TRUNDLE="$root/build/trundle" \
    xvfb-run --auto-servernum --server-args="-screen 0 1280x800x24" \
    blender --factory-startup -noaudio --window-geometry 0 0 1280 800 --enable-event-simulate \
    --python-exit-code 1 --python "$root/tools/blender/follow_tutorial.py" -- "$home/addon.zip"
TRUNDLE_HOME=$home "$root/build/trundle" shot "$home/ferry" -o "$home/game.png" --size 800x450
for name in add ferry game problem; do
    convert "$home/$name.png" -resize '1058x>' -strip -quality 80 \
        "$root/docs/images/blender-$name.jpg"
done
