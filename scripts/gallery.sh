#!/bin/sh
# Usage: scripts/gallery.sh BUILD_FOLDER
# Makes the pictures in docs/gallery. It needs ffmpeg with libwebp, and the fonts that the tests use.
set -eu

kineo=$1/bin/kineo
pictures=$(dirname "$0")/../docs/gallery
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT
mkdir -p "$pictures"

# The frame, at 60 a second, that shows a sketch best.
best_frame() {
    case $1 in
    arrow) echo 392 ;;
    character) echo 137 ;;
    clock) echo 200 ;;
    collisions) echo 70 ;;
    curves) echo 125 ;;
    fountain) echo 200 ;;
    frame-rates) echo 50 ;;
    gimbal) echo 530 ;;
    parallax) echo 300 ;;
    ship) echo 450 ;;
    showcase) echo 440 ;;
    springs) echo 50 ;;
    swarm) echo 600 ;;
    *) echo 110 ;;
    esac
}

"$kineo" examples >"$frames/list"
while read -r name _; do
    frame=$(best_frame "$name")
    "$kineo" render "$name" --size 640x360 --frames "$frame:$((frame + 1))" -o "$frames/still.png" </dev/null
    ffmpeg -v error -nostdin -y -i "$frames/still.png" -quality 90 "$pictures/$name.webp"
done <"$frames/list"

# One whole loop for the README. It starts on the finished title, which is what shows where animations do not play.
"$kineo" render showcase --size 640x360 --fps 20 --frames 130:330 -o "$frames/%d.png"
ffmpeg -v error -nostdin -y -framerate 20 -start_number 130 -i "$frames/%d.png" \
    -c:v libwebp -quality 45 -loop 0 "$pictures/title.webp"
du -sh "$pictures"
