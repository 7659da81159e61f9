"""How soon each verb exits after Ctrl-C or its time limit."""

import json
import random
import signal
import subprocess
import tempfile
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

from .. import process
from ..report import Section, Target, table
from ..session import Session
from ..solvers.crossgrain import STOPPED

ALLOWED = 0.1
# Seconds from the start to the signal, which so meets loading as well as searching; and the time limits.
MOMENTS = [0.03, 0.3, 1.0]
PATIENCE = 10.0
SEED = 1


@dataclass(frozen=True)
class Case:
    """A command that takes long. One that does not search has no time limit."""

    name: str
    arguments: process.Command
    searches: bool = True


def run(session: Session) -> Section:
    """Stop each case at each moment, on two threads, and report the slowest."""
    rows, by_signal, by_limit = [], [], []
    for case in session.sample(_cases(session)) if session.tools.crossgrain.path else []:
        command = [session.tools.crossgrain.binary, *case.arguments, "--json", "--quiet"]
        command += ["--threads", "2"] if case.searches else []
        try:
            signalled = [delay for moment in MOMENTS if (delay := _after_signal(command, moment)) is not None]
            limits = MOMENTS if case.searches else []
            limited = [delay for limit in limits if (delay := _after_limit(command, limit)) is not None]
        except ChildProcessError as error:
            session.problems.append(f"prompt, {case.name}: {error}")
            session.crossgrain_failed = True
            continue
        rows.append([case.name, _slowest(signalled), len(signalled), _slowest(limited), len(limited)])
        by_signal += signalled
        by_limit += limited
    targets = [
        Target(work, f"{ALLOWED * 1000:.0f} ms", _slowest(delays), max(delays) <= ALLOWED if delays else None)
        for work, delays in [("Exit after Ctrl-C", by_signal), ("Exit after a time limit", by_limit)]
    ]
    note = (
        f"The slowest of runs stopped at {', '.join(map(str, MOMENTS))} s; a run that ends sooner does not count. "
        "The time after a limit is the whole process, less the limit and `load_seconds`."
    )
    header = ["Work", "After Ctrl-C", "Runs", "After the limit", "Runs"]
    return Section("Stopping", targets, [note, table(header, rows)])


def _after_signal(command: process.Command, moment: float) -> float | None:
    env = process.clean_environment()
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        time.sleep(moment)
        start = time.perf_counter()
        is_running = child.poll() is None
        child.send_signal(signal.SIGINT)
        _wait(child)
        return time.perf_counter() - start if is_running else None


def _after_limit(command: process.Command, limit: float) -> float | None:
    line, env = [*command, "--time-limit", str(limit)], process.clean_environment()
    with tempfile.TemporaryFile() as out:
        start = time.perf_counter()
        with subprocess.Popen(line, env=env, stdout=out, stderr=subprocess.DEVNULL) as child:
            _wait(child)
        seconds = time.perf_counter() - start
        out.seek(max(0, out.seek(0, 2) - 1000))
        summary = json.loads(out.read().splitlines()[-1])
    delay = seconds - float(summary["load_seconds"]) - limit
    return delay if summary["status"] == "stopped" or delay > 0 else None


def _wait(child: subprocess.Popen[bytes]) -> None:
    # `wait(timeout)` polls, which would blur times of a few milliseconds.
    timer = threading.Timer(PATIENCE, child.kill)
    timer.start()
    status = child.wait()
    timer.cancel()
    if status not in (0, 1, STOPPED):
        raise ChildProcessError(f"exit status {status}")


def _slowest(delays: list[float]) -> str:
    return f"{max(delays) * 1000:.0f} ms" if delays else "-"


def _cases(session: Session) -> list[Case]:
    data, rng = session.data, random.Random(SEED)

    def write(name: str, lines: list[str]) -> Path:
        path = data.scratch / f"prompt-{name}"
        path.write_text("\n".join(lines) + "\n")
        return path

    def letters(count: int) -> str:
        return "".join(rng.choices(ascii_uppercase, k=count))

    words: list[str | Path] = ["--words", data.spread.path]
    hard = write("hard", ["." * 9] * 9)
    easy = write("easy", [".......", ".#.#.#."] * 3 + ["......."])
    typed = write("typed", ["STRANGERS", *["." * 9] * 8])
    huge = write("huge", [letters(12) for _ in range(1_000_000)])
    large = write("large", [letters(2000) for _ in range(2000)])
    ordinary = [word for word in data.spread.scores if word.isalpha() and 4 <= len(word) <= 8]
    roster = write("roster", rng.sample(ordinary, 150))
    sudokus = (data.folder / "sudoku" / "hardest-1905-11plus.txt").resolve()
    share = write("share", [json.dumps({"type": "solution", "grid": [letters(7)] * 7})] * 1_000_000)
    summary = {"type": "summary", "part": "1/1", "complete": True, "fingerprint": "0", "count": 1_000_000}
    with share.open("a") as file:
        print(
            json.dumps(summary | dict.fromkeys(["nodes", "failures", "load_seconds", "search_seconds"], 0)), file=file
        )
    return [
        Case("solve", ["crossword", "solve", hard, *words]),
        Case("solve --all", ["crossword", "solve", easy, *words, "--all"]),
        Case("solve --best", ["crossword", "solve", write("five", ["." * 5] * 5), *words, "--best"]),
        Case("solve --exclude, typed", ["crossword", "solve", typed, *words, "--exclude", "STRANGERS"]),
        Case("solve, a million words", ["crossword", "solve", hard, *words, "--words", huge]),
        Case("count", ["crossword", "count", easy, *words]),
        Case("count --part", ["crossword", "count", hard, *words, "--part", "7/1000"]),
        Case("candidates", ["crossword", "candidates", hard, *words, "--slot", "1A"]),
        Case("candidates --limit", ["crossword", "candidates", hard, *words, "--slot", "1A", "--limit", "20"]),
        Case("explain", ["crossword", "explain", hard, *words]),
        Case("crossword make", ["crossword", "make", roster, "--size", "28x28"]),
        Case("crossword design", ["crossword", "design", *words, "--size", "21", "--best"]),
        Case("wordsearch make", ["wordsearch", "make", roster, "--size", "26x26"]),
        Case("wordsearch count, 2,000x2,000", ["wordsearch", "count", large, *words]),
        Case("batch solve", ["sudoku", "solve", sudokus]),
        Case("batch count", ["sudoku", "count", write("empty", ["." * 81] * 100)]),
        Case("words", ["crossword", "words", "*", "--words", huge], searches=False),
        Case("merge", ["merge", share], searches=False),
    ]
