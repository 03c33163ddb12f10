"""A headless Chromium, driven through its DevTools pipe, and a web server on this machine for it."""
import base64
import functools
import http.server
import json
import os
import pathlib
import select
import subprocess
import threading

from harness import Picture, wait_for

KEYS = {"Enter": (13, "\r"), "Escape": (27, ""), "Backspace": (8, ""), "ArrowLeft": (37, ""), "ArrowUp": (38, ""),
        "ArrowRight": (39, ""), "ArrowDown": (40, "")}
ALT, CTRL = 1, 2


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def serve(folder):
    """With no special headers. Gives the port."""
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=str(folder)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server.server_port


class Chromium:
    def __init__(self, *options):
        commands, self.writer = os.pipe()
        self.reader, answers = os.pipe()
        self.process = subprocess.Popen(
            ["bash", "-c", f'exec chromium "$@" 3<&{commands} 4>&{answers}', "chromium", "--headless",
             "--remote-debugging-pipe", "--user-data-dir=profile", "--no-first-run", "--disable-quic", "--disable-sync",
             "--disable-background-networking", "--disable-component-update", "--enable-unsafe-swiftshader",
             "--use-angle=swiftshader", "--autoplay-policy=document-user-activation-required",
             *["--no-sandbox"] * (os.geteuid() == 0), *options],
            pass_fds=[commands, answers], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        os.close(commands)
        os.close(answers)
        self.unread, self.count, self.session, self.console = b"", 0, None, []
        self.dialog_answers = []  # for the browser's own boxes, in turn
        self.tab = self.send("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.send("Target.attachToTarget", targetId=self.tab, flatten=True)["sessionId"]
        self.send("Runtime.enable")
        self.send("Page.enable")
        self.resize(800, 600)

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if failure:
            print("\n".join(f"# {line}" for line in self.console[-20:]))
        self.session = None
        self.send("Browser.close")
        self.process.wait()
        os.close(self.reader)
        os.close(self.writer)

    def write(self, command):
        os.write(self.writer, json.dumps(command | ({"sessionId": self.session} if self.session else {})).encode() + b"\0")

    def send(self, method, **parameters):
        self.count += 1
        self.write({"id": self.count, "method": method, "params": parameters})
        while True:
            while b"\0" not in self.unread:
                assert select.select([self.reader], [], [], 300)[0], f"no answer to {method}"
                piece = os.read(self.reader, 1 << 20)
                assert piece, "Chromium has ended"
                self.unread += piece
            text, self.unread = self.unread.split(b"\0", 1)
            message = json.loads(text)
            if message.get("method") == "Runtime.consoleAPICalled":
                self.console.append(" ".join(str(part.get("value", "")) for part in message["params"]["args"]))
            elif message.get("method") == "Runtime.exceptionThrown":
                self.console.append(f"exception: {message['params']['exceptionDetails']}")
            elif message.get("method") == "Page.javascriptDialogOpening" and self.dialog_answers:
                self.console.append(f"dialog: {message['params']['message']}")
                self.write({"id": 0, "method": "Page.handleJavaScriptDialog", "params": {"accept": self.dialog_answers.pop(0)}})
            elif message.get("id") == self.count:
                assert "error" not in message, message
                return message["result"]

    def ask(self, expression):
        answer = self.send("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def before_load(self, script):
        self.send("Page.addScriptToEvaluateOnNewDocument", source=script)

    def open(self, address, state="running"):
        self.ask("window.hge = null")
        self.console.clear()
        self.send("Page.navigate", url=address)
        wait_for(lambda: self.ask("window.hge !== null && document.readyState == 'complete'"), "the page")
        if state:
            wait_for(lambda: self.ask("window.hge?.state") not in (None, "loading"), "the game to start")
            assert self.ask("hge.state") == state, self.ask("document.body.innerText")

    def hear(self, text):
        """Waits for a line in the console, and forgets it and those before it."""
        def find():
            self.ask("0")
            return next(((index, line) for index, line in enumerate(self.console) if text in line), None)
        index, line = wait_for(find, f"{text!r} in the console")
        del self.console[:index + 1]
        return line

    def pass_frames(self, count):
        self.ask(f"(async () => {{ for (let i = 0; i < {count}; i++) await new Promise(requestAnimationFrame); }})()")

    def resize(self, width, height, density=1, mobile=False):
        self.send("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=density, mobile=mobile)

    def key_event(self, kind, key, modifiers=0, **more):
        code, text = KEYS[key] if key in KEYS else (ord(key.upper()), key)
        place = key if key in KEYS else ("Digit" if key.isdigit() else "Key") + key.upper()
        self.send("Input.dispatchKeyEvent", type=kind, key=key, code=place,
                  windowsVirtualKeyCode=code, text="" if modifiers or kind == "keyUp" else text, modifiers=modifiers, **more)

    def press(self, key, modifiers=0, frames=2, **more):
        self.key_event("keyDown", key, modifiers, **more)
        self.pass_frames(frames)
        self.key_event("keyUp", key, modifiers)
        self.pass_frames(2)

    def click(self, x, y):
        for kind in "mouseMoved", "mousePressed", "mouseReleased":
            self.send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left" if kind != "mouseMoved" else "none",
                      clickCount=1)
            self.pass_frames(2)

    def touch(self, kind, *points):
        self.send("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x, "y": y, "id": id} for id, x, y in points])
        self.pass_frames(2)

    def look(self, path="page.png"):
        pathlib.Path(path).write_bytes(base64.b64decode(self.send("Page.captureScreenshot")["data"]))
        return Picture(path)
