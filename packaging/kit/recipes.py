"""How each library is built, with only the parts that hge uses, in the order of building."""
import dataclasses
import pathlib
import re
import shutil
import typing

from builder import Builder

Steps = typing.Callable[[Builder], None]


@dataclasses.dataclass(frozen=True)
class Recipe:
    name: str  # in sources.txt
    license: str
    license_files: str
    targets: list[str]
    parts: list[str]  # a web game carries it only with one of these, and any game only with "compiler"
    steps: Steps


RECIPES: list[Recipe] = []


def recipe(name: str, license: str, files: str, parts: str = "",
           targets: str = "linux windows web") -> typing.Callable[[Steps], Steps]:
    def add(steps: Steps) -> Steps:
        RECIPES.append(Recipe(name, license, files, targets.split(), parts.split(), steps))
        return steps
    return add


@recipe("SDL2", "Zlib", "LICENSE.txt src/hidapi/LICENSE-orig.txt src/video/yuv2rgb/LICENSE")
def sdl(b: Builder) -> None:
    if b.is_for("web"):  # hge has its own sound, frame buffer and rumble there
        b.drop_lines("include/SDL_config_emscripten.h", "SDL_AUDIO_DRIVER_DISK SDL_AUDIO_DRIVER_EMSCRIPTEN "
                     "SDL_VIDEO_RENDER_OGL_ES2 SDL_LOADSO_DLOPEN")
        b.compile("SDL2", "src/*.c src/*/emscripten/*.c src/thread/generic/*.c src/timer/unix/*.c "
                  "src/audio/dummy/*.c src/haptic/dummy/*.c src/loadso/dummy/*.c src/sensor/dummy/*.c " +
                  " ".join(f"src/{folder}/*.c" for folder in "atomic audio cpuinfo events file haptic hidapi joystick "
                           "libm locale misc power render sensor stdlib thread timer video".split()) +
                  " !src/audio/emscripten/*.c",
                  "-Iinclude -DSDL_LEAN_AND_MEAN -DSDL_RENDER_DISABLED -DSDL_LOADSO_DUMMY "
                  "'-DEM_JS_DEPS(tag,names)='")  # which older Emscriptens lack
        b.headers("include/*.h", "SDL2")
        b.package("sdl2", "-lSDL2", "SDL2")
        return
    # On Linux it opens X11, Wayland and the sound servers when it runs, and needs only their headers now.
    b.cmake("SDL_SHARED=OFF SDL_STATIC=ON SDL_STATIC_PIC=ON SDL_TEST=OFF SDL2_DISABLE_SDL2MAIN=ON SDL_VULKAN=OFF "
            "SDL_KMSDRM=OFF SDL_JACK=OFF SDL_SNDIO=OFF SDL_NAS=OFF SDL_ESD=OFF SDL_ARTS=OFF SDL_LIBSAMPLERATE=OFF "
            "SDL_HIDAPI_LIBUSB=OFF SDL_OPENGLES=ON SDL_RENDER_D3D=ON SDL_CCACHE=OFF",
            flags="-isystem=/usr/include/x86_64-linux-gnu -isystem=/usr/include -idirafter /usr/include "
            "-idirafter /usr/include/x86_64-linux-gnu -Wl,--allow-shlib-undefined" * b.is_for("linux"))
    system = " -ldinput8 -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -luuid -lversion -lwinmm"
    b.package("sdl2", "-lSDL2" + (system if b.is_for("windows") else " -ldl -lm -lrt -pthread"), "SDL2")


@recipe("SDL2_image", "Zlib", "LICENSE.txt")
def sdl_image(b: Builder) -> None:
    b.compile("SDL2_image", "src/IMG*.c", f"-Iinclude '-I{b.kit}/include/SDL2' -DUSE_STBIMAGE -DLOAD_BMP -DLOAD_JPG "
              "-DLOAD_QOI -DSDL_IMAGE_SAVE_JPG=0 -DSDL_IMAGE_USE_COMMON_BACKEND")
    b.headers("include/*.h", "SDL2")
    b.package("SDL2_image", "-lSDL2_image", "SDL2")


@recipe("SDL2_mixer", "Zlib", "LICENSE.txt", targets="linux windows")
def sdl_mixer(b: Builder) -> None:
    b.compile("SDL2_mixer", "src/*.c src/codecs/load_*.c", f"-Iinclude -Isrc -Isrc/codecs '-I{b.kit}/include/SDL2'")
    b.headers("include/*.h", "SDL2")
    b.package("SDL2_mixer", "-lSDL2_mixer", "SDL2")


