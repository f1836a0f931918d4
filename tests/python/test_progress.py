import collections
import inspect
import threading

import pytest

import nqueens
from nqueens import Progress

QUICK_CALLS = {
    "book": "book([4], progress=watch)",
    "by_square": "by_square(6, progress=watch)",
    "check_permutations": "check_permutations(6, 'abc', progress=watch)",
    "compare": "compare(4, progress=watch)",
    "compare_first": "compare_first(4, progress=watch)",
    "count_derangements": "count_derangements('abc', progress=watch)",
    "trials": "trials(8, progress=watch)",
    "count": "count(8, progress=watch)",
    "count_part": "count_part(8, 'q.db', (0, 2), progress=watch)",
    "count_permutations": "count_permutations('abc', progress=watch)",
    "estimate": "estimate(8, progress=watch)",
    "generate_blocked": "generate_blocked(8, 0.5, progress=watch)",
    "generate_clues": "generate_clues(8, progress=watch)",
    "generate_queens": "generate_queens(8, 2, progress=watch)",
    "generate_regions": "generate_regions(6, progress=watch)",
    "hints": "hints(4, progress=watch)",
    "merge": "merge(count_part(8, 'q.db', (0, 2)), progress=watch)",
    "permutations": "permutations('abc', progress=watch).to_numpy()",
    "plan": "plan(8, progress=watch)",
    "rank": "rank('cab', progress=watch)",
    "sample": "sample(8, progress=watch)",
    "sample_batches": "list(sample_batches(8, 4, 2, progress=watch))",
    "solutions": "list(solutions(8, progress=watch))",
    "solve": "solve(8, progress=watch)",
    "trace": "trace(4, progress=watch)",
    "unrank": "unrank('abc', 2, progress=watch)",
    "verify_all": "verify_all(92, 8, progress=watch)",
}
ENDLESS_CALLS = {
    "count": lambda watch: nqueens.count(22, progress=watch),
    "estimate": lambda watch: nqueens.estimate(100, error=1e-5, progress=watch),
    "solutions": lambda watch: collections.deque(nqueens.solutions(18, progress=watch), 0),
    "array": lambda watch: nqueens.solutions(17, limit=2 * 10**7, progress=watch).to_numpy(
        "int8"
    ),
    "permutations": lambda watch: collections.deque(
        nqueens.permutations(range(15), progress=watch), 0
    ),
    "batches": lambda watch: collections.deque(
        nqueens.permutations(range(15), progress=watch).batches(1000), 0
    ),
}


class Enough(Exception):
    pass


def test_every_call_that_has_a_time_limit_is_among_those_tested():
    functions = dict(inspect.getmembers(nqueens, inspect.isfunction))
    timed = {name for name, f in functions.items() if "time_limit" in inspect.getfullargspec(f)[4]}
    assert timed | {"permutations"} == set(QUICK_CALLS)


@pytest.mark.parametrize("name", QUICK_CALLS)
def test_the_last_report_is_of_the_end(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    seen = []
    eval(QUICK_CALLS[name], {**vars(nqueens), "watch": seen.append})
    assert seen[-1] == Progress(1, 0)


@pytest.mark.parametrize("name", ENDLESS_CALLS)
def test_reports_come_on_the_calling_thread_and_an_exception_from_one_ends_the_call(name):
    seen = []

    def watch(progress):
        seen.append((progress.fraction, threading.current_thread()))
        if len(seen) == 2:
            raise Enough

    with pytest.raises(Enough):
        ENDLESS_CALLS[name](watch)
    assert 0 <= seen[0][0] <= seen[1][0] < 1
    assert {thread for _, thread in seen} == {threading.current_thread()}


def test_true_draws_a_bar_that_ends_its_line(capsys):
    assert nqueens.count(8, progress=True) == nqueens.count(8, progress=False) == 92
    assert capsys.readouterr() == ("", "\r[####################] 100.0%\n")
    assert str(Progress(0.25, 3700, "so far")) == (
        "[#####...............]  25.0%  1:01:40 left  so far"
    )
    assert str(Progress(0, 1e300)).endswith("0.0%")


@pytest.mark.parametrize("call", ["count(8,", "solutions(8,", "permutations('a',", "compare(8,"])
def test_a_wrong_progress_is_refused_at_once_even_by_a_lazy_call(call):
    with pytest.raises(TypeError, match="progress"):
        eval(call + "progress='yes')", dict(vars(nqueens)))
