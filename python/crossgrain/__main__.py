"""The `crossgrain` command."""

import signal
import sys

from . import _native


def main() -> int:
    """Do what the process's arguments ask, and return the exit status."""
    # Python's handler would wait for the command to return. The command sets its own once it has its input.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.command(["crossgrain", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
