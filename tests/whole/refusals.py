"""Past each limit, `hge check` and the loaders name the file and the limit, within a second of the
processor's time and 1 GB of address space. Names inside files never lead a tool out of its folder."""
import base64
import os
import pathlib
import resource
import struct
import subprocess
import sys
import zipfile
import zlib

from harness import BUILD, environment, main, run

HGE = BUILD / "tools/hge"
MIB = 1 << 20

# usage: LOADER FILE [PACK]. The library prints its errors itself.
LOAD = f"""
import ctypes, os, sys
hge = ctypes.CDLL({str(BUILD / "libhge.so")!r})
hge.hgeSystem_Initiate(None)
hge.hgeResource_SetFolder(os.getcwdb())
for pack in sys.argv[3:]:
    hge.hgeResource_AttachPack(pack.encode(), None)
hge.hgeResourceManager_Create.restype = ctypes.c_void_p
loaded = getattr(hge, sys.argv[1])(sys.argv[2].encode(), None)
if loaded and sys.argv[1] == "hgeResourceManager_Create":
    hge.hgeResourceManager_Precache(ctypes.c_void_p(loaded), 0)
"""


def write(name, content):
    path = pathlib.Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def write_sparse(name, size, start=b""):
    write(name, start)
    os.truncate(name, size)


def confined(*command):
    def confine():
        resource.setrlimit(resource.RLIMIT_AS, (10 ** 9, 10 ** 9))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    # Not the kernel's time, most of which is what a virtual machine charges for fresh pages.
    before = os.times().children_user
    done = subprocess.run(command, env=environment(HGE_HEADLESS=1, HGE_THREADS=2), preexec_fn=confine, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=300, check=False)
    assert os.times().children_user - before < 1, command[-2:]
    return done


def assert_told(done, status, name, limit):
    told = any(name in line and "error" in line and "limit" in line and limit in line
               for line in done.stdout.splitlines())
    assert done.returncode == status and told, f"{done.args[-2:]} gave {done.returncode}:\n{done.stdout[:2000]}"


def assert_loader_refuses(loader, name, limit, *packs, named=None):
    assert_told(confined(sys.executable, "-ISc", LOAD, loader, name, *packs), 0, named or name, limit)


def assert_refused(loader, name, limit, named=None):
    assert_told(confined(HGE, "check", name), 1, named or name, limit)
    if loader:
        assert_loader_refuses(loader, name, limit, named=named)


