"""Runs the chosen suites and writes the report."""

import importlib
import signal
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from . import report
from .options import Options
from .paths import OUTPUT
from .session import Session
from .store import Store


def run(options: Options) -> int:
    """Return the exit status: 1 if Crossgrain failed or was wrong, 2 if a file was, 130 if interrupted."""
    # Unwind on SIGTERM too, so that the running solver is ended with us.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    (OUTPUT / "runs").mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=f"{datetime.now(UTC):%Y%m%d-%H%M%S}-", dir=OUTPUT / "runs"))
    sections: list[report.Section] = []
    status = 0
    with tempfile.TemporaryDirectory() as scratch:
        session = Session(options, folder, Path(scratch), Store(OUTPUT / "peers.json"))
        try:
            for name in options.suite:
                suite = importlib.import_module(f".suites.{name.replace('-', '_')}", __package__)
                sections.append(suite.run(session))
                (folder / "report.md").write_text(report.render(session, sections))
        except KeyboardInterrupt:
            print("Interrupted.", file=sys.stderr)
            status = 130
        except OSError as error:
            print(error, file=sys.stderr)
            status = 2
    if sections:
        print(report.render(session, sections), end="")
    print(f"The report, plots and raw results are in {folder}", file=sys.stderr)
    return status or int(session.crossgrain_failed)
