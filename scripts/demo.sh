#!/bin/sh
# Usage: scripts/demo.sh BUILD_FOLDER
# Plays an example. With no display, renders it and prints the video's path.
set -eu

example=showcase
build=$(cd "$1" && pwd)

if [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] || [ "$(uname)" = Darwin ]; then
    "$build/bin/kineo" run $example && exit
fi
"$build/bin/kineo" render $example -o "$build/$example.mp4"
echo "There is no window to play in, so the demo is a video:"
echo "$build/$example.mp4"
