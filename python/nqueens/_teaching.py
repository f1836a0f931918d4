"""Showing how the methods work, and what they cost."""

import base64
import operator
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from . import _core
from ._arguments import LARGEST, optional_whole, seed_or_random, whole
from ._board import BoardLike, Square, core_board
from ._counts import CountReport, count_report
from ._progress import ProgressOption, check_keywords, long_call, tracked
from ._solve import SolveReport, solve_report, tuning_of

SYSTEMATIC = (
    "permutation",
    "recursive",
    "iterative",
    "forward-checking",
    "fewest-values",
    "search",
)
FALLIBLE = ("las-vegas", "hill-climbing", "min-conflicts", "annealing", "genetic")
Report = TypeVar("Report")
MOST_TRACED_STEPS = 10**6


class TraceStep(NamedTuple):
    """One thing that a textbook method did."""

    kind: str
    """As the command trace has it: place, refuse, remove, solution, strike, move and so on."""
    square: Square | None
    """None for a step about the whole board."""
    queens: tuple[int, ...]
    """The columns of those that stand after the step, with -1 for an open row above them."""
    attacked_from_row: int | None


class Trials(NamedTuple):
    """Single tries of a method that can fail."""

    runs: int
    solved: int
    low: float
    """With high, the 95% interval for the chance that a try succeeds."""
    high: float
    steps_when_solved: float | None
    steps_when_stuck: float | None


class Page(str):
    """The text of an HTML file. In Jupyter it runs in the cell."""

    def _repr_html_(self) -> str:
        address = "data:text/html;charset=utf-8;base64," + base64.b64encode(self.encode()).decode()
        return f'<iframe title="N-queens" src="{address}" width="100%" height="720"></iframe>'

    def __repr__(self) -> str:
        return f"<the explorer's page, {len(self):,} characters>"


def trace(
    board: BoardLike,
    limit: int | None = None,
    *,
    algorithm: str = "recursive",
    seed: int | None = None,
    time_limit: float | None = None,
    progress: ProgressOption = None,
    **tuning: float,
) -> list[TraceStep]:
    """The steps of a textbook method, up to a million; one try, of one that can fail."""
    most = MOST_TRACED_STEPS + 1 if limit is None else whole("limit", limit, MOST_TRACED_STEPS)
    with long_call(0, time_limit, progress) as call:
        chosen = seed_or_random(seed), tuning_of(tuning)
        steps = _core.trace(core_board(board), algorithm, most, *chosen, call)
        if len(steps) > MOST_TRACED_STEPS:
            raise ValueError(
                f"the search has more than {MOST_TRACED_STEPS} steps; pass limit=, "
                "or stream them from the nqueens command"
            )
    return list(map(TraceStep._make, steps))


def trials(
    board: BoardLike,
    algorithm: str = "hill-climbing",
    runs: int = 1000,
    *,
    seed: int | None = None,
    threads: int = 0,
    time_limit: float | None = None,
    progress: ProgressOption = None,
    **tuning: float,
) -> Trials:
    """Runs las-vegas, hill-climbing, min-conflicts, annealing or genetic, with no restart.

    tuning takes the command's options: random_rows, sideways, max_steps, temperature, cooling,
    population and mutation.
    """
    chosen = whole("runs", runs, LARGEST), seed_or_random(seed), tuning_of(tuning)
    with long_call(threads, time_limit, progress) as call:
        return Trials(*_core.trials(core_board(board), algorithm, *chosen, call))


def measured(
    sizes: int | Iterable[int],
    algorithms: Iterable[str],
    run: Callable[[int, str], Report],
    answer: Callable[[Report], object],
    progress: ProgressOption,
) -> dict[int, dict[str, Report]]:
    ascending = sorted(set(map(operator.index, sizes if isinstance(sizes, Iterable) else [sizes])))
    reports: dict[int, dict[str, Report]] = {whole("size", size): {} for size in ascending}
    runs = [(size, algorithm) for size in ascending for algorithm in algorithms]
    given_up = set()
    for size, algorithm in tracked(runs, lambda run: 1, len(runs), progress):
        if algorithm in given_up:
            continue
        try:
            reports[size][algorithm] = run(size, algorithm)
        except (TimeoutError, ValueError):
            given_up.add(algorithm)
        if len(set(map(answer, reports[size].values()))) > 1:
            raise RuntimeError(f"the algorithms disagree, which is a fault: {reports[size]}")
    return reports


def compare(
    sizes: int | Iterable[int],
    *,
    threads: int = 0,
    time_limit: float | None = 5,
    progress: ProgressOption = None,
) -> dict[int, dict[str, CountReport]]:
    """Counts each size by every algorithm, and checks that they agree.

    The result maps a size, and then an algorithm, to its report. An algorithm that passes its
    time_limit, or its limit on size, is left out from that size on.
    """
    check_keywords(threads, time_limit, progress)  # so that below, only a size can be refused

    def run(size: int, algorithm: str) -> CountReport:
        return count_report(size, algorithm=algorithm, threads=threads, time_limit=time_limit)

    algorithms = (*SYSTEMATIC, "bitboard", "color-split")
    return measured(sizes, algorithms, run, lambda report: report.count, progress)


def compare_first(
    sizes: int | Iterable[int],
    *,
    seed: int | None = None,
    threads: int = 0,
    time_limit: float | None = 5,
    progress: ProgressOption = None,
) -> dict[int, dict[str, SolveReport]]:
    """As compare(), but up to each method's first solution, and with those that can fail."""
    check_keywords(threads, time_limit, progress)
    chosen = seed_or_random(seed)

    def run(size: int, algorithm: str) -> SolveReport:
        own = chosen if algorithm in FALLIBLE else None
        return solve_report(
            size, seed=own, algorithm=algorithm, threads=threads, time_limit=time_limit
        )

    return measured(sizes, SYSTEMATIC + FALLIBLE, run, lambda each: each.solution is None, progress)


def explore(
    *boards: BoardLike, max_steps: int | None = None, seed: int | None = None, base: int = 0
) -> Page:
    """The explorer's page, with a button for each board; with none, for the sizes 4 to 8."""
    if max_steps is not None and not 1 <= operator.index(max_steps) <= _core.most_steps:
        raise ValueError(f"max_steps is from 1 to {_core.most_steps}, not {max_steps}")
    shown = [core_board(board) for board in boards or range(4, 9)]
    chosen = whole("base", base, 1), optional_whole("seed", seed, LARGEST)
    return Page(_core.explore(shown, max_steps, *chosen))
