"""Stopping, and sharing the interpreter. The calls here are long unless something ends them."""

import collections
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import nqueens

# Backtracking finds out only in the last row that it has no free square.
HOPELESS = nqueens.Board(30, blocked=[(29, column) for column in range(30)])
ENDLESS_CALLS = {
    "count": lambda: nqueens.count(27),
    "solve": lambda: nqueens.solve(30_000_000, seed=1),
    "estimate": lambda: nqueens.estimate(1000, error=1e-5),
    "sample": lambda: nqueens.sample(1000, 10_000),
    "next solution": lambda: next(nqueens.solutions(HOPELESS, algorithm="recursive")),
    "every solution": lambda: collections.deque(nqueens.solutions(20), maxlen=0),
    "permutations": lambda: collections.deque(nqueens.permutations(range(20)), maxlen=0),
    "count_permutations": lambda: nqueens.count_permutations(list(range(9000)) * 3, 10_000),
}


def threads():
    return set(os.listdir("/proc/self/task"))


def run_python(code):
    environment = {**os.environ, "PYTHONPATH": str(Path(nqueens.__file__).parents[1])}
    command = [sys.executable, "-c", "import nqueens, threading, time\n" + code]
    result = subprocess.run(command, env=environment, capture_output=True, timeout=60)
    return result.returncode, result.stderr.decode()


@pytest.mark.parametrize("name", ENDLESS_CALLS)
def test_a_long_call_releases_the_gil_and_obeys_ctrl_c(name):
    # A shell's background jobs ignore the signal. The timer needs the GIL to send it.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.1, os.kill, [os.getpid(), signal.SIGINT])
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            ENDLESS_CALLS[name]()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, handler)
    assert nqueens.count(8) == 92


def test_a_time_limit_is_never_passed_off_as_an_answer():
    with pytest.raises(TimeoutError):
        nqueens.count(27, time_limit=0.05)
    with pytest.raises(TimeoutError):
        nqueens.solve(30_000_000, seed=1, time_limit=0.01)
    with pytest.raises(TimeoutError):
        nqueens.sample(1000, 10_000, time_limit=0.05)
    assert not nqueens.estimate(20, error=1e-6, time_limit=1).complete
    assert nqueens.count(8, time_limit=float("inf")) == 92


def test_a_search_runs_from_the_first_solution_until_its_iterator_is_dropped():
    before = threads()
    found = nqueens.solutions(20)
    assert threads() <= before
    assert next(found)[:5] == (0, 2, 4, 1, 3)
    (worker,) = threads() - before
    del found
    # The kernel can list a joined thread for a moment longer.
    assert any(worker not in threads() for _ in range(100_000))


def test_paused_iterators_hold_up_no_other_call():
    paused = [nqueens.solutions(13) for _ in range(4)]
    assert len({next(each) for each in paused}) == 1
    assert nqueens.count(13) == 1 + sum(1 for _ in paused[0]) == 73712


@pytest.mark.parametrize(
    "code",
    [
        "found = nqueens.solutions(20); next(found)",
        "threading.Thread(target=nqueens.count, args=[27], daemon=True).start(); time.sleep(0.2)",
    ],
)
def test_python_exits_quietly_with_work_under_way(code):
    slow_exit = "class Slow:\n  def __del__(self, sleep=time.sleep): sleep(0.2)\nslow = Slow()\n"
    assert run_python(slow_exit + code) == (0, "")
