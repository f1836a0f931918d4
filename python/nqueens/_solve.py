"""Finding one solution."""

import time
from dataclasses import dataclass
from numbers import Real
from typing import Any

from . import _core
from ._arguments import LARGEST, check_answer_fits, optional_whole, whole
from ._board import BoardLike, core_board
from ._progress import ProgressOption, long_call
from ._results import Solution


@dataclass(frozen=True)
class SolveReport:
    """A solution or None, and how that was found."""

    solution: Solution | None
    algorithm: str
    nodes: int | None
    """The positions that a search visited, or the steps of a method that can fail."""
    reason: str | None
    """Why there is no solution, where that is short to say."""
    seconds: float


WHOLE_TUNING = ("random_rows", "sideways", "max_steps", "population")
REAL_TUNING = ("temperature", "cooling", "mutation")


def tuning_of(keywords: dict[str, Any]) -> dict[str, float]:
    """The parameters of a method that can fail, checked."""
    tuning: dict[str, float] = {}
    for name, value in keywords.items():
        if name not in WHOLE_TUNING + REAL_TUNING:
            raise TypeError(f"unexpected keyword argument {name!r}")
        if name in REAL_TUNING and not isinstance(value, Real):
            raise TypeError(f"{name} is a number, not {value!r}")
        tuning[name] = whole(name, value) if name in WHOLE_TUNING else float(value)
    return tuning


def search(
    board: _core.Board,
    seed: int | None,
    algorithm: str,
    tuning: dict[str, Any],
    call: _core.LongCall,
) -> tuple[Solution | None, str, int | None]:
    check_answer_fits(board.shape()[0])
    chosen = optional_whole("seed", seed, LARGEST)
    return _core.solve(board, algorithm, chosen, tuning_of(tuning), call)


def solve(
    board: BoardLike,
    *,
    seed: int | None = None,
    algorithm: str = "auto",
    threads: int = 0,
    time_limit: float | None = None,
    progress: ProgressOption = None,
    **tuning: float,
) -> Solution | None:
    """One solution, a random one if a seed is given. None if there is proved to be none.

    tuning is for a method that can fail, as in trials().
    Raises TimeoutError after time_limit seconds.
    """
    with long_call(threads, time_limit, progress) as call:
        return search(core_board(board), seed, algorithm, tuning, call)[0]


def solve_report(
    board: BoardLike, *, seed: int | None = None, algorithm: str = "auto", **keywords: Any
) -> SolveReport:
    """As solve(), with the same keywords, but it also tells how the answer was found."""
    problem = core_board(board)
    limits = {
        key: keywords.pop(key) for key in ("threads", "time_limit", "progress") if key in keywords
    }
    start = time.perf_counter()
    with long_call(**limits) as call:
        solution, used, nodes = search(problem, seed, algorithm, keywords, call)
        seconds = time.perf_counter() - start
    reason = _core.find_obstacle(problem) if solution is None else None
    return SolveReport(solution, used, nodes, reason, seconds)
