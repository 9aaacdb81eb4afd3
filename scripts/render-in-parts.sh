#!/usr/bin/env bash
# Usage: render-in-parts.sh OUTPUT FRAMES FPS SKETCH [OPTION...]
# Renders a video in parts of $PART frames, side by side under GNU Parallel, and joins them without encoding again.
# Parallel takes its options from $PARALLEL: '-S one,two --workdir .' spreads the parts over hosts that share this folder.
set -euo pipefail
(($# >= 4)) || { sed -n '2s/^# //p' "$0" >&2 && exit 2; }
output=$1 frames=$2 fps=$3 part=${PART:-600}
shift 3
kind=${output##*.}
parts=$(mktemp -d ./parts-XXXXXX)
trap 'rm -rf "$parts"' EXIT

microseconds_to() {
    awk -v frame="$1" -v fps="$fps" 'BEGIN { printf "%.0f", 1e6 * frame * (split(fps, f, "/") > 1 ? f[2] : 1) / f[1] }'
}

for ((first = 0; first < frames; first += part)); do
    end=$((first + part < frames ? first + part : frames))
    printf '%q ' kineo render --fps "$fps" --frames "$first:$end" -o "$parts/$first.$kind" "$@" >>"$parts/commands"
    echo >>"$parts/commands"
    # A part's own length is rounded to milliseconds, which would add up.
    printf 'file %s\nduration %dus\n' "$first.$kind" $(($(microseconds_to $end) - $(microseconds_to $first))) >>"$parts/list"
done

PARALLEL_SHELL=$BASH parallel --halt now,fail=1 <"$parts/commands"
ffmpeg -nostdin -loglevel error -xerror -f concat -i "$parts/list" -c copy "$parts/whole.$kind"
mv -- "$parts/whole.$kind" "$output"
