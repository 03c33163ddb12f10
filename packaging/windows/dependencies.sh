#!/usr/bin/env bash
# Builds hge's libraries for Windows, from the source packages of this Debian system.
# usage: dependencies.sh FOLDER
# They go in FOLDER/prefix, and FOLDER/cross.ini is for Meson. What is built already is kept.
set -euo pipefail
mkdir -p "$1"
top=$(realpath "$1")
prefix=$top/prefix
target=x86_64-w64-mingw32
launcher=$(command -v ccache || true)
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_PATH=
export CC=$target-gcc-posix CXX=$target-g++-posix CFLAGS=-O1 CXXFLAGS=-O1 LDFLAGS=-s
mkdir -p "$top"/{apt/lists/partial,logs} "$prefix"/{bin,include,lib/pkgconfig,share/licenses}

# With lists of its own, so that the system's settings need no deb-src line.
apt_options=(-o Dir::Etc::SourceList="$top/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o Dir::State::Lists="$top/apt/lists" -o Dir::Cache="$top/apt/cache")

list_sources() {
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' |
        sort -u >"$top/apt/sources.list"
    apt-get "${apt_options[@]}" update
    touch "$top/apt/listed"
}

# The newest version whose files the mirror has.
download() {
    local version
    for version in $(apt-cache "${apt_options[@]}" madison "$1" | cut -d'|' -f2 | sort -urV); do
        apt-get "${apt_options[@]}" source --tar-only "$1=$version" &&
            apt-get "${apt_options[@]}" source --diff-only "$1=$version" && return
        echo "warning: the mirror lacks $1 $version, so an older one is tried" >&3
        rm -f ./*.tar.*
    done
    return 1
}

# Leaves the package's source in source/, with the distribution's fixes.
unpack() {
    [[ -f $top/apt/listed ]] || list_sources
    download "$1"
    mkdir source
    tar -xf ./*.orig.tar.*[z2] -C source --strip-components=1
    tar -xf ./*.debian.tar.* -C source
    local part name patch
    for part in ./*.orig-*.tar.*[z2]; do
        name=${part##*.orig-}
        [[ ! -f $part ]] || tar -xf "$part" --one-top-level="source/${name%%.*}" --strip-components=1
    done
    for patch in $(sed 's/#.*//' source/debian/patches/series 2>/dev/null); do
        patch --batch -d source -p1 <"source/debian/patches/$patch"
    done
}

with_cmake() {
    cmake -G Ninja -S "source/$1" -B build -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
        -DCMAKE_RC_COMPILER=$target-windres -DCMAKE_BUILD_TYPE=None -DBUILD_SHARED_LIBS=ON \
        -DCMAKE_C_COMPILER_LAUNCHER="$launcher" -DCMAKE_CXX_COMPILER_LAUNCHER="$launcher" \
        -DCMAKE_FIND_ROOT_PATH="$prefix;/usr/$target" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR:PATH=lib -DBUILD_TESTING=OFF "${@:2}"
    ninja -C build -j "$(nproc)" install
}

with_configure() {
    cd source
    CC="$launcher $CC" CXX="$launcher $CXX" ./configure --host=$target --prefix="$prefix" \
        --disable-static --disable-dependency-tracking "$@"
    # Patches may have changed configure.ac, whose results need not be made again.
    make -j "$(nproc)" install ACLOCAL=: AUTOCONF=: AUTOHEADER=: AUTOMAKE=:
    cd ..
}

# Debian's fixes compare XML_DTD with 1, which only its other build makes it.
build_expat() {
    sed -i 's/^#cmakedefine XML_DTD$/& 1/' source/expat/expat_config.h.cmake
    with_cmake expat -DEXPAT_BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}=OFF
}

# license DLL SOURCE COPYRIGHT_FILE: where hge bundle looks for it, with the texts that it points to.
license() {
    {
        echo "$2"
        cat "$3"
        { grep -o '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$3" || true; } | sort -u |
            while read -r text; do [[ ! -f $text ]] || cat "$text"; done
    } >"$prefix/share/licenses/${1##*/}.txt"
}

license_new_dlls() {
    local dll
    for dll in "$prefix"/bin/*.dll; do
        [[ -f $prefix/share/licenses/${dll##*/}.txt || $dll == */libhge-* ]] ||
            license "$dll" "$(sed -n '1s/ (\(.*\)).*/ \1/p' source/debian/changelog)" source/debian/copyright
    done
}

