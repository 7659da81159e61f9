"""A search leaves Python free, and ends when it is not wanted."""

import _thread
import signal
import subprocess
import sys
import threading
import time

import psutil
import pytest

from crossgrain import Crossword, Model, Stopped


def wait_for_threads(count: int) -> None:
    deadline = time.monotonic() + 30
    while psutil.Process().num_threads() > count:
        assert time.monotonic() < deadline, "the search goes on"
        time.sleep(0.01)


def test_another_thread_runs_and_can_cancel(endless: Crossword) -> None:
    cancel = threading.Event()
    threading.Timer(0.1, cancel.set).start()
    with pytest.raises(Stopped) as caught:
        endless.count(cancel=cancel, time_limit=60)
    assert caught.value.summary.stopped == "cancelled"


def test_ctrl_c_ends_the_search(endless: Crossword) -> None:
    threads = psutil.Process().num_threads()
    # A process that was started in the background ignores the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        endless.fill(threads=2)
    wait_for_threads(threads)


def test_a_models_search_stops_in_the_same_ways() -> None:
    threads, model, cancel = psutil.Process().num_threads(), Model(), threading.Event()
    model.sum(model.cells(40, range(10))).at_least(3)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        model.count_solutions(threads=2)
    threading.Timer(0.1, cancel.set).start()
    with pytest.raises(Stopped, match="interrupted"):
        model.count_solutions(cancel=cancel, time_limit=60)
    next(model.solve_all())
    wait_for_threads(threads)


def test_an_abandoned_listing_ends() -> None:
    threads = psutil.Process().num_threads()
    fills = Crossword(["...."] * 4).fills(threads=2)
    next(fills)
    del fills
    wait_for_threads(threads)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_ctrl_c_stops_the_command() -> None:
    line = [sys.executable, "-m", "crossgrain", "crossword", "solve", "-", "--all", "--json", "--time-limit", "60"]
    with subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdin and process.stdout
        with process.stdin:
            process.stdin.write("....\n" * 4)
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert '"status":"stopped"' in process.stdout.readlines()[-1]
    assert process.returncode == 3
