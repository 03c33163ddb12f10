#!/usr/bin/env bash
# Builds hge for Windows, installs it in build/windows/prefix, and tests it under Wine.
# usage: build.sh NATIVE_BUILD_FOLDER    That build's game and hge command are what it is compared with.
set -euo pipefail
NATIVE_BUILD_FOLDER=$(realpath "$1")
cd "$(dirname "$0")/../.."
top=$PWD/build/windows
packaging/windows/dependencies.sh "$top"

# Wine reads file names in the locale's encoding. It is to ask nothing, and change no desktop.
export LC_ALL=C.UTF-8 WINEPREFIX=$top/wine WINEDEBUG=-all
export WINEDLLOVERRIDES=mscoree,mshtml,winedbg.exe,winemenubuilder.exe=
[[ -d $WINEPREFIX ]] || env -u DISPLAY wineboot --init

export WINEPATH="$top/hge;$top/hge/compat;$top/prefix/bin"
[[ -f $top/hge/build.ninja ]] ||
    meson setup "$top/hge" --cross-file "$top/cross.ini" --prefix "$top/prefix" --libdir lib \
        -Dauto_features=enabled -Dunibreak=disabled -Dthai=disabled -Dtests=true -Dstrict=true -Dstrip=true
meson install -C "$top/hge" --quiet

# Wine keeps to the display that it started on.
wineserver --wait
xvfb-run --auto-servernum meson test -C "$top/hge" --no-rebuild --print-errorlogs
wineserver --wait

unset WINEPATH # so that a bundle has only its own DLLs
export NATIVE_BUILD_FOLDER BUILD_FOLDER=$top/hge PYTHONPATH=$PWD/tests/whole
python3 -B tests/installs/windows.py
