#!/usr/bin/env bash
# Runs a test on Chromium's ANGLE and SwiftShader: a second GL, with the fewest subpixel bits allowed.
set -euo pipefail
chromium=$(cd "$(dirname "$0")/../.." && pwd)/build/angle
if [[ ! -f $chromium/libEGL.so ]]; then
    echo "1..0 # SKIP ./dev test has not unpacked ANGLE into build/angle"
    exit
fi
export SDL_VIDEODRIVER=x11 SDL_VIDEO_X11_FORCE_EGL=1 ANGLE_DEFAULT_PLATFORM=swiftshader
export SDL_VIDEO_EGL_DRIVER=$chromium/libEGL.so SDL_VIDEO_GL_DRIVER=$chromium/libGLESv2.so
export VK_ICD_FILENAMES=$chromium/vk_swiftshader_icd.json

# The server picks a free display itself, so tests may run side by side.
coproc server { exec Xvfb -displayfd 1 -noreset -nolisten tcp 2>/dev/null; }
trap "kill $server_PID" EXIT
read -r display <&"${server[0]}"
DISPLAY=:$display "$@"
