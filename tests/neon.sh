#!/usr/bin/env bash
# Builds hge for 64-bit ARM in build/neon, and tests its NEON kernels under qemu-user.
set -euo pipefail
cd "$(dirname "$0")/.."
top=$PWD/build/neon
root=$top/root
target=aarch64-linux-gnu

# Debian's ARM packages are only unpacked, with lists of their own, so the system stays as it is.
if [[ ! -f $top/unpacked ]]; then
    echo "Fetching SDL for ARM"
    mkdir -p "$top"/apt/{lists,archives}/partial "$root"
    touch "$top/apt/status"
    apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)"
        -o Dir::State="$top/apt" -o Dir::State::Status="$top/apt/status" -o Dir::Cache="$top/apt")
    "${apt[@]}" update
    "${apt[@]}" install --download-only --no-install-recommends libsdl2-image-dev libsdl2-mixer-dev libcmocka-dev
    for package in "$top"/apt/archives/*.deb; do
        dpkg-deb --extract "$package" "$root"
    done
    find "$root" -type l -lname '/*' | while read -r link; do
        ln -sfnr "$root$(readlink "$link")" "$link"
    done
    touch "$top/unpacked"
fi

libraries=$root/usr/lib/$target:$root/lib/$target:$root/usr/lib/$target/pulseaudio
cat >"$top/cross.ini" <<END
[binaries]
c = '$target-gcc'
ar = '$target-ar'
strip = '$target-strip'
pkgconfig = 'pkg-config'
exe_wrapper = ['qemu-aarch64', '-L', '$root']

[built-in options]
c_args = ['-idirafter', '$root/usr/include', '-idirafter', '$root/usr/include/$target']
c_link_args = ['--sysroot=$root', '-L$root/usr/lib/$target', '-Wl,-rpath-link=$libraries']

[properties]
sys_root = '$root'
pkg_config_libdir = ['$root/usr/lib/$target/pkgconfig', '$root/usr/share/pkgconfig']

[host_machine]
system = 'linux'
cpu_family = 'aarch64'
cpu = 'aarch64'
endian = 'little'
END

[[ -f $top/hge/build.ninja ]] ||
    meson setup "$top/hge" --cross-file "$top/cross.ini" -Dauto_features=disabled -Dtests=true -Dstrict=true
tests=(drawing layers lit particles pixel_art renderers)
ninja -C "$top/hge" --quiet "${tests[@]/#/tests/}" examples/{resources,dungeon,materials,shader}
SKIP_TESTS='gl_*' meson test -C "$top/hge" --no-rebuild --print-errorlogs "${tests[@]}"

cd "$top/hge/examples"
for example in dungeon materials shader; do
    for simd in none neon; do
        HGE_SIMD=$simd HGE_HEADLESS=1 HGE_FRAMES=1 HGE_SNAPSHOT=$simd.png qemu-aarch64 -L "$root" ./$example
    done
    cmp none.png neon.png
    echo "NEON draws $example as the scalar kernels do"
done