# library PACKAGE BUILDER OPTION...
library() {
    local work=$top/work/$1 log=$top/logs/$1.log
    [[ ! -f $log.done ]] || return 0
    echo "Building $1 for Windows"
    rm -rf "$work"
    mkdir -p "$work"
    # In the background, as "set -e" does not hold on the left of "||".
    (
        cd "$work"
        unpack "$1"
        "${@:2}"
        license_new_dlls
    ) 3>&2 >"$log" 2>&1 &
    wait $! || { tail -n 30 "$log" >&2 && echo "The rest is in $log" >&2 && exit 1; }
    rm -rf "$work"
    touch "$log.done"
}

# These come built, or are only headers.
for dll in /usr/$target/lib/zlib1.dll lib{gcc_s_seh-1,ssp-0,stdc++-6,winpthread-1}.dll; do
    dll=$(realpath "$([[ $dll == /* ]] && echo "$dll" || "$CXX" -print-file-name="$dll")")
    package=$(dpkg-query --search "$dll" | cut -d: -f1)
    $target-strip -o "$prefix/bin/${dll##*/}" "$dll"
    # shellcheck disable=SC2016
    license "$dll" "$(dpkg-query --show -f '${source:Package} ${source:Version}' "$package")" \
        "/usr/share/doc/$package/copyright"
done
ln -sf "/usr/$target/lib/pkgconfig/zlib.pc" "$PKG_CONFIG_LIBDIR"
printf 'Name: stb\nDescription:\nVersion: 0\nCflags: -I/usr/include/stb\n' >"$PKG_CONFIG_LIBDIR/stb.pc"

cat >"$top/cross.ini" <<END
[binaries]
c = [${launcher:+"'$launcher', "}'$CC']
cpp = [${launcher:+"'$launcher', "}'$CXX']
ar = '$target-ar'
strip = '$target-strip'
windres = '$target-windres'
pkgconfig = 'pkg-config'
exe_wrapper = 'wine'

[properties]
pkg_config_libdir = '$PKG_CONFIG_LIBDIR'

[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
END

library libsdl2 with_cmake . -DSDL_STATIC=OFF -DSDL_TEST=OFF
library libpng1.6 with_cmake . -DPNG_{EXECUTABLES,STATIC,TESTS}=OFF
library libjpeg-turbo with_cmake . -DENABLE_STATIC=OFF -DWITH_{SIMD,TURBOJPEG}=OFF
library libsdl2-image with_cmake . -DSDL2IMAGE_{SAMPLES,VENDORED,DEPS_SHARED,BACKEND_STB,AVIF,JXL,TIF,WEBP,SVG}=OFF
library libsdl2-mixer with_cmake . -DSDL2MIXER_{SAMPLES,VENDORED,CMD,MOD,MIDI,OPUS,FLAC_LIBFLAC}=OFF
library cmocka with_cmake . -DWITH_EXAMPLES=OFF
library expat build_expat
library cjson with_cmake . -DENABLE_{CJSON_TEST,CUSTOM_COMPILER_FLAGS}=OFF
library libzstd with_cmake build/cmake -DZSTD_{BUILD_PROGRAMS,BUILD_STATIC,LEGACY_SUPPORT}=OFF
library libzip with_cmake . -DBUILD_{DOC,EXAMPLES,REGRESS,TOOLS}=OFF -DENABLE_{BZIP2,LZMA}=OFF
library libogg with_configure
library libvorbis with_configure --disable-oggtest
library mpg123 with_cmake ports/cmake -DBUILD_{LIBOUT123,PROGRAMS}=OFF
library freetype with_cmake . -DFT_DISABLE_{BROTLI,BZIP2,HARFBUZZ,PNG}=ON
library fribidi with_configure
library harfbuzz with_cmake . -DHB_HAVE_FREETYPE=ON -DHB_BUILD_SUBSET=OFF
library libopenmpt with_configure --disable-{examples,openmpt123,tests,doxygen-doc} \
    --without-{mpg123,ogg,vorbis,vorbisfile,portaudio,portaudiocpp,sndfile,flac}
