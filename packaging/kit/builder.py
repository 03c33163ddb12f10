"""The ways in which a recipe can build one library into a kit."""
import dataclasses
import os
import pathlib
import shlex
import shutil
import subprocess
import typing

from targets import Target


@dataclasses.dataclass
class Builder:
    target: Target
    kit: pathlib.Path
    source: pathlib.Path  # unpacked, and ours to change
    version: str
    log: typing.TextIO

    def is_for(self, *names: str) -> bool:
        return self.target.name in names

    def run(self, *command: object, **variables: str) -> None:
        print("$", shlex.join(map(str, command)), file=self.log, flush=True)
        subprocess.run(list(map(str, command)), cwd=self.source, env=os.environ | variables, check=True,
                       stdin=subprocess.DEVNULL, stdout=self.log, stderr=self.log)

    def files(self, patterns: str) -> list[pathlib.Path]:
        """Gives what the patterns match, less what those that start with ! do."""
        found: set[pathlib.Path] = set()
        for pattern in patterns.split():
            matches = set(self.source.glob(pattern.lstrip("!")))
            assert matches, f"nothing matches {pattern}"
            found = found - matches if pattern.startswith("!") else found | matches
        return sorted(found)

    def copy(self, old: str, new: str) -> None:
        shutil.copy(self.source / old, self.source / new)

    def write(self, name: str, text: str) -> None:
        (self.source / name).write_text(text)

    def drop_lines(self, name: str, words: str) -> None:
        """Takes the lines that have any of these words out of a configuration header."""
        lines = (self.source / name).read_text().splitlines(keepends=True)
        self.write(name, "".join(line for line in lines
                                 if line.startswith(("#if", "#endif", "/*", " *")) or
                                 not set(words.split()) & set(line.split())))

    def headers(self, patterns: str, folder: str = ".") -> None:
        (self.kit / "include" / folder).mkdir(parents=True, exist_ok=True)
        for header in self.files(patterns):
            shutil.copy(header, self.kit / "include" / folder)

    def package(self, name: str, libraries: str, include: str = "", version: str = "") -> None:
        (self.kit / f"lib/pkgconfig/{name}.pc").write_text(
            f"prefix=${{pcfiledir}}/../..\nName: {name}\nDescription:\nVersion: {version or self.version}\n"
            f"Cflags: -I${{prefix}}/include{include and '/' + include}\nLibs: -L${{prefix}}/lib {libraries}\n")

    def compile(self, name: str, patterns: str, flags: str = "", shared: bool = False, needs: str = "") -> None:
        """Compiles sources straight into a library. With no configure step, this is much the fastest way."""
        common = f"-O{self.target.optimization} -w -DNDEBUG -I. {flags} -I{shlex.quote(str(self.kit / 'include'))}"
        common += " -fPIC" * self.is_for("linux") + " -fvisibility=hidden" * (not shared)
        paths = [path.relative_to(self.source) for path in self.files(patterns)]
        rules = [f"rule {rule}\n description = $in\n command = " +
                 f"{shlex.quote(str(self.kit / 'bin' / compiler))} {common}".replace("$", "$$") + " -c $in -o $out\n"
                 for rule, compiler in [("c", "cc"), ("cpp", "c++")]]
        self.write("build.ninja", "".join(rules + [f"build {path}.o: {'c' if path.suffix == '.c' else 'cpp'} {path}\n"
                                                   for path in paths]))
        self.run("ninja", "-j", os.cpu_count() or 1)
        objects, archive = [f"{path}.o" for path in paths], self.kit / f"lib/lib{name}.a"
        link = [self.kit / "bin/cc", "-shared", "-s", "-static-libgcc", *objects, f"-L{archive.parent}", *needs.split()]
        if shared and self.is_for("linux"):
            self.run(*link, f"-Wl,-soname,lib{name}.so", "-Wl,-rpath,$ORIGIN", "-o", archive.with_suffix(".so"))
        elif shared and self.is_for("windows"):
            self.run(*link, f"-Wl,--out-implib,{archive.with_suffix('.dll.a')}", "-o", self.kit / f"bin/lib{name}.dll")
        else:
            archive.unlink(missing_ok=True)
            self.run(f"{self.target.tool_prefix}ar", "qcs", archive, *objects)

    def cmake(self, options: str, folder: str = ".", shared: bool = False, flags: str = "") -> None:
        self.run("cmake", "-G", "Ninja", "-S", folder, "-B", "hge-build", "-DCMAKE_BUILD_TYPE=None",
                 f"-DCMAKE_TOOLCHAIN_FILE={self.kit}/toolchain.cmake", f"-DCMAKE_INSTALL_PREFIX={self.kit}",
                 f"-DCMAKE_C_FLAGS=-O{self.target.optimization} -w -DNDEBUG {flags}",
                 f"-DBUILD_SHARED_LIBS={shared and not self.is_for('web')}", "-DCMAKE_INSTALL_LIBDIR:PATH=lib",
                 f"-DCMAKE_POSITION_INDEPENDENT_CODE={self.is_for('linux')}", "-DCMAKE_POLICY_VERSION_MINIMUM=3.5",
                 "-DCMAKE_SHARED_LINKER_FLAGS=-s -static-libgcc", *(f"-D{option}" for option in options.split()))
        self.run("ninja", "-C", "hge-build", "-j", os.cpu_count() or 1, "install")

    def meson(self, options: str, shared: bool = False, only: str = "") -> None:
        """`only` names an archive to take, from a project that would install files outside the kit."""
        self.run("meson", "setup", "hge-build", "--cross-file", self.kit / "cross.ini", "--prefix", self.kit,
                 "--libdir=lib", "--wrap-mode=nofallback", "-Ddebug=false", "-Db_ndebug=true",
                 f"-Doptimization={self.target.optimization}", f"-Db_staticpic={self.is_for('linux')}",
                 f"-Ddefault_library={'shared' if shared and not self.is_for('web') else 'static'}",
                 *(f"-D{option}" for option in options.split()))
        if only:
            self.run("ninja", "-C", "hge-build", only)
            shutil.copy(self.source / "hge-build" / only, self.kit / "lib")
        else:
            self.run("meson", "install", "-C", "hge-build", *["--strip"] * (not self.is_for("web")))