@recipe("zlib", "Zlib", "LICENSE")
def zlib(b: Builder) -> None:
    b.compile("z", "*.c !gz*.c")
    b.headers("zlib.h zconf.h")
    b.package("zlib", "-lz")


@recipe("libpng", "libpng-2.0", "LICENSE")
def png(b: Builder) -> None:
    b.copy("scripts/pnglibconf.h.prebuilt", "pnglibconf.h")
    b.compile("png", "png*.c !pngtest.c")
    b.headers("png.h pngconf.h pnglibconf.h")
    b.package("libpng", "-lpng -lz")


@recipe("giflib", "MIT", "COPYING", "gif")
def gif(b: Builder) -> None:
    b.compile("gif", "dgif_lib.c gif_err.c gifalloc.c openbsd-reallocarray.c")
    b.headers("gif_lib.h")


@recipe("libwebp", "BSD-3-Clause", "COPYING", "webp")
def webp(b: Builder) -> None:
    b.compile("webp", "src/dec/*.c src/demux/*.c src/dsp/*.c src/utils/*.c "
              "!src/*/*enc*.c !src/dsp/cost*.c !src/dsp/ssim*.c")
    b.headers("src/webp/*.h", "webp")
    b.package("libwebp", "-lwebp")
    b.package("libwebpdemux", "-lwebp")


@recipe("expat", "MIT", "expat/COPYING")
def expat(b: Builder) -> None:
    entropy = {"linux": "HAVE_GETRANDOM", "windows": "XML_STATIC", "web": "XML_DEV_URANDOM"}[b.target.name]
    b.write("expat_config.h", "")
    b.compile("expat", "expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c",
              f"-DBYTEORDER=1234 -DXML_NS -DXML_DTD -DXML_GE=1 -DXML_CONTEXT_BYTES=1024 -D{entropy}")
    b.headers("expat/lib/expat*.h")
    b.package("expat", "-lexpat")


@recipe("cJSON", "MIT", "LICENSE")
def cjson(b: Builder) -> None:
    b.write("cJSON.h", "#define CJSON_HIDE_SYMBOLS\n" + (b.source / "cJSON.h").read_text())
    b.compile("cjson", "cJSON.c", "-DENABLE_LOCALES")
    b.headers("cJSON.h", "cjson")
    b.package("libcjson", "-lcjson", "cjson")


@recipe("Chipmunk", "MIT", "LICENSE.txt")
def chipmunk(b: Builder) -> None:
    header = "include/chipmunk/chipmunk.h"
    b.write(header, (b.source / header).read_text().replace("__declspec(dllexport)", ""))
    b.compile("chipmunk", "src/*.c !src/cpHastySpace.c !src/cpMarch.c !src/cpPolyline.c !src/cpSpaceDebug.c",
              "-Iinclude -ffp-contract=off")
    b.headers("include/chipmunk/*.h", "chipmunk")
    b.package("chipmunk", "-lchipmunk")


@recipe("zstd", "BSD-3-Clause", "LICENSE")
def zstd(b: Builder) -> None:
    b.compile("zstd", "lib/common/*.c lib/decompress/*.c", "-DZSTD_DISABLE_ASM -DZSTD_NO_INLINE -DZSTD_TRACE=0 "
              "-DHUF_FORCE_DECOMPRESS_X1 -DZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT -DDYNAMIC_BMI2=0")
    b.headers("lib/zstd.h lib/zstd_errors.h")
    b.package("libzstd", "-lzstd")


@recipe("PCRE2", "BSD-3-Clause", "LICENCE.md", "regex")
def pcre2(b: Builder) -> None:
    b.copy("src/config.h.generic", "src/config.h")
    b.copy("src/pcre2_chartables.c.dist", "src/pcre2_chartables.c")
    b.write("src/pcre2.h", "#define PCRE2_STATIC\n" + (b.source / "src/pcre2.h.generic").read_text())
    b.compile("pcre2-8", "src/pcre2_*.c !src/pcre2_df*.c !src/pcre2_fuzz*.c !src/pcre2_jit_[mt]*.c "
              "!src/pcre2_printint.c !src/pcre2_ucptables.c",
              "-DHAVE_CONFIG_H -DHAVE_MEMMOVE -DPCRE2_CODE_UNIT_WIDTH=8 -DSUPPORT_UNICODE")
    b.headers("src/pcre2.h")
    b.package("libpcre2-8", "-lpcre2-8")


