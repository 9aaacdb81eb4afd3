#!/bin/sh
# Builds all that the package holds: dist/ from the TypeScript, and the addon for this machine in native/.
# KINEO_BUILD names a CMake build folder to use or to make.
set -eu
cd "$(dirname "$0")"
build=${KINEO_BUILD:-../build/node}
exec >&2 # standard output is for what `npm pack` says

../scripts/setup.sh build
[ -f "$build/build.ninja" ] || cmake -G Ninja -S .. -B "$build" -DKINEO_TESTS=OFF -DKINEO_BENCH=OFF -DKINEO_WINDOW=OFF
cmake --build "$build" --target kineo-node

native=native/$(node --print "process.platform + '-' + process.arch")
rm -rf dist "$native"
mkdir -p "$native"
cp "$build/node/kineo.node" "$native"
cp ../LICENSE .
npx tsc
