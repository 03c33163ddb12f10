"""The three systems that a kit can be for, and the compilers for each."""
import dataclasses
import os
import pathlib
import shlex
import shutil

import sources


@dataclasses.dataclass(frozen=True)
class Target:
    name: str
    system: str  # as Meson calls it
    processor: str
    # Shell words, in which $kit is the kit's folder. `before` comes first in the compilers' scripts.
    c: str
    cpp: str
    tool_prefix: str
    optimization: str
    link_args: tuple[str, ...]  # that every program needs
    before: str = ""


SYSROOT_PACKAGES = [name for name, source in sources.SOURCES.items() if source.place.endswith(".deb")]
SYSROOT = ('--sysroot="$kit/sysroot" -B"$kit/sysroot/usr/lib/x86_64-linux-gnu" '
           '-L"$kit/sysroot/usr/lib/gcc/x86_64-linux-gnu/10" -L"$kit/sysroot/lib/x86_64-linux-gnu" '
           '-ffunction-sections -fdata-sections')
MINGW = "x86_64-w64-mingw32-"

# When hge bundle links a game, it names a file of more arguments, which must precede libhge.a. No path
# of this machine is to stay in the program, and it has a window but no console.
LINKING_A_GAME = """case "${HGE_LINK_ARGUMENTS:+linking} $* " in
*" -c "*) ;;
linking*)
    for word; do
        shift
        case $word in -Wl,-rpath,* | -Wl,--subsystem,console | -mconsole) ;; *) set -- "$@" "$word" ;; esac
    done
    set -- "@$HGE_LINK_ARGUMENTS" "$@"
    ;;
esac
"""

TARGETS = {target.name: target for target in [
    # Only Clang can be given another GCC's C++ library. GCC makes the faster CPU renderer.
    Target("linux", "linux", "x86_64", f"gcc {SYSROOT}",
           f'clang++ -Qunused-arguments --gcc-toolchain="$kit/sysroot/usr" {SYSROOT} -static-libstdc++ -static-libgcc', "", "2",
           ("-l:libstdc++.a", "-static-libgcc", "-lm", "-ldl", "-lrt", "-pthread", "-Wl,--gc-sections")),
    Target("windows", "windows", "x86_64", f"{MINGW}gcc-posix", f"{MINGW}g++-posix", MINGW, "2",
           ("-l:libstdc++.a", "-static")),
    # Debian's Emscripten does not find its own Node modules.
    Target("web", "emscripten", "wasm32", "emcc", "em++ -fexceptions", "em", "s", (),
           'export NODE_PATH="${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs"\n'),
]}


def write_script(path: pathlib.Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


def make_sysroot(kit: pathlib.Path, downloads: pathlib.Path) -> None:
    root = kit / "sysroot"
    shutil.rmtree(root, ignore_errors=True)
    for package in SYSROOT_PACKAGES:
        sources.unpack(sources.download(package, downloads), root)
    for link in [path for path in root.rglob("*") if path.is_symlink()]:
        if os.readlink(link).startswith("/"):  # which would lead to this machine's own library
            inside = os.path.relpath(f"{root}{os.readlink(link)}", link.parent)
            link.unlink()
            link.symlink_to(inside)
    (root / "usr/include/X11").symlink_to("/usr/include/X11")  # for SDL_syswm.h; nothing links to X11


def meson_string(text: object) -> str:
    return "'" + str(text).replace("\\", "\\\\").replace("'", "\\'") + "'"


def write_toolchain(target: Target, kit: pathlib.Path) -> None:
    """Writes the compilers' scripts, and the files that point Meson and CMake at them."""
    for name, command in ("cc", target.c), ("c++", target.cpp):
        program = shutil.which(command.split()[0])
        if not program:
            raise sources.KitError(f"the {target.name} kit needs the compiler {command.split()[0]} on PATH")
        write_script(kit / "bin" / name, f'kit={shlex.quote(str(kit))}\n{target.before}{LINKING_A_GAME}'
                                         f'exec {shlex.quote(program)} {command.partition(" ")[2]} "$@"')
    tools = {name: shutil.which(target.tool_prefix + name) for name in ("ar", "ranlib", "strip", "windres")}
    tools = {"c": kit / "bin/cc", "cpp": kit / "bin/c++", "pkgconfig": "pkg-config", "pkg-config": "pkg-config",
             **{name: path for name, path in tools.items() if path}}
    (kit / "cross.ini").write_text("\n".join([
        "[binaries]", *(f"{name} = {meson_string(path)}" for name, path in tools.items()),
        "[properties]", f"pkg_config_libdir = {meson_string(kit / 'lib/pkgconfig')}",
        f"needs_exe_wrapper = {str(target.name != 'linux').lower()}",
        "[built-in options]", "pkg_config_path = []",
        *(f"{language}_{kind} = [{meson_string(f'{flag}{kit / folder}')}]" for language in ("c", "cpp")
          for kind, flag, folder in [("args", "-I", "include"), ("link_args", "-L", "lib")]),
        "[host_machine]", f"system = '{target.system}'", f"cpu_family = '{target.processor}'",
        f"cpu = '{target.processor}'", "endian = 'little'", ""]))
    settings = {"C_COMPILER": tools["c"], "CXX_COMPILER": tools["cpp"], "AR": tools["ar"], "RANLIB": tools["ranlib"],
                "PREFIX_PATH": kit}
    if target.name != "linux":  # where SDL must find this machine's X11, Wayland and sound headers
        settings |= {"SYSTEM_NAME": "Windows" if target.name == "windows" else "Generic",
                     "SYSTEM_PROCESSOR": target.processor, "RC_COMPILER": tools.get("windres", ""),
                     "FIND_ROOT_PATH": kit, "FIND_ROOT_PATH_MODE_INCLUDE": "ONLY",
                     "FIND_ROOT_PATH_MODE_LIBRARY": "ONLY", "FIND_ROOT_PATH_MODE_PACKAGE": "ONLY"}
    if target.name == "web":  # linking each of CMake's checks would take minutes
        settings["TRY_COMPILE_TARGET_TYPE"] = "STATIC_LIBRARY"
    (kit / "toolchain.cmake").write_text("".join(f'set(CMAKE_{name} [=[{value}]=] CACHE STRING "")\n'
                                                 for name, value in settings.items()))
