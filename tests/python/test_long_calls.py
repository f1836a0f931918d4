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
    "array": lambda: nqueens.solutions(HOPELESS, algorithm="recursive").to_numpy(),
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
    timer = threading.Timer(0.1, signal.raise_signal, [signal.SIGINT])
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
    for take in list, nqueens.Solutions.to_numpy, lambda found: list(found.batches(10)):
        with pytest.raises(TimeoutError):
            take(nqueens.solutions(HOPELESS, algorithm="recursive", time_limit=0.05))
    cut_short = nqueens.estimate(30, error=1e-6, time_limit=1)
    assert (cut_short.complete, cut_short.stopped_by) == (False, "time")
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
        *(
            "board = nqueens.Board.from_solution(nqueens.solve(100_000))\n"
            "text = board.to_text('vector')\n"
            f"def repeat():\n  while True: {call}\n"
            "threading.Thread(target=repeat, daemon=True).start(); time.sleep(0.2)"
            for call in [
                "nqueens.verify(board)",
                "nqueens.read_boards(text)",
                "board.to_text('fen')",
            ]
        ),
    ],
)
def test_python_exits_quietly_with_work_under_way(code):
    # On Windows, time.sleep() fails while Python exits.
    slow_exit = """
class Slow:
    def __del__(self, wait=threading.Event().wait): wait(0.2)
slow = Slow()
"""
    assert run_python(slow_exit + code) == (0, "")


def test_a_started_iterator_raises_in_a_child_of_fork_and_goes_on_in_the_parent():
    code = """
import os, warnings
warnings.simplefilter("ignore", DeprecationWarning)
started, waiting, dropped = (nqueens.solutions(12) for _ in range(3))
next(started), next(dropped)
if (child := os.fork()) == 0:
    del dropped
    try:
        next(started)
    except OSError as error:
        os._exit(0 if "fork" in str(error) and len(list(waiting)) == 14200 else 2)
    os._exit(1)
assert os.waitpid(child, 0)[1] == 0 and len(list(started)) == 14199
"""
    assert run_python(code) == (0, "")


def test_a_child_of_fork_counts_on_all_its_threads_while_the_parents_are_busy():
    code = """
import os, threading, time, warnings
warnings.simplefilter("ignore", DeprecationWarning)
threading.Thread(target=nqueens.count, args=[19], daemon=True).start()
time.sleep(0.1)
if (child := os.fork()) == 0:
    seen = []
    count = nqueens.count(19, progress=lambda _: seen.append(len(os.listdir("/proc/self/task"))))
    # This thread, the call's own, and the workers.
    os._exit(count != 4968057848 or max(seen) < 1 + nqueens.info().cores)
assert os.waitpid(child, 0)[1] == 0
"""
    assert run_python(code) == (0, "")


def test_an_array_is_held_once_and_within_the_memory_that_the_process_may_take():
    code = """
import numpy, resource
def mib(field):
    return next(int(l.split()[1]) for l in open("/proc/self/status") if field in l) / 1024
nqueens.solutions(13).to_numpy("int8")
before = mib("VmHWM")
array = nqueens.solutions(15).to_numpy("int8")
assert array.flags.writeable and mib("VmHWM") - before < 1.5 * array.nbytes / 2**20
resource.setrlimit(resource.RLIMIT_AS, (int(mib("VmSize") + 400) << 20,) * 2)
try:
    nqueens.solutions(15).to_numpy()
except MemoryError as error:
    assert "batches" in str(error)
else:
    assert False
"""
    assert run_python(code) == (0, "")


def test_a_rank_that_memory_cannot_hold_is_an_error_and_no_abort():
    code = """
import resource
items = list(range(9000)) * 2 + [item for item in range(140) for _ in range(item * 30)]
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (200 << 20),) * 2)
try:
    nqueens.count_permutations(items, 10_000)
except OSError as error:
    raise SystemExit(0 if "MiB" in str(error) else 1)
raise SystemExit("it was not refused")
"""
    assert run_python(code) == (0, "")


def test_numpy_is_imported_only_for_an_array():
    code = """
import sys
sys.modules["numpy"] = None
assert nqueens.verify(next(nqueens.solutions(8))) and nqueens.by_square(4)[0][1] == 1
assert nqueens.verify_all(list(nqueens.solutions(6)), 6) and len(nqueens.sample(8, 2)) == 2
assert len(list(nqueens.permutations("abc", part=(0, 2)))) == 3
try:
    nqueens.solutions(8).to_numpy()
except ImportError as error:
    raise SystemExit(0 if "numpy" in str(error) else 1)
raise SystemExit("it made an array")
"""
    assert run_python(code) == (0, "")


def test_threads_that_are_stopped_as_they_start_or_end_never_hang():
    code = """
import tempfile
with tempfile.TemporaryDirectory() as folder:
    for run in range(300):
        assert nqueens.count(10, checkpoint=f"{folder}/{run}.db") == 724
        next(nqueens.solutions(14))
"""
    assert run_python(code) == (0, "")
