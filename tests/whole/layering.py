"""Checks the layers of docs/architecture.md by what the object files link to, and a static link."""
import graphlib
import json
import re
import sys

from harness import BUILD, SOURCE, main, run

sys.path.append(str(SOURCE / "tests"))
import check_includes
from check_includes import may_use, part_of

# The core's folder for each kind of public function. All other kinds belong to gfx or the helpers.
HOMES = {
    "hge/system/": "System Timer Random",
    "hge/resource/": "Resource Save Ini Loader",
    "hge/image/": "Image ImageFrames",
    "hge/audio/": "Effect Stream Music Channel Bus Listener",
    "hge/input/": "Input Pad Actions",
}
TEXT_LOADERS = set(re.findall(r"(?m)^\w[^(\n]*?\b(hge_\w+)\(", (SOURCE / "hge/resource/text_file.h").read_text()))
BLOCKING = re.compile(r"SDL_(Delay|WaitEvent\w*|CreateThread\w*|SemWait\w*|CondWait\w*)|hge_os_sleep|pthread_create")
WITHOUT_CIRCLES = ["helpers/check/"]


def read_objects():
    """Gives the source that defines each symbol, and each (source, symbol) that is needed."""
    sources = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        path = (BUILD / entry["file"]).resolve()
        if entry["output"].startswith(("libhge.", "hge/", "tools/hge.p/")) and BUILD.resolve() not in path.parents:
            sources[str(BUILD / entry["output"])] = path.relative_to(SOURCE).as_posix()
    homes, needs = {}, []
    for line in run("nm", "--extern-only", "--portability", "--print-file-name", *sources).stdout.splitlines():
        file, symbol, kind = re.match(r"(.*): (\S+) (\S)", line).groups()
        if kind == "U":
            needs.append((sources[file], symbol))
        else:
            homes[symbol] = sources[file]
    assert len(homes) > 1000 and len(needs) > 1000
    return sources, homes, needs


def is_public(symbol):
    return re.match("hge[A-Z]", symbol)


def may_call(source, symbol):
    user, used = part_of(source), part_of(homes[symbol])
    if symbol == "hge_run_to_change":
        return source.startswith("hge/system/")
    if symbol in TEXT_LOADERS:
        return may_use(user, "hge/resource/text_file.h")
    if is_public(symbol) and user == "helpers/":
        return used != "hge/system/initiate.c"
    return may_use(user, used) or (is_public(symbol) and user == "tools/")


def assert_none(faults):
    faults = sorted(faults)
    assert not faults, "\n".join(faults)


def includes_go_only_downwards():
    assert_none(check_includes.faults())


def calls_go_only_downwards():
    assert_none(f"{source} uses {symbol} of {homes[symbol]}"
                for source, symbol in needs if symbol in homes and not may_call(source, symbol))


def base_needs_no_sdl():
    assert_none(f"{source} uses {symbol}" for source, symbol in needs
                if source.startswith("hge/base/") and symbol.startswith(("SDL_", "IMG_", "Mix_")))


def only_the_platform_waits_or_starts_threads():
    assert_none(f"{source} uses {symbol}" for source, symbol in needs
                if BLOCKING.fullmatch(symbol) and not source.startswith(("hge/platform/", "tools/"))
                and source != "hge/base/draft.c")  # which waits only for another process's lock on a file


def a_public_function_is_where_its_name_says():
    folders = {f"hge{kind}": folder for folder, kinds in HOMES.items() for kind in kinds.split()}
    assert_none(f"{symbol} is in {source}" for symbol, source in homes.items() if is_public(symbol)
                and not source.startswith(folders.get(symbol.split("_")[0], ("hge/gfx/", "helpers/"))))


def files_do_not_call_in_circles(folder):
    order = graphlib.TopologicalSorter()
    for source, symbol in needs:
        if source.startswith(folder) and homes.get(symbol, "").startswith(folder):
            order.add(source, homes[symbol])
    assert len(list(order.static_order())) > 1


def nothing_registers_itself_by_a_constructor():
    """A static link drops a file that nothing calls. paths.c's constructor serves only paths.c."""
    others = [file for file, source in sources.items() if source != "hge/resource/paths.c"]
    sections = run("objdump", "--section-headers", *others).stdout
    assert ".text" in sections and ".init_array" not in sections


def a_static_link_draws_what_the_shared_library_does_with_the_overlay():
    for name, program in ("shared", BUILD / "examples/first"), ("static", BUILD / "tests/static_first"):
        run(program, HGE_HEADLESS=1, HGE_FRAMES=3, HGE_SNAPSHOT=f"{name}.bmp")
    run(program, HGE_HEADLESS=1, HGE_FRAMES=3, HGE_SNAPSHOT="stats.bmp", HGE_STATS=1)
    assert "libhge" not in run("readelf", "--dynamic", program).stdout
    shared, static, stats = (open(f"{name}.bmp", "rb").read() for name in ("shared", "static", "stats"))
    assert shared == static != stats


sources, homes, needs = read_objects()
main([
    (includes_go_only_downwards,),
    (calls_go_only_downwards,),
    (base_needs_no_sdl,),
    (only_the_platform_waits_or_starts_threads,),
    (a_public_function_is_where_its_name_says,),
    *((files_do_not_call_in_circles, folder) for folder in WITHOUT_CIRCLES),
    (nothing_registers_itself_by_a_constructor,),
    (a_static_link_draws_what_the_shared_library_does_with_the_overlay,),
])
