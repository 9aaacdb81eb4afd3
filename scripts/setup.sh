#!/bin/sh
# Usage: scripts/setup.sh GROUP...    where a group is build, test, browser, bench, deb or lint
# On Debian and Ubuntu, installs what those groups need and this machine lacks. Elsewhere, names the packages.
set -eu

# The groups that need it, how to tell that it is there (a program, module, header or font), and its packages.
# A dash is for what comes with the system or cannot be had on it.
requirements() {
    cat <<'TABLE'
build      program:cc              gcc,libc6-dev           gcc                           gcc              -
build      program:make            make                    make                          make             -
build      program:cmake           cmake                   cmake                         cmake            cmake
build      program:ninja           ninja-build             ninja-build                   ninja            ninja
build      program:pkg-config      pkg-config              pkgconf-pkg-config            pkgconf          pkgconf
build      module:libxxhash        libxxhash-dev           xxhash-devel                  xxhash           xxhash
build      module:libpng           libpng-dev              libpng-devel                  libpng           libpng
build      module:libdeflate       libdeflate-dev          libdeflate-devel              libdeflate       libdeflate
build      module:libjpeg          libjpeg-dev             libjpeg-turbo-devel           libjpeg-turbo    jpeg-turbo
build      module:libwebpdemux     libwebp-dev             libwebp-devel                 libwebp          webp
build      header:gif_lib.h        libgif-dev              giflib-devel                  giflib           giflib
build      module:freetype2        libfreetype-dev         freetype-devel                freetype2        freetype
build      module:harfbuzz         libharfbuzz-dev         harfbuzz-devel                harfbuzz         harfbuzz
build      module:fribidi          libfribidi-dev          fribidi-devel                 fribidi          fribidi
build      module:fontconfig       libfontconfig-dev       fontconfig-devel              fontconfig       fontconfig
build      module:libseccomp       libseccomp-dev          libseccomp-devel              libseccomp       -
build      module:sdl2             libsdl2-dev             SDL2-devel                    sdl2-compat      sdl2
build      program:ffmpeg          ffmpeg                  ffmpeg                        ffmpeg           ffmpeg
test,bench module:cairo            libcairo2-dev           cairo-devel                   cairo            cairo
test       module:cmocka           libcmocka-dev           libcmocka-devel               cmocka           cmocka
test       program:c++             g++                     gcc-c++                       gcc              -
test       program:Xvfb            xvfb                    xorg-x11-server-Xvfb          xorg-server-xvfb -
test       program:parallel        parallel                parallel                      parallel         parallel
test       program:xdotool         xdotool                 xdotool                       xdotool          -
test,bench font:DejaVuSans-Oblique fonts-dejavu,fontconfig dejavu-fonts-all              ttf-dejavu       font-dejavu
test       font:WenQuanYiMicroHei  fonts-wqy-microhei      wqy-microhei-fonts            wqy-microhei     -
test       font:NotoColorEmoji     fonts-noto-color-emoji  google-noto-color-emoji-fonts noto-fonts-emoji font-noto-color-emoji
test       font:Cantarell-Regular  fonts-cantarell         abattis-cantarell-fonts       cantarell-fonts  font-cantarell
test       variable-font:Inter     fonts-inter-variable    rsms-inter-vf-fonts           inter-font       font-inter
test       program:npm             nodejs,npm              nodejs-npm                    npm              node
bench      header:chipmunk/cpVect.h libchipmunk-dev        chipmunk-devel                chipmunk         -
browser    program:emcc            emscripten              emscripten                    emscripten       emscripten
browser    program:chromium        chromium                chromium                      chromium         -
deb        program:dpkg-shlibdeps  dpkg-dev                dpkg-dev                      dpkg             -
deb        program:file            file                    file                          file             -
lint       program:clang-format    clang-format            clang-tools-extra             clang            clang-format
lint       program:run-clang-tidy  clang-tidy              clang-tools-extra             clang            llvm
lint       program:shellcheck      shellcheck              ShellCheck                    shellcheck       shellcheck
TABLE
}

present() {
    case $1 in
    program:*) command -v "${1#*:}" ;;
    module:*) pkg-config --exists "${1#*:}" ;;
    header:*) echo "#include <${1#*:}>" | CPATH=${HOMEBREW_PREFIX:-/usr}/include cc -E - ;;
    font:*) fc-list --quiet ":postscriptname=${1#*:}" ;;
    variable-font:*) fc-list --quiet "${1#*:}:variable=true" ;;
    esac >/dev/null 2>&1
}

# Prints the missing packages of the groups in $wanted, by their names on a system: debian, fedora, arch or homebrew.
missing_on() {
    requirements | while read -r groups probe debian fedora arch homebrew; do
        case $1 in
        debian) packages=$debian ;;
        fedora) packages=$fedora ;;
        arch) packages=$arch ;;
        homebrew) packages=$homebrew ;;
        esac
        for group in $wanted; do
            case ,$groups, in
            *,"$group",*) [ "$packages" = - ] || present "$probe" || echo "$packages" ;;
            esac
        done
    done | tr , '\n' | sort -u | paste -s -d ' ' -
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

wanted=$*
if [ "$(uname)" = Darwin ]; then system=homebrew; else system=debian; fi
missing=$(missing_on $system)

if [ -z "$missing" ]; then
    :
elif [ -f /etc/debian_version ] && { [ "$(id -u)" = 0 ] || present program:sudo; }; then
    echo "Installing $missing"
    as_root apt-get update
    # shellcheck disable=SC2086 # one argument for each package
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends $missing
else
    cat >&2 <<MESSAGE
Some packages are missing. Install them, as root but for Homebrew, and try again:
  Debian, Ubuntu:  apt-get install $(missing_on debian)
  Fedora:          dnf install $(missing_on fedora)
  Arch:            pacman -S $(missing_on arch)
  Homebrew:        brew install $(missing_on homebrew)
On Fedora, an ffmpeg that writes MP4 comes from RPM Fusion.
MESSAGE
    exit 1
fi

# The npm package's tools, and what runs web pages. With no Node, or one that is too old, Kineo is built without them.
cd "$(dirname "$0")/../node"
is_recent='process.exit(process.versions.node.localeCompare("20.19", "en", {numeric: true}) < 0 ? 1 : 0)'
for folder in . page; do
    installed=$(find $folder/node_modules/.package-lock.json -newer $folder/package-lock.json 2>/dev/null || true)
    if [ -z "$installed" ] && present program:npm && node -e "$is_recent"; then
        (cd $folder && npm ci --no-audit --no-fund)
    fi
done
