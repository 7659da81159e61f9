"""Where things are."""

from pathlib import Path

BENCH = Path(__file__).resolve().parent.parent
PROJECT = BENCH.parent
SCRIPTS = BENCH / "harness" / "scripts"
OUTPUT = PROJECT / "target" / "bench"
