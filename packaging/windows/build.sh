#!/usr/bin/env bash
# Builds hge, its command and its tests with the Windows kit's libraries, and tests all under Wine.
# usage: build.sh NATIVE_BUILD_FOLDER    That build's game and hge command are what it is compared with.
set -euo pipefail
NATIVE_BUILD_FOLDER=$(realpath "$1")
cd "$(dirname "$0")/../.."
top=$PWD/build/windows
export HGE_KITS=${HGE_KITS:-${XDG_DATA_HOME:-$HOME/.local/share}/hge/kits}
kit=$HGE_KITS/windows
mkdir -p "$top"

# Wine reads file names in the locale's encoding. It is to ask nothing, and change no desktop.
export LC_ALL=C.UTF-8 WINEPREFIX=$top/wine WINEDEBUG=-all
export WINEDLLOVERRIDES=mscoree,mshtml,winedbg.exe,winemenubuilder.exe=
[[ -d $WINEPREFIX ]] || env -u DISPLAY wineboot --init

export WINEPATH=$kit/bin
printf "[binaries]\nexe_wrapper = 'wine'\n[built-in options]\npkg_config_path = ['%s']\n" "$top" >"$top/wine.ini"
printf 'Name: stb\nDescription:\nVersion: 0\nCflags: -I/usr/include/stb\n' >"$top/stb.pc" # which is only headers
[[ -f $top/hge/build.ninja ]] ||
    meson setup "$top/hge" --cross-file "$kit/cross.ini" --cross-file "$top/wine.ini" -Ddefault_library=static \
        -Dauto_features=enabled -Duchardet=disabled -Dtests=true -Dstrict=true \
        -Db_staticpic=false
ninja -C "$top/hge" --quiet

# Wine keeps to the display that it started on.
wineserver --wait
xvfb-run --auto-servernum meson test -C "$top/hge" --no-rebuild --print-errorlogs
wineserver --wait

unset WINEPATH # so that a bundle has only its own DLLs
export NATIVE_BUILD_FOLDER BUILD_FOLDER=$top/hge PYTHONPATH=$PWD/tests/whole
python3 -B tests/installs/windows.py
