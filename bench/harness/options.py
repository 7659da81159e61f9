"""The command line."""

import argparse
from dataclasses import dataclass, field
from pathlib import Path

# Each is a module of `suites`, with `_` for `-`.
SUITES = ["every-fill", "one-fill", "decided", "classic", "word-search", "memory", "good-fills", "working"]
SUITES += ["theme-dense"]
SUITES += ["logic-puzzles", "nonograms", "pencil-puzzles"]
SUITES += ["make-word-search"]
SUITES += ["make-sudoku", "make-pencil", "grades", "hints", "made-puzzles", "books"]
SUITES += ["editors", "design"]
SUITES += ["required", "guesses"]
SUITES += ["shares"]
SUITES += ["prompt"]
SUITES += ["release"]

# Name: default seconds, meaning. Each becomes the option `--NAME-limit`.
LIMITS = {
    "count": (90.0, "each count of every fill"),
    "fill": (10.0, "each grid of one-fill, and each short run of memory"),
    "decide": (10.0, "each grid of decided"),
    "stubborn": (60.0, "the second try at each grid that decided leaves"),
    "rival": (3.0, "--order overlap, and the peers and AVX2 on each grid of one-fill and decided"),
    "classic": (60.0, "each classic instance"),
    "scan": (120.0, "each word search"),
    "prove": (60.0, "each file of logic-puzzles, and the webpbn nonograms"),
    "pencil": (10.0, "each puzzle of pencil-puzzles, and the dom nonograms"),
    "hide": (2.0, "each word search that is made"),
    "make": (10.0, "each logic puzzle that is made, graded, hinted at or checked"),
    "book": (120.0, "each book"),
    "record": (60.0, "each try at a record, in good-fills and theme-dense"),
    "memory": (600.0, "the long search of memory"),
}


@dataclass
class Options(argparse.Namespace):
    """What the user asked for."""

    data: Path = Path()
    suite: list[str] = field(default_factory=list)
    crossgrain: Path | None = None
    peers_only: bool = False
    reuse_peers: bool = False
    sample: int | None = None
    repeats: int = 5

    def limit(self, name: str) -> float:
        """The seconds given to `--NAME-limit`."""
        return float(getattr(self, f"{name}_limit"))

    def departures(self) -> list[str]:
        """The options that make this other than the standard benchmark."""
        changed = [name for name, (default, _) in LIMITS.items() if self.limit(name) != default]
        sample = [f"--sample {self.sample}"] if self.sample else []
        return sample + [f"--{name}-limit {self.limit(name):g}" for name in changed]


def parse() -> Options:
    """Read the process's arguments, or exit with a usage message."""
    parser = argparse.ArgumentParser(prog="bench/run", description="Run Crossgrain beside its peers.")
    add = parser.add_argument
    add("data", type=Path, metavar="DATA_FOLDER", help="holds grids/, wordlists/ and classic-results.csv")
    add("--suite", action="extend", nargs="+", choices=SUITES, metavar="NAME", help=f"any of: {', '.join(SUITES)}")
    add("--crossgrain", type=Path, metavar="PATH", help="measure this binary instead of building one")
    add("--peers-only", action="store_true", help="run only the peers, and store their results")
    add("--reuse-peers", action="store_true", help="use the peers' stored results where there are any")
    add("--sample", type=count, metavar="N", help="take N evenly spread inputs from each suite")
    add("--repeats", type=count, metavar="N", help="runs of each search that takes under a second (default: 5)")
    for name, (default, meaning) in LIMITS.items():
        add(f"--{name}-limit", type=seconds, default=default, metavar="S", help=f"{meaning} (default: {default:g})")
    options = parser.parse_args(namespace=Options())
    if not (options.data / "grids").is_dir() or not (options.data / "wordlists").is_dir():
        parser.error(f"{options.data} lacks grids/ or wordlists/")
    if options.crossgrain and not options.crossgrain.is_file():
        parser.error(f"{options.crossgrain} is not a file")
    options.data = options.data.resolve()
    options.suite = list(dict.fromkeys(options.suite or SUITES))
    return options


def count(text: str) -> int:
    """A whole number above zero."""
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def seconds(text: str) -> float:
    """A finite time above zero."""
    if not 0 < float(text) < float("inf"):
        raise ValueError(text)
    return float(text)
