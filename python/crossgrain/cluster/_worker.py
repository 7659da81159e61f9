"""What runs on the workers."""

import pickle
import threading
import time

from distributed import Reschedule, WorkerPlugin, get_worker

from .. import _native
from .._errors import Error, Stopped
from .._kinds import encode
from .._puzzle import Puzzle
from .._run import Search
from ._journal import Share


class Parcel(WorkerPlugin):  # type: ignore[misc]
    """A puzzle with its lists. The scheduler gives it once to each worker, also to one that joins later."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.fingerprint = puzzle.fingerprint()
        self.name = f"crossgrain-{self.fingerprint}"
        # Bytes, so that the lists are indexed by the first share and not on the worker's event loop.
        self._packed = pickle.dumps((puzzle.kind, puzzle._input.content(), puzzle._portable_settings()))

    def setup(self, worker: object) -> None:
        self._lock = threading.Lock()
        self._puzzle: _native.Puzzle | None = None
        self.withdrawn = threading.Event()

    def teardown(self, worker: object) -> None:
        """Dask cannot end a task that is running, but this does."""
        self.withdrawn.set()

    def unpack(self) -> _native.Puzzle:
        """The puzzle, loaded once for all the worker's threads."""
        with self._lock:
            if self._puzzle is None:
                kind, content, settings = pickle.loads(self._packed)
                puzzle = _native.Puzzle(kind, False, _native.Input("puzzle", content), encode(settings))
                if puzzle.fingerprint() != self.fingerprint:
                    raise Error(f"a worker would run another search; it has crossgrain {_native.VERSION}")
                self._puzzle = puzzle
            return self._puzzle


def run_share(number: int, parts: int, parcel_name: str, lists: bool) -> Share:
    """Count or list one share, on one thread."""
    start = time.perf_counter()
    worker = get_worker()
    # A worker that is told to leave drops its plugins. That is no fault of the share's.
    if parcel_name not in worker.plugins and worker.status.name != "running":
        raise Reschedule
    parcel: Parcel = worker.plugins[parcel_name]
    puzzle = parcel.unpack()
    loaded = time.perf_counter()
    search = Search(puzzle.solve_all if lists else puzzle.count, {"part": (number, parts), "cancel": parcel.withdrawn})
    try:
        texts = [event.answer.text() for event in search if event.answer]
    except Stopped:
        raise Reschedule from None
    summary, seconds = search.summary, time.perf_counter() - loaded
    return Share(
        number, summary.count, summary.nodes, summary.failures, loaded - start, seconds, texts if lists else None
    )
