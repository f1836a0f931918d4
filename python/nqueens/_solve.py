"""Finding one solution."""

import time
from dataclasses import dataclass
from typing import Any

from . import _core
from ._arguments import LARGEST, check_answer_fits, optional_whole
from ._board import BoardLike, core_board
from ._progress import ProgressOption, long_call
from ._results import Solution


@dataclass(frozen=True)
class SolveReport:
    """A solution or None, and how that was found."""

    solution: Solution | None
    algorithm: str
    nodes: int | None
    """From the algorithm search: the positions visited."""
    reason: str | None
    """Why there is no solution, where that is short to say."""
    seconds: float


def search(
    board: _core.Board, seed: int | None, algorithm: str, call: _core.LongCall
) -> tuple[Solution | None, str, int | None]:
    check_answer_fits(board.shape()[0])
    return _core.solve(board, algorithm, optional_whole("seed", seed, LARGEST), call)


def solve(
    board: BoardLike,
    *,
    seed: int | None = None,
    algorithm: str = "auto",
    threads: int = 0,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> Solution | None:
    """One solution, a random one if a seed is given. None if there is proved to be none.

    Raises TimeoutError after time_limit seconds.
    """
    with long_call(threads, time_limit, progress) as call:
        return search(core_board(board), seed, algorithm, call)[0]


def solve_report(
    board: BoardLike, *, seed: int | None = None, algorithm: str = "auto", **limits: Any
) -> SolveReport:
    """As solve(), with the same keywords, but it also tells how the answer was found."""
    problem = core_board(board)
    start = time.perf_counter()
    with long_call(**limits) as call:
        solution, used, nodes = search(problem, seed, algorithm, call)
        seconds = time.perf_counter() - start
    reason = _core.find_obstacle(problem) if solution is None else None
    return SolveReport(solution, used, nodes, reason, seconds)
