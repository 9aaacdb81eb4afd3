#!/bin/sh
# Usage: run.sh [TEST_FILE]
# Runs a test of pages, or says what is missing and has it skipped. With KINEO_SKIP_NOTHING set, it fails instead.
set -eu

missing=
command -v "${EMCC:-emcc}" >/dev/null || missing="$missing, Emscripten"
CHROMIUM=$(command -v "${CHROMIUM:-chromium}") || missing="$missing, Chromium"
command -v node >/dev/null || missing="$missing, Node"
[ -d "$SOURCE/node/node_modules/playwright-core" ] || missing="$missing, playwright-core"
if [ -n "$missing" ]; then
    echo "The tests of web pages are skipped for want of ${missing#, }: run scripts/setup.sh test browser"
    [ -z "${KINEO_SKIP_NOTHING:-}" ] || exit 1
    exit 77
fi
[ $# -gt 0 ] || exit 0

export CHROMIUM XDG_CACHE_HOME="$BUILD/web-cache"
exec node --test-reporter=spec "$1"
