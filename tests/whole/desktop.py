"""A virtual display of a test's own, with real windows, keys and mouse."""
import os
import pathlib
import subprocess

from harness import Picture, environment, run, wait_for


class Desktop:
    def __init__(self, window_manager=False, size="1400x900"):
        self.processes = []
        reader, writer = os.pipe()
        self.processes.append(subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"],
            pass_fds=[writer], stderr=subprocess.DEVNULL))
        os.close(writer)
        with os.fdopen(reader) as numbers:
            self.display = ":" + numbers.readline().strip()
        if window_manager:
            self.start("openbox", "--startup", "touch managed", log="openbox.log", HOME=os.getcwd())
            wait_for(pathlib.Path("managed").exists, "the window manager")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in reversed(self.processes):
            process.terminate()
            process.wait()

    def start(self, *command, log="game.log", **variables):
        # Without a run-time folder, the Wayland library complains in the log when SDL tries it.
        variables = {"XDG_RUNTIME_DIR": os.getcwd(), **variables, "DISPLAY": self.display, "SDL_AUDIODRIVER": "dummy"}
        with open(log, "w", encoding="utf-8") as output:
            self.processes.append(subprocess.Popen(command, env=environment(**variables),
                                                   stdout=output, stderr=output))
        return self.processes[-1]

    def run(self, *command):
        return run(*command, DISPLAY=self.display, LC_ALL="C.UTF-8").stdout.strip()

    def do(self, *arguments):
        return self.run("xdotool", *arguments)

    def window(self, title):
        return self.do("search", "--sync", "--onlyvisible", "--name", f"^{title}$").split()[0]

    def look_at(self, window):
        self.run("xwd", "-id", window, "-nobdrs", "-out", "window.xwd")
        return Picture("window.xwd")


def wait_for_text(path, text):
    file = pathlib.Path(path)
    try:
        wait_for(lambda: file.exists() and text in file.read_text(encoding="utf-8"), f"{text!r} in {path}")
    except AssertionError as failure:
        raise AssertionError(f"{failure}, which ends:\n{file.read_text(encoding='utf-8')[-1500:]}") from None
