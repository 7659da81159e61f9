"""Runs a program under a time limit."""

import contextlib
import os
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]

# Time on top of a search's limit for starting and loading, after which the process is killed.
LOADING_ALLOWANCE = 3.0


@dataclass(frozen=True)
class Finished:
    """What a process left behind."""

    status: int
    out: str
    err: str
    seconds: float
    timed_out: bool
    stamps: dict[str, float]

    def failure(self) -> str:
        """A line that says how it went wrong."""
        last = (self.err.strip() or self.out.strip()).rpartition("\n")[2]
        return f"killed after {self.seconds:.0f} s" if self.timed_out else f"exit status {self.status}: {last[:200]}"


def clean_environment() -> dict[str, str]:
    """No variable but `PATH` and the back end, which the report names, so that no stray setting counts."""
    return {name: os.environ[name] for name in ("PATH", "CROSSGRAIN_SIMD") if name in os.environ}


def run(command: Command, limit: float, env: Mapping[str, str] | None = None, stamp: Sequence[str] = ()) -> Finished:
    """Run in an empty temporary folder, with a clean environment and `env`.

    With `stamp`, errors join the output, and the first line to start with each of those prefixes is timed.
    """
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as errors:
        expired = threading.Event()
        start = time.perf_counter()
        child = subprocess.Popen(
            command,
            cwd=folder,
            env={**clean_environment(), **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT if stamp else errors,
            start_new_session=True,
        )

        def kill() -> None:
            if child.returncode is None:
                expired.set()
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(child.pid, signal.SIGKILL)

        # `wait(timeout)` polls, which would blur times of a few milliseconds.
        timer = threading.Timer(limit, kill)
        stamps: dict[str, float] = {}
        out = bytearray()
        with child:
            assert child.stdout
            try:
                timer.start()
                while len(stamps) < len(stamp) and (line := child.stdout.readline()):
                    out += line
                    for prefix in stamp:
                        if line.startswith(prefix.encode()):
                            stamps.setdefault(prefix, time.perf_counter() - start)
                out += child.stdout.read()
                status = child.wait()
                seconds = time.perf_counter() - start
            finally:
                timer.cancel()
                kill()
        errors.seek(0)
        err = errors.read().decode(errors="replace")
        return Finished(status, out.decode(errors="replace"), err, seconds, expired.is_set(), stamps)
