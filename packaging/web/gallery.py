"""Serves every example beside its source, on this machine alone: gallery.py BUILD_FOLDER [EXAMPLE]

An example is bundled for the web when it is first opened, which takes about half a minute.
"""
import functools
import html
import http.server
import json
import os
import pathlib
import subprocess
import sys
import threading

ROOT = pathlib.Path(__file__).resolve().parents[2]
BUILD = pathlib.Path(sys.argv[1]).resolve()
SITE = ROOT / "build/web"
# A page has no installed fonts, so these examples take theirs along.
FONTS = {"languages": ["DejaVu Sans", "WenQuanYi Micro Hei"]}
STYLE = """<!DOCTYPE html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><style>
body { margin: 0; height: 100vh; display: flex; background: #14161c; color: #ddd; font: 15px system-ui, sans-serif; }
nav { padding: 12px 16px; overflow: auto; flex: none; } nav a { display: block; color: #9cf; line-height: 1.6; }
nav a[aria-current] { color: #fff; font-weight: bold; } iframe { flex: 5; min-width: 0; border: 0; }
main { flex: 4; min-width: 0; overflow: auto; padding: 0 16px; } pre { font-size: 13px; } h2 { font-size: 15px; }
@media (max-width: 900px) { body { flex-direction: column; height: auto; } iframe { flex: none; height: 70vh; }
nav a { display: inline; margin-right: 8px; } }</style>"""


def list_examples() -> dict[str, list[pathlib.Path]]:
    targets = json.loads((BUILD / "meson-info/intro-targets.json").read_text())
    return {target["name"]: [pathlib.Path(path) for group in target["target_sources"] for path in group.get("sources", [])]
            for target in sorted(targets, key=lambda target: target["name"])
            if target["type"] == "executable" and target["defined_in"] == str(ROOT / "examples/meson.build")}


def write_project() -> None:
    lines = ["project('examples', 'c', 'cpp', default_options: ['c_std=c11'])"]
    for name, sources in EXAMPLES.items():
        paths = [os.path.relpath(path, SITE / "project") for path in sources]
        package = "hge-compat" if paths[0].endswith(".cpp") else "hge"
        lines.append(f"executable('{name}', {paths}, dependencies: dependency('{package}'))")
    (SITE / "project").mkdir(parents=True, exist_ok=True)
    (SITE / "project/meson.build").write_text("\n".join(lines) + "\n")


@functools.cache
def bundle(name: str) -> str:
    """Gives what went wrong, or nothing."""
    fonts = [subprocess.check_output(["fc-match", "--format=%{file}", family], text=True) for family in FONTS.get(name, [])]
    print(f"Building {name}", flush=True)
    done = subprocess.run([BUILD / "tools/hge", "bundle", SITE / "project", "--for", "web", "--program", name, "--force",
                           "--output", SITE, ROOT / "resources", ROOT / "resources/ball.png", *fonts],
                          capture_output=True, text=True, check=False)
    return done.stderr if done.returncode else ""


def page(name: str) -> str:
    links = "".join(f'<a href="/{other}"{" aria-current=page" * (other == name)}>{other}</a>' for other in EXAMPLES)
    sources = "".join(f"<h2>{html.escape(str(path.resolve().relative_to(ROOT)))}</h2><pre>{html.escape(path.read_text())}</pre>"
                      for path in EXAMPLES[name])
    return (f'{STYLE}<title>{name} - hge</title><nav>{links}</nav>'
            f'<iframe src="/build/{name}" allow="fullscreen; gamepad"></iframe><main>{sources}</main>')


class Handler(http.server.SimpleHTTPRequestHandler):
    building = threading.Lock()

    def answer(self, text: str) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(text.encode())

    def do_GET(self) -> None:
        folder, _, name = self.path.partition("?")[0].rpartition("/")
        if not folder and (name or FIRST) in EXAMPLES:
            self.answer(page(name or FIRST))
        elif folder == "/build" and name in EXAMPLES:
            self.answer(f"{STYLE}<p>Building {name}...<script>onload = () => location.replace('/{name}-web/')</script>")
        else:
            example = folder[1:].removesuffix("-web")
            if example not in EXAMPLES:
                return self.send_error(404)
            with self.building:
                failure = bundle(example)
            return self.answer(f"{STYLE}<pre>{html.escape(failure)}</pre>") if failure else super().do_GET()

    def log_message(self, *_: object) -> None:
        pass


EXAMPLES = list_examples()
FIRST = sys.argv[2] if len(sys.argv) > 2 else "quest"
if FIRST not in EXAMPLES:
    sys.exit(f"There is no example '{FIRST}'. These are: {' '.join(EXAMPLES)}")
write_project()
serve = functools.partial(Handler, directory=str(SITE))
try:
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 8000), serve)
except OSError:  # the port is taken
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), serve)
print(f"Open http://localhost:{server.server_port}/{FIRST} (Ctrl+C stops the server)", flush=True)
try:
    server.serve_forever()
except KeyboardInterrupt:
    pass
