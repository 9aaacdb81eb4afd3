#!/bin/sh
# Usage: lint.sh [--write]
# Checks the scripts of pages and their tests with the tools in node/, or formats them.
set -eu
cd "$(dirname "$0")/../.."
PATH=$PWD/node/node_modules/.bin:$PATH
prettier "${1:---check}" --log-level warn --config node/package.json 'src/host/web/**/*.{js,ts,json}' 'tests/web/*.mjs'
eslint --config tests/web/eslint.config.mjs 'src/host/web/**/*.js' 'tests/web/*.mjs'
tsc --project src/host/web/page
