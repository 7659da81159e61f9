"""Finds, builds or installs each program, when a suite first needs it."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from . import process, sudoku_program
from .data import digest
from .options import Options
from .paths import BENCH, OUTPUT, PROJECT

INGRID_VERSION = "2.0.0"
BLACKSQUARE_VERSION = "0.10.0"
NONOGRID_VERSION = "0.7.3"
ORTOOLS_VERSION = "9.15.6755"
GENERATOR_VERSION = "5.0.0"
CROSSGRAIN = "Crossgrain"
RELEASE = "Release 0.1.0"
RELEASE_COMMIT = "9a31157"
# The most that our time may be, over the release's.
RELEASE_ALLOWANCE = 1.03


@dataclass(frozen=True)
class Tool:
    """A program. If it is missing it has no path, and `version` says why."""

    name: str
    path: Path | None
    version: str

    @property
    def ours(self) -> bool:
        """Whether it is Crossgrain."""
        return self.name == CROSSGRAIN

    @property
    def binary(self) -> Path:
        """The path of a program that is not missing."""
        assert self.path, f"{self.name} is missing"
        return self.path


class Tools:
    """Every program that the suites run."""

    def __init__(self, options: Options, scratch: Path) -> None:
        self._options = options
        self._scratch = scratch

    @cached_property
    def crossgrain(self) -> Tool:
        """A copy of the binary, so that a rebuild during the run changes nothing."""
        if self._options.peers_only:
            return Tool(CROSSGRAIN, None, "not run")
        source = self._options.crossgrain or _build("crossgrain", PROJECT)
        if not source:
            sys.exit("Crossgrain did not build")
        path = Path(shutil.copy(source, self._scratch / "crossgrain"))
        origin = "a ready binary"
        if not self._options.crossgrain:
            commit = _output(["git", "describe", "--always", "--dirty"]) or "no commit"
            origin = f"{commit}, {_output(['rustc', '--version'])}"
        return Tool(CROSSGRAIN, path, f"{_version(path)}, {origin}")

    @cached_property
    def ingrid(self) -> Tool:
        """The crate's own command."""
        if os.environ.get("INGRID_BIN"):
            return _ready("ingrid_core", "INGRID_BIN")
        return _from_crates_io("ingrid_core", INGRID_VERSION)

    @cached_property
    def blacksquare(self) -> Tool:
        """The Python that has the package."""
        return _from_pypi("blacksquare", "blacksquare", BLACKSQUARE_VERSION)

    @cached_property
    def word_search_generator(self) -> Tool:
        """The Python that has the package."""
        return _from_pypi("word-search-generator", "word-search-generator", GENERATOR_VERSION)

    @cached_property
    def aho_corasick(self) -> Tool:
        """Our plain use of the crate."""
        crate = BENCH / "aho-scan"
        path = _build("aho-scan", crate, "--target-dir", OUTPUT / "aho-scan")
        if not path:
            return Tool("aho-corasick", None, "missing: cargo could not build aho-scan")
        packages = tomllib.loads((crate / "Cargo.lock").read_text())["package"]
        version = next(package["version"] for package in packages if package["name"] == "aho-corasick")
        return Tool("aho-corasick", path, f"{version} (sha256 {digest(path)})")

    @cached_property
    def cp_sat(self) -> Tool:
        """The Python that has OR-Tools."""
        return _from_pypi("CP-SAT", "ortools", ORTOOLS_VERSION)

    @cached_property
    def nonogrid(self) -> Tool:
        """The crate's own command, with its default features."""
        return _from_crates_io("nonogrid", NONOGRID_VERSION)

    @cached_property
    def nonogrid_sat(self) -> Tool:
        """The same with its SAT back end, which is quicker on puzzles that need search."""
        return replace(_from_crates_io("nonogrid", NONOGRID_VERSION, "sat"), name="nonogrid with SAT")

    @cached_property
    def sudoku(self) -> Tool:
        """A program around the crate."""
        sudoku_program.write(folder := OUTPUT / sudoku_program.NAME)
        if not (path := _build(sudoku_program.NAME, folder, "--target-dir", folder / "target")):
            return Tool("sudoku crate", None, "missing: cargo could not build it")
        return Tool("sudoku crate", path, f"{sudoku_program.VERSION} (sha256 {digest(path)})")

    @cached_property
    def cspuz(self) -> Tool:
        """Only ever a ready binary."""
        return _ready("cspuz_core", "CSPUZ_BIN")

    @cached_property
    def orca(self) -> Tool:
        """Only ever a ready binary."""
        return _ready("Orca", "ORCA_BIN")

    @cached_property
    def solo(self) -> Tool:
        """The sudoku of Simon Tatham's collection, under Debian's name for it."""
        return _installed("Solo", "sgt-solo")

    @cached_property
    def qqwing(self) -> Tool:
        """Its own command."""
        return _installed("QQWing", "qqwing")

    @cached_property
    def release(self) -> Tool:
        """Our own last release, built from the repository's history."""
        if os.environ.get("RELEASE_BIN"):
            return _ready(RELEASE, "RELEASE_BIN")
        folder = OUTPUT / f"release-{RELEASE_COMMIT}"
        if not folder.exists():
            archive = self._scratch / "release.tar"
            if _output(["git", "archive", "--output", archive, RELEASE_COMMIT]) is None:
                return Tool(RELEASE, None, f"missing: the repository lacks commit {RELEASE_COMMIT}")
            # Renamed once it is whole, so that an interrupted run leaves no part of a tree.
            shutil.unpack_archive(archive, unpacked := folder.with_suffix(".part"))
            unpacked.rename(folder)
        if not (path := _build("crossgrain", folder, "--locked", "--target-dir", folder / "target")):
            return Tool(RELEASE, None, "missing: cargo could not build it")
        return Tool(RELEASE, path, f"{_version(path)}, {RELEASE_COMMIT}")