@recipe("mbedtls", "Apache-2.0", "LICENSE", "packs xlsx", targets="linux web")  # for packs with AES
def mbedtls(b: Builder) -> None:
    b.write("include/mbedtls/mbedtls_config.h", "".join(
        f"#define MBEDTLS_{name}_C\n" for name in "AES CTR_DRBG ENTROPY MD PKCS5 SHA1 SHA256".split()))
    b.compile("mbedcrypto", " ".join(f"library/{name}.c" for name in "aes ctr_drbg entropy entropy_poll md pkcs5 "
                                     "platform_util sha1 sha256".split()), "-Iinclude -Ilibrary")
    shutil.copytree(b.source / "include", b.kit / "include", dirs_exist_ok=True)


@recipe("libzip", "BSD-3-Clause", "LICENSE", "packs xlsx")
def libzip(b: Builder) -> None:
    on_windows = b.is_for("windows")
    has = "CRYPTO FSEEKO FTELLO SNPRINTF STDBOOL_H STRCASECMP STRDUP STRINGS_H STRTOLL STRTOULL UNISTD_H " + (
        "WINDOWS_CRYPTO LOCALTIME_S _SNWPRINTF_S _FSEEKI64 _FSTAT64 _STAT64" if on_windows else
        "MBEDTLS FCHMOD FILENO LOCALTIME_R MKSTEMP")
    b.write("config.h", '#include "zipconf.h"\n#define SIZEOF_OFF_T 8\n#define SIZEOF_SIZE_T __SIZEOF_SIZE_T__\n' +
            "".join(f"#define HAVE_{name}\n" for name in has.split()))
    header = next(b.source.glob("*zipconf.h.in")).read_text().replace("#cmakedefine", "#define")
    header = header.replace("${LIBZIP_TYPES_INCLUDE}", "#include <stdint.h>").replace("${libzip_VERSION}", b.version)
    b.write("zipconf.h", re.sub(r"\$\{ZIP_(\w+)\}", lambda name: name[1].lower(), header))
    b.run("cmake", f"-DPROJECT_SOURCE_DIR={b.source}", "-P", "cmake/GenerateZipErrorStrings.cmake")
    own = "lib/zip_crypto_win.c !lib/*unix.c !lib/*stdio_named.c" if on_windows else "lib/*mbedtls.c !lib/*win32*.c"
    b.compile("zip", "zip_err_str.c lib/*.c !lib/*_uwp.c !lib/zip_crypto_*.c !lib/zip_algorithm_[bxz]*.c " + own,
              "-Ilib -D_FILE_OFFSET_BITS=64 -DWIN32_LEAN_AND_MEAN")
    b.headers("lib/zip.h zipconf.h")
    b.package("libzip", "-lzip -lz " + ("-lbcrypt" if on_windows else "-lmbedcrypto"))


@recipe("libogg", "BSD-3-Clause", "COPYING", "vorbis flac opus tracker")
def ogg(b: Builder) -> None:
    b.write("include/ogg/config_types.h", "#include <stdint.h>\n" + "".join(
        f"typedef {sign}int{bits}_t ogg_{sign}int{bits}_t;\n" for sign in ("", "u") for bits in (16, 32, 64)))
    b.compile("ogg", "src/*.c", "-Iinclude")
    b.headers("include/ogg/*.h", "ogg")


@recipe("libvorbis", "BSD-3-Clause", "COPYING", "vorbis tracker")
def vorbis(b: Builder) -> None:
    b.compile("vorbis", "lib/*.c !lib/barkmel.c !lib/psytune.c !lib/tone.c !lib/vorbisenc.c", "-Iinclude -Ilib")
    b.headers("include/vorbis/*.h", "vorbis")
    b.package("vorbisfile", "-lvorbis -logg")


@recipe("FLAC", "BSD-3-Clause", "COPYING.Xiph", "flac")
def flac(b: Builder) -> None:
    b.write("include/FLAC/export.h", "#define FLAC__NO_DLL\n" + (b.source / "include/FLAC/export.h").read_text())
    b.compile("FLAC", "src/libFLAC/*.c !src/libFLAC/*intrin*.c !src/libFLAC/*encoder*.c !src/libFLAC/ogg_helper.c" +
              " src/share/win_utf8_io/*.c" * b.is_for("windows"),
              "-Iinclude -Isrc/libFLAC/include -DFLAC__NO_ASM -DFLAC__HAS_OGG=1 -DHAVE_LROUND=1 -DHAVE_STDINT_H "
              "-DHAVE_FSEEKO -DCPU_IS_BIG_ENDIAN=0 -DENABLE_64_BIT_WORDS=0 -include stdint.h "
              f"'-DPACKAGE_VERSION=\"{b.version}\"'")
    b.headers("include/FLAC/*.h", "FLAC")
    b.package("flac", "-lFLAC -logg")


