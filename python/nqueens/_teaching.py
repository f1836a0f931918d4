"""Showing how the methods work, and what they cost."""

import base64
import operator
from collections.abc import Iterable
from typing import NamedTuple

from . import _core
from ._arguments import LARGEST, optional_whole, whole
from ._board import BoardLike, Square, core_board
from ._counts import CountReport, count_report
from ._progress import ProgressOption, check_keywords, long_call, tracked

COMPARED = ("permutation", "recursive", "iterative", "search", "bitboard", "color-split")
MOST_TRACED_STEPS = 10**6


class TraceStep(NamedTuple):
    """One thing that a textbook method did."""

    kind: str
    """One of place, refuse, remove and solution."""
    square: Square | None
    """None for a solution."""
    queens: tuple[int, ...]
    """The columns of those that stand after the step."""
    attacked_from_row: int | None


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
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> list[TraceStep]:
    """The steps of a textbook search, up to a million: recursive, iterative or permutation."""
    most = MOST_TRACED_STEPS + 1 if limit is None else whole("limit", limit, MOST_TRACED_STEPS)
    with long_call(0, time_limit, progress) as call:
        steps = _core.trace(core_board(board), algorithm, most, call)
        if len(steps) > MOST_TRACED_STEPS:
            raise ValueError(
                f"the search has more than {MOST_TRACED_STEPS} steps; pass limit=, "
                "or stream them from the nqueens command"
            )
    return list(map(TraceStep._make, steps))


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
    ascending = sorted(set(map(operator.index, sizes if isinstance(sizes, Iterable) else [sizes])))
    reports: dict[int, dict[str, CountReport]] = {whole("size", size): {} for size in ascending}
    check_keywords(threads, time_limit, progress)  # so that below, only a size can be refused
    runs = [(size, algorithm) for size in ascending for algorithm in COMPARED]
    given_up = set()
    for size, algorithm in tracked(runs, lambda run: 1, len(runs), progress):
        if algorithm in given_up:
            continue
        try:
            report = count_report(size, algorithm=algorithm, threads=threads, time_limit=time_limit)
        except (TimeoutError, ValueError):
            given_up.add(algorithm)
            continue
        reports[size][algorithm] = report
        if len({report.count for report in reports[size].values()}) > 1:
            raise RuntimeError(f"the algorithms disagree, which is a fault: {reports[size]}")
    return reports


def explore(
    *boards: BoardLike, max_steps: int | None = None, seed: int | None = None, base: int = 0
) -> Page:
    """The explorer's page, with a button for each board; with none, for the sizes 4 to 8."""
    if max_steps is not None and not 1 <= operator.index(max_steps) <= _core.most_steps:
        raise ValueError(f"max_steps is from 1 to {_core.most_steps}, not {max_steps}")
    shown = [core_board(board) for board in boards or range(4, 9)]
    chosen = whole("base", base, 1), optional_whole("seed", seed, LARGEST)
    return Page(_core.explore(shown, max_steps, *chosen))
