"""Usage: watch_memory.py HALFWAY LIMIT COMMAND...

Runs the command, and adds a line of JSON about its memory to standard error. A child's recorded peak starts at its
parent's, so the large harness cannot measure this itself. This script's own 10 MB or so is the least it can report.
"""

import json
import os
import signal
import sys
import time


def peak_so_far(pid: int) -> float | None:
    """Megabytes, on Linux."""
    try:
        with open(f"/proc/{pid}/status") as status:
            return next(int(line.split()[1]) * 1024 / 1e6 for line in status if line.startswith("VmHWM"))
    except (OSError, StopIteration):
        return None


def main(halfway: float, limit: float, command: list[str]) -> None:
    """Poll the command until it ends, killing it at the limit."""
    memory: dict[str, float] = {}
    timed_out = False
    start = time.monotonic()
    pid = os.posix_spawn(command[0], command, os.environ)
    while not (ended := os.wait4(pid, os.WNOHANG))[0]:
        elapsed = time.monotonic() - start
        if elapsed > halfway and not memory and (peak := peak_so_far(pid)):
            memory["halfway_mb"] = peak
        if elapsed > limit:
            timed_out = True
            os.kill(pid, signal.SIGKILL)
        time.sleep(0.02)
    memory["peak_mb"] = ended[2].ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    seen = {"status": os.waitstatus_to_exitcode(ended[1]), "timed_out": timed_out, "memory": memory}
    print(f"\n{json.dumps(seen)}", file=sys.stderr)


if __name__ == "__main__":
    main(float(sys.argv[1]), float(sys.argv[2]), sys.argv[3:])