@recipe("opus", "BSD-3-Clause", "COPYING", "opus")
def opus(b: Builder) -> None:
    b.compile("opus", "celt/*.c silk/*.c src/*.c !*/*demo.c !src/opus_compare.c !src/*encoder.c !silk/*enc*.c "
              "!src/analysis.c !src/mlp*.c !celt/celt_encoder.c",
              "-Iinclude -Icelt -Isilk -Isilk/float -DOPUS_BUILD -DVAR_ARRAYS -DHAVE_LRINTF")
    b.headers("include/*.h", "opus")


@recipe("opusfile", "BSD-3-Clause", "COPYING", "opus")
def opusfile(b: Builder) -> None:
    b.compile("opusfile", "src/info.c src/internal.c src/opusfile.c src/stream.c", f"-Iinclude '-I{b.kit}/include/opus'")
    b.headers("include/*.h", "opus")
    b.package("opusfile", "-lopusfile -lopus -logg", "opus")


@recipe("mpg123", "LGPL-2.1", "COPYING", "mp3")
def mpg123(b: Builder) -> None:
    b.cmake("BUILD_LIBOUT123=OFF BUILD_PROGRAMS=OFF" + " HAVE_FPU=1" * (not b.is_for("linux")), "ports/cmake", shared=True,
            flags="-D_FILE_OFFSET_BITS=64 -DMPG123_NO_LARGENAME" * b.is_for("windows"))
    # Only with the same off_t as hge's, and then with no second set of names for it.
    b.package("libmpg123", "-lmpg123", ". -DMPG123_NO_LARGENAME" * b.is_for("windows"))


@recipe("libopenmpt", "BSD-3-Clause", "LICENSE", "tracker")
def openmpt(b: Builder) -> None:
    b.compile("openmpt", "common/*.cpp sounddsp/*.cpp soundlib/**/*.cpp libopenmpt/*.cpp",
              "-std=c++17 -Isrc -Icommon -DLIBOPENMPT_BUILD -DMPT_WITH_ZLIB -DMPT_WITH_OGG -DMPT_WITH_VORBIS "
              "-DMPT_WITH_VORBISFILE" + " -DMPT_BUILD_WASM" * b.is_for("web"))
    b.headers("libopenmpt/*.h", "libopenmpt")
    b.package("libopenmpt", " ".join(["-lopenmpt -lvorbis -logg -lz", *b.target.link_args]))


@recipe("brotli", "MIT", "LICENSE", "truetype")
def brotli(b: Builder) -> None:
    b.compile("brotlidec", "c/common/*.c c/dec/*.c", "-Ic/include")
    b.headers("c/include/brotli/*.h", "brotli")


@recipe("FreeType", "FTL", "docs/FTL.TXT", "truetype")
def freetype(b: Builder) -> None:
    b.drop_lines("include/freetype/config/ftmodule.h", "t1_driver_class t1cid_driver_class pfr_driver_class "
                 "t42_driver_class winfnt_driver_class pcf_driver_class bdf_driver_class ft_sdf_renderer_class "
                 "ft_bitmap_sdf_renderer_class ft_svg_renderer_class ft_raster1_renderer_class")
    b.drop_lines("include/freetype/config/ftoption.h", "FT_CONFIG_OPTION_USE_LZW FT_CONFIG_OPTION_ADOBE_GLYPH_LIST "
                 "FT_CONFIG_OPTION_MAC_FONTS FT_CONFIG_OPTION_SVG")
    modules = "autofit cff psaux pshinter psnames sfnt smooth truetype"
    base = "base bdf bitmap debug init mm synth system type1"
    b.compile("freetype", " ".join([*(f"src/{name}/{name}.c" for name in modules.split()), "src/gzip/ftgzip.c",
                                    *(f"src/base/ft{name}.c" for name in base.split())]),
              "-Iinclude -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB -DFT_CONFIG_OPTION_USE_PNG "
              "-DFT_CONFIG_OPTION_USE_BROTLI")
    shutil.copytree(b.source / "include", b.kit / "include/freetype2", dirs_exist_ok=True)
    b.package("freetype2", "-lfreetype -lbrotlidec -lpng -lz", "freetype2", version="26.2.20")  # libtool's number