def _from_crates_io(name: str, version: str, *features: str) -> Tool:
    root = OUTPUT / "-".join([name, version, *features])
    path = root / "bin" / name
    if not path.exists():
        _output(["cargo", "install", name, "--version", version, "--features", ",".join(features), "--root", root])
    if not path.exists():
        return Tool(name, None, "missing: cargo could not install it")
    return Tool(name, path, _version(path))


def _from_pypi(name: str, package: str, version: str) -> Tool:
    if _output([sys.executable, "-m", "pip", "install", "-q", f"{package}=={version}"]) is None:
        return Tool(name, None, "missing: pip could not install it")
    return Tool(name, Path(sys.executable), version)


def _ready(name: str, variable: str) -> Tool:
    if not os.environ.get(variable):
        return Tool(name, None, f"missing: {variable} is not set")
    path = Path(os.environ[variable]).resolve()
    if not path.is_file() or not os.access(path, os.X_OK):
        return Tool(name, None, f"missing: {variable} does not name a program")
    return Tool(name, path, _version(path))


def _installed(name: str, command: str) -> Tool:
    if not (found := shutil.which(command) or shutil.which(command, path="/usr/games")):
        return Tool(name, None, f"missing: {command} is not on PATH or in /usr/games")
    return Tool(name, Path(found), _version(Path(found)))


def _version(path: Path) -> str:
    done = process.run([path, "--version"], limit=10)
    version = done.out.strip().rpartition(" ")[2].rstrip(")") if done.status == 0 else "no version"
    return f"{version} (sha256 {digest(path)})"


def _build(binary: str, folder: Path, *flags: str | Path) -> Path | None:
    command = ["cargo", "build", "--release", "--message-format=json-render-diagnostics", "--bin", binary]
    for line in (_output([*command, *flags], folder) or "").splitlines():
        if path := json.loads(line).get("executable"):
            return Path(path)
    return None


def _output(command: process.Command, folder: Path = PROJECT) -> str | None:
    """What a set-up command prints, or None if it fails. Builds are default ones, whatever RUSTFLAGS says."""
    env = {name: value for name, value in os.environ.items() if not name.endswith("RUSTFLAGS")}
    try:
        return subprocess.check_output(command, cwd=folder, env=env, text=True, timeout=1800).strip()
    except (OSError, subprocess.SubprocessError) as error:
        print(error, file=sys.stderr)
        return None
