"""Downloads the files in sources.txt, checks them, and unpacks them."""
import dataclasses
import hashlib
import os
import pathlib
import re
import shutil
import subprocess
import urllib.request

HERE = pathlib.Path(__file__).resolve().parent


class KitError(Exception):
    """A failure whose message is all that the user needs."""


@dataclasses.dataclass(frozen=True)
class Source:
    sha256: str
    place: str  # in a Debian mirror's pool

    @property
    def file_name(self) -> str:
        return self.place.rpartition("/")[2]

    @property
    def version(self) -> str:
        return re.findall(r"(?:_|really)(\d+(?:\.\d+)+)", self.file_name)[-1]


SOURCES = {name: Source(sha256, place)
           for name, sha256, place in (line.split() for line in (HERE / "sources.txt").read_text().splitlines()
                                       if not line.startswith("#"))}


def mirrors() -> list[str]:
    chosen = os.environ.get("HGE_KIT_MIRROR", "").split()
    if chosen or not shutil.which("apt-get"):
        return chosen
    listed = subprocess.run(["apt-get", "indextargets", "--format", "$(REPO_URI)", "Origin: Debian"],
                            capture_output=True, text=True, check=False).stdout.split()
    return sorted(set(listed), key=len)


def download(name: str, folder: pathlib.Path) -> pathlib.Path:
    source = SOURCES[name]
    file = folder / source.file_name
    if file.exists() and hashlib.sha256(file.read_bytes()).hexdigest() == source.sha256:
        return file
    causes = []
    for mirror in mirrors():
        address = f"{mirror.rstrip('/')}/pool/{source.place}"
        try:
            with urllib.request.urlopen(address, timeout=120) as answer:
                content = answer.read()
        except OSError as failure:
            causes.append(f"  {address}: {failure}\n")
            continue
        if hashlib.sha256(content).hexdigest() == source.sha256:
            folder.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
            return file
        causes.append(f"  {address}: its checksum is not the one in sources.txt\n")
    raise KitError(f"cannot download {source.file_name}.\n{''.join(causes)}"
                   f"Set HGE_KIT_MIRROR to a Debian mirror that has it, or put the file in {folder}")


def unpack(file: pathlib.Path, folder: pathlib.Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if file.suffix == ".deb":
        data = subprocess.run(["ar", "p", file, "data.tar.xz"], capture_output=True, check=True).stdout
        subprocess.run(["tar", "-xJ", "-C", folder], input=data, check=True)
    else:
        subprocess.run(["tar", "-xf", file, "-C", folder, "--strip-components=1"], check=True)