def png(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">2I5B", width, height, 1, 0, 0, 0, 0)) +
            chunk(b"IDAT", zlib.compress(bytes((width + 15) // 8 * height))) + chunk(b"IEND", b""))


def tmx(inside, size='width="1" height="1"'):
    return f'<map orientation="orthogonal" {size} tilewidth="8" tileheight="8">{inside}</map>'


def the_side_of_an_image():
    images = {
        "a.png": png(16385, 16384),
        "a.jpg": b"\xff\xd8\xff\xc2" + struct.pack(">HB2HB3B", 11, 8, 60000, 60000, 1, 1, 17, 0) + b"\xff\xd9",
        "a.bmp": b"BM" + struct.pack("<8x2I2i2HI20x", 54, 40, 16384, -16385, 1, 8, 1),
        "a.tga": struct.pack("<2xB9x2H2B", 10, 16385, 16384, 32, 0),
        "a.dds": b"DDS " + struct.pack("<I4x2I108x", 124, 1 << 31, 1 << 31),
    }
    for name, content in images.items():
        write(name, content)
        assert_refused("hgeTexture_Load", name, "16384")
    write("target.res", "Target t { size = 16384, 16385 }")
    assert_refused("hgeResourceManager_Create", "target.res", "16384")
    write("widest.png", png(16384, 1))
    assert confined(HGE, "check", "widest.png").returncode == 0


TEXT_LOADERS = {
    "a.res": "hgeResourceManager_Create", "a.txt": "hgeStringTable_Create", "a.csv": "hgeStringTable_Create",
    "a.fnt": "hgeFont_Create", "a.tmx": "hgeTileMap_Create", "a.tmj": "hgeTileMap_Create",
    "a.json": "hgeAseprite_Create", "a.ogex": "hgeScene_LoadOpenGEX", "a.replay": "hgeSystem_Replay", "a.ini": None,
}


def the_size_of_a_text_file():
    for name, loader in TEXT_LOADERS.items():
        for size in 256 * MIB + 1, 1000 * MIB:
            write_sparse(name, size)
            assert_refused(loader, name, "256 MiB")


def the_size_of_any_other_file():
    for name, loader in {"a.png": "hgeTexture_Load", "a.mod": "hgeMusic_Load", "a.ttf": "hgeFont_Create",
                         "a.psi": None}.items():
        write_sparse(name, 1024 * MIB + 1)
        assert_refused(loader, name, "1024 MiB")
    write_sparse("a.wav", 1024 * MIB + 1)
    write("sound.res", "Sound s { filename = a.wav }")
    assert_refused("hgeResourceManager_Create", "sound.res", "1024 MiB", named="a.wav")


def the_work_of_drawing_an_svg_image():
    doubled = "".join(f"<g id='g{i + 1}'><use href='#g{i}'/><use href='#g{i}'/></g>" for i in range(40))
    write("doubled.svg", f"<svg width='9' height='9'><rect id='g0' width='9' height='9'/>{doubled}</svg>")
    assert_refused("hgeImage_Load", "doubled.svg", "work")
    write("deep.svg", "<svg>" + "<g>" * 100000)
    assert_refused("hgeImage_Load", "deep.svg", "256")
    write("wide.svg", "<svg width='16385' height='1'/>")
    assert_refused("hgeImage_Load", "wide.svg", "16384")


def crc(data, bits, polynomial):
    value = 0
    for byte in data:
        value ^= byte << bits - 8
        for _ in range(8):
            value = (value << 1 ^ (polynomial if value >> bits - 1 else 0)) % (1 << bits)
    return value


def the_size_of_a_decoded_sound():
    write_sparse("long.wav", 257 * MIB, b"RIFF\0\0\0\0WAVEfmt " + struct.pack("<I2H2I2H", 16, 1, 1, 8000, 8000, 1, 8) + b"data")
    assert_loader_refuses("hgeEffect_Load", "long.wav", "1024 MiB")
    # A header, and the last of 131,072 blocks of silence.
    block = b"\xff\xf8\xc9\x08" + chr((1 << 17) - 1).encode()
    block += bytes([crc(block, 8, 0x07), 0, 0, 0])
    write("long.flac", b"fLaC\x80\0\0\x22" + struct.pack(">2H6xQ16x", 4096, 4096, 44100 << 44 | 15 << 36 | 1 << 29)
          + block + struct.pack(">H", crc(block, 16, 0x8005)))
    assert_loader_refuses("hgeEffect_Load", "long.flac", "1024 MiB")


def the_size_of_a_pack_entry():
    with zipfile.ZipFile("a.zip", "w", zipfile.ZIP_DEFLATED) as pack:
        for name, claimed in ("a.png", 1024 * MIB + 1), ("a.txt", 256 * MIB + 1):
            pack.writestr(name, "small")
            pack.getinfo(name).file_size = claimed
    assert_loader_refuses("hgeTexture_Load", "a.png", "1024 MiB", "a.zip")
    assert_loader_refuses("hgeStringTable_Create", "a.txt", "256 MiB", "a.zip")


def the_nesting_of_structures():
    for depth in 257, 1000000:
        write("a.ogex", "Node {" * depth + "}" * depth)
        write("a.tmx", tmx("<group>" * (depth - 1) + "</group>" * (depth - 1)))
        write("a.tmj", '{"a":' + "[" * (depth - 1) + "]" * (depth - 1) + "}")
        for name in "a.ogex", "a.tmx", "a.tmj":
            assert_refused(TEXT_LOADERS[name], name, "256")
    write("deepest.ogex", "Node {" * 255 + "}" * 255)
    write("deepest.tmx", tmx("<group>" * 255 + "</group>" * 255))
    assert confined(HGE, "check", "deepest.ogex", "deepest.tmx").returncode == 0


def the_nesting_of_includes():
    for number in range(257):  # twice each, which must not double the work at each step
        write(f"{number}.res", f"Include {number + 1}.res\n" * 2 if number < 256 else "Target t { size = 1, 1 }")
    assert_refused("hgeResourceManager_Create", "0.res", "256", named="255.res")
    assert confined(HGE, "check", "1.res").returncode == 0


def the_nodes_of_a_distortion_mesh():
    write("a.png", png(8, 8))
    for size in "4000, 4001", "65536, 65536":
        write("a.res", f"Texture t {{ filename = a.png }}\nDistortion d {{ texture = t rect = 0,0,8,8 mesh = {size} }}")
        assert_refused("hgeResourceManager_Create", "a.res", "16")


def the_vertices_of_a_scene_mesh():
    write("a.ogex", "GeometryObject { Mesh { VertexArray { float[2] {" + "{0,0}," * 16000000 + "{0,0}}}}}")
    assert_refused("hgeScene_LoadOpenGEX", "a.ogex", "16000000")


def the_tiles_of_a_map():
    tiles = "0," * (4097 * 4096 - 1) + "0"
    write("a.tmx", tmx(f'<layer><data encoding="csv">{tiles}</data></layer>', 'width="4097" height="4096"'))
    write("a.tmj", f'{{"layers": [{{"type": "tilelayer", "data": [{tiles}]}}], "orientation": "orthogonal", '
                   '"width": 4097, "height": 4096, "tilewidth": 8, "tileheight": 8}')
    packed = base64.b64encode(zlib.compress(bytes(MIB))).decode()
    write("endless.tmx", tmx('<layer><data encoding="base64" compression="zlib"><chunk x="0" y="0" width="65536" '
                             f'height="65536">{packed}</chunk></data></layer>', 'infinite="1" width="1" height="1"'))
    full = base64.b64encode(zlib.compress(bytes(64 * MIB))).decode()
    layer = f'<layer><data encoding="base64" compression="zlib">{full}</data></layer>'
    write("layers.tmx", tmx(f"{layer * 9}<group>{layer * 8}</group>", 'width="4096" height="4096"'))
    write("nine.tmx", tmx(layer * 9, 'width="4096" height="4096"'))
    write("a.world", '{"maps": [{"fileName": "nine.tmx"}, {"fileName": "nine.tmx"}]}')
    assert_refused("hgeTileMap_Create", "layers.tmx", "each of 16 layers")
    assert_refused("hgeTileMap_Create", "a.world", "each of 16 layers", "nine.tmx")
    for name in "a.tmx", "a.tmj", "endless.tmx":
        assert_refused("hgeTileMap_Create", name, "16 million")


def the_growth_of_xml_entities():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    write("a.tmx", f'<!DOCTYPE map [<!ENTITY e0 "more and more">{entities}]>' + tmx("&e12;"))
    assert_refused("hgeTileMap_Create", "a.tmx", "")


def everything_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in pathlib.Path(folder).rglob("*")}


def names_in_files_lead_no_tool_out_of_its_folder():
    here = pathlib.Path.cwd()
    write("outer/kept.cpp", "int kept;")
    write("outer/kept.png", png(8, 8))
    escapes = ["../../kept", "..\\..\\kept", "../../../made", f"{here}/outer/made", "x/../../../made"]
    game = "outer/in/game"
    os.makedirs(f"{game}/resources")
    with zipfile.ZipFile(f"{game}/resources/a.zip", "w") as pack:
        for name in escapes:
            pack.writestr(name + ".png", "changed")
    write(f"{game}/resources/a.tmx", tmx("".join(f'<imagelayer><image source="{name}.png"/></imagelayer>' for name in escapes)))
    write(f"{game}/resources/..\\..\\..\\made.txt", "a name that Windows takes for a path")
    write(f"{game}/main.cpp", "#include <hge.h>\n" + "".join(f'#include "{name}.cpp"\n' for name in escapes) + "int main() {}")
    write(f"{game}/a.dsp", "".join(f"SOURCE={name}.cpp\n# End Source File\n" for name in ["main", *escapes]))
    write(f"{game}/CMakeLists.txt", f"add_executable(../../../made main.cpp {' '.join(n + '.cpp' for n in escapes)})")
    write(f"{game}/table.txt", '[HGESTRINGTABLE]\nplay = "Play"\n')
    write(f"{game}/given.csv", "name,en," + ",".join(escapes) + "\nplay,Play" + ",x" * len(escapes) + "\n")
    write(f"{game}/given.po", 'msgid ""\nmsgstr "Language: /../../../made\\n"\n\nmsgctxt "play"\nmsgid "Play"\nmsgstr "x"\n')
    before = everything_in(".")
    commands = [["check", game], ["pack", "outer/in/out/a.zip", game],
                ["strings", "import", f"{game}/table.txt", f"{game}/given.csv"],
                ["strings", "import", f"{game}/table.txt", f"{game}/given.po"]]
    for command in commands:
        status = subprocess.run([HGE, *command], env=environment(), capture_output=True, check=False).returncode
        assert status in (0, 1), command
    for number, project in enumerate(["CMakeLists.txt", "a.dsp"]):
        assert project in run(HGE, "port", game, "--no-build", "--out", f"outer/in/out/{number}").stdout
        os.remove(f"{game}/{project}")
        del before[pathlib.Path(game, project)]
    after = {path: content for path, content in everything_in(".").items() if not path.is_relative_to("outer/in/out")}
    assert after == before, set(after.items()) ^ set(before.items())


# A sanitizer needs far more address space than that.
CONFINED = [the_side_of_an_image, the_size_of_a_text_file, the_size_of_any_other_file, the_size_of_a_decoded_sound,
            the_size_of_a_pack_entry, the_nesting_of_structures, the_nesting_of_includes,
            the_nodes_of_a_distortion_mesh, the_vertices_of_a_scene_mesh, the_tiles_of_a_map,
            the_work_of_drawing_an_svg_image, the_growth_of_xml_entities] if os.environ.get("SANITIZED") != "1" else []
main([(test,) for test in [*CONFINED, names_in_files_lead_no_tool_out_of_its_folder]])