@recipe("HarfBuzz", "MIT", "COPYING", "truetype")
def harfbuzz(b: Builder) -> None:
    unused = "BITMAP BUFFER_MESSAGE BUFFER_SERIALIZE BUFFER_VERIFY COLOR DRAW FACE_COLLECT_UNICODES GETENV HINTING " \
             "LAYOUT_COLLECT_GLYPHS LAYOUT_FEATURE_PARAMS MATH META MMAP MT NAME OT_FONT_GLYPH_NAMES PAINT STYLE"
    b.compile("harfbuzz", "src/harfbuzz.cc", "-Os -fno-exceptions -fno-rtti -fno-threadsafe-statics "
              "-DHB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR " + " ".join(f"-DHB_NO_{name}" for name in unused.split()))
    b.headers("src/hb*.h", "harfbuzz")
    b.package("harfbuzz", "-lharfbuzz", "harfbuzz")


@recipe("FriBidi", "LGPL-2.1", "COPYING", "fribidi")
def fribidi(b: Builder) -> None:
    b.meson("docs=false bin=false tests=false", shared=True)
    b.package("fribidi", "-lfribidi", "fribidi")


@recipe("libunibreak", "Zlib", "LICENCE", "truetype")
def unibreak(b: Builder) -> None:
    b.compile("unibreak", "src/*.c !src/tests.c !src/*data.c src/linebreakdata.c")
    b.headers("src/linebreak*.h src/graphemebreak.h src/unibreak*.h src/wordbreak.h")
    b.package("libunibreak", "-lunibreak")


@recipe("libdatrie", "LGPL-2.1", "COPYING", targets="linux windows")
def datrie(b: Builder) -> None:
    b.compile("datrie", "datrie/*.c", shared=True)
    b.headers("datrie/*.h", "datrie")


@recipe("libthai", "LGPL-2.1", "COPYING", targets="linux windows")
def thai(b: Builder) -> None:
    b.compile("thai", "src/*.c src/thbrk/*.c src/thctype/*.c src/thwchar/*.c",
              "-Iinclude -Isrc '-DDICT_DIR=\"/usr/share/libthai\"'", shared=True, needs="-ldatrie")
    b.headers("include/thai/*.h", "thai")
    b.package("libthai", "-lthai")
    shutil.copy(pathlib.Path("/usr/share/libthai/thbrk.tri"), b.kit / "share")  # its dictionary, compiled


@recipe("fontconfig", "MIT", "COPYING", targets="linux")
def fontconfig(b: Builder) -> None:
    b.meson("doc=disabled nls=disabled tests=disabled tools=disabled cache-build=disabled "
            "cache-dir=/var/cache/fontconfig template-dir=/usr/share/fontconfig/conf.avail baseconfig-dir=/etc/fonts "
            "config-dir=/etc/fonts/conf.d xml-dir=/usr/share/xml/fontconfig", only="src/libfontconfig.a")
    b.headers("fontconfig/*.h", "fontconfig")
    b.package("fontconfig", "-lfontconfig -lexpat -lfreetype")


@recipe("SPIRV-Headers", "", "", targets="linux windows")  # only numbers, for the shader compiler
def spirv_headers(b: Builder) -> None:
    b.headers("include/spirv/unified1/spirv.h include/spirv/unified1/GLSL.std.450.h", "spirv/unified1")


@recipe("glslang", "BSD-3-Clause", "LICENSE.txt", "compiler", targets="linux windows")
def glslang(b: Builder) -> None:
    b.run("python3", "build_info.py", ".", "-i", "build_info.h.tmpl", "-o", "glslang/build_info.h")
    b.compile("glslang", "glslang/CInterface/*.cpp glslang/GenericCodeGen/*.cpp glslang/MachineIndependent/**/*.cpp "
              "glslang/ResourceLimits/*.cpp SPIRV/**/*.cpp !SPIRV/SPVRemapper.cpp !SPIRV/SpvTools.cpp",
              "-Os -std=c++17 -fno-exceptions -fno-rtti -DENABLE_SPIRV -DENABLE_OPT=0")
    b.headers("glslang/Include/glslang_c_*.h glslang/Include/visibility.h", "glslang/Include")
    b.headers("glslang/Public/resource_limits_c.h", "glslang/Public")
    for name in "glslang", "spirv":
        b.package(name, " ".join(["-lglslang -s", *b.target.link_args]))
    (b.kit / "lib/libglslang-default-resource-limits.a").write_text("!<arch>\n")  # it is in the one archive


@recipe("cmocka", "", "", targets="windows")  # for hge's own tests, and in no bundle
def cmocka(b: Builder) -> None:
    b.cmake("WITH_EXAMPLES=OFF", shared=True)
