#!/usr/bin/env bash
# Usage: run_case.sh SCRIPT FUNCTION
# Runs one test in an empty folder, with no display. Any command that fails, fails it. CTest sets the environment.
set -Eeuo pipefail

export SKETCHES=$SOURCE/tests/cli/sketches
export BOUNCE=$BUILD/examples/example-bounce # a sketch as a program of its own
export PATH=$BUILD/bin:$PATH LC_ALL=C
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

scratch=$(mktemp -d)
mkdir "$scratch/work" "$scratch/tmp"
export TMPDIR=$scratch/tmp XDG_RUNTIME_DIR=$scratch OUT=$scratch/out ERR=$scratch/err
cd "$scratch/work"

clean_up() {
    local job
    for job in $(jobs -p); do kill "$job" 2>/dev/null || true; done
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT

show_calls() {
    local depth=0
    while caller $depth; do depth=$((depth + 1)); done
}
trap 'echo "failed: $BASH_COMMAND" >&2; show_calls >&2' ERR

fail() {
    echo "$*" >&2
    return 1
}

# equal ACTUAL EXPECTED
equal() {
    [[ $1 == "$2" ]] || fail "got '$1', expected '$2'"
}

# same_bytes FILE FILE: and some, since two commands that fail both print nothing.
same_bytes() {
    cat "$1" >"$OUT"
    test -s "$OUT"
    cmp "$OUT" "$2"
}

# exits CODE TEXT COMMAND...: the command ends with that code, and has the text in its standard error.
exits() {
    local expected=$1 text=$2 code=0
    shift 2
    "$@" >"$OUT" 2>"$ERR" || code=$?
    if [[ $code != "$expected" || $(<"$ERR") != *"$text"* ]]; then
        fail "'$*' should end with $expected and '$text'; it ended with $code and: $(<"$ERR")"
    fi
}

# eventually COMMAND...: it succeeds sooner or later. The limit only turns a hang into a message.
eventually() {
    local limit=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < limit)) || fail "never came true: $*"
        sleep 0.05
    done
}

# only_files NAME...: the folder holds just these, in this order, and no temporary file is left anywhere.
only_files() {
    equal "$(ls -A)" "$(printf '%s\n' "$@")"
    equal "$(ls -A "$TMPDIR")" ""
}

# probe FILE FIELDS: those fields of the video stream, with commas between them.
probe() {
    ffprobe -v error -count_frames -select_streams v -show_entries "stream=$2" -of csv=p=0 "file:$1"
}

# decode FILE [PIXEL_FORMAT]: its frames as raw bytes.
decode() {
    local decoder=()
    case $1 in
    *.webp) "$BUILD/tests/cli/test-decode-webp" "$1" && return ;;
    *.webm) decoder=(-c:v libvpx-vp9) ;; # ffmpeg's own ignores alpha
    esac
    ffmpeg -v error -nostdin "${decoder[@]}" -i "file:$1" -vsync passthrough -f rawvideo -pix_fmt "${2:-rgba}" -
}

# near ACTUAL EXPECTED TOLERANCE: for lists of numbers.
near() {
    awk -v actual="$1" -v expected="$2" -v tolerance="$3" 'BEGIN {
        if (split(actual, a) != split(expected, e)) exit 1
        for (i in e) if (a[i] - e[i] > tolerance || e[i] - a[i] > tolerance) exit 1
    }' || fail "got '$1', expected '$2' give or take $3"
}

# bytes FILE OFFSET COUNT: as decimal numbers.
bytes() {
    od -An -v -tu1 -j "$2" -N "$3" "$1" | xargs
}

# shellcheck source=/dev/null
source "$1"
"$2"
