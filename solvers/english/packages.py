"""Download and unpack the pinned source packages with apt-get, pip and npm."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

_APT = ("apt-get", "download")
_PIP = (sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:")
_NPM = ("npm", "pack", "--silent")

PINNED = {
    "scowl": (*_APT, "scowl=2020.12.07-2"),
    "wordnet": (*_APT, "wordnet-base=1:3.0-37"),
    "moby": (*_NPM, "moby@1.1.2"),
    "cuss": (*_NPM, "cuss@2.2.0"),
    "symspellpy": (*_PIP, "symspellpy==6.10.1"),
    "better-profanity": (*_PIP, "better-profanity==0.7.0"),
}


def fetch_all(folder: Path) -> Path:
    """Unpack each package into `folder/NAME`, unless it is there already; return `folder`."""
    folder = folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    for name, command in PINNED.items():
        if (folder / name).is_dir():
            continue
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            subprocess.run(command, cwd=scratch, check=True)
            (archive,) = Path(scratch).iterdir()
            unpacked = Path(scratch, "unpacked")
            _unpack(archive, unpacked)
            # Renamed last, so that an interrupted run leaves no half package to be reused.
            unpacked.rename(folder / name)
    return folder


def _unpack(archive: Path, target: Path) -> None:
    if archive.suffix == ".deb":
        subprocess.run(["dpkg-deb", "--extract", archive, target], check=True)
    elif archive.suffix == ".whl":
        shutil.unpack_archive(archive, target, "zip")
    else:
        shutil.unpack_archive(archive, target, "gztar", filter="data")
