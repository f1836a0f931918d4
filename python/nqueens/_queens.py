"""The calls on boards.

Each takes a Board, or a size for an empty one: a number, or (rows, columns). In the solutions
of a variant, an empty row is None.
"""

import json
import operator
import os
from collections.abc import Generator, Iterable
from typing import Any, SupportsIndex

from . import _core
from ._arguments import LARGEST_SEED, Size, control, optional_whole, seed_or_random, whole
from ._board import Board
from ._results import AnswerReport, BySquare, Estimate, Findings, Samples, Solution, Verdict

# As Python integers, this many take 4 GB.
MOST_COLUMNS = 10**8


def core_board(board: Board | Size) -> _core.Board:
    return (board if isinstance(board, Board) else Board(board))._core


def check_answer_fits(columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise ValueError(
            f"an answer of {columns} columns is past the limit of {MOST_COLUMNS}; "
            "the nqueens command streams larger ones"
        )


def count(
    board: Board | Size,
    *,
    unique: bool = False,
    algorithm: str = "auto",
    threads: int = 0,
    time_limit: float | None = None,
) -> int:
    """The exact number of solutions or, with unique, of classes under rotation and reflection.

    Raises TimeoutError after time_limit seconds. With threads=0 it uses every core.
    """
    return _core.count(core_board(board), algorithm, unique, control(threads, time_limit))


def by_square(
    board: Board | Size, *, threads: int = 0, time_limit: float | None = None
) -> BySquare:
    """For each square, row by row, the number of solutions with a queen on it.

    Raises TimeoutError after time_limit seconds.
    """
    rows, picture = _core.by_square(core_board(board), control(threads, time_limit))
    counts = BySquare(rows)
    counts.svg = picture
    return counts


def solutions(
    board: Board | Size, *, unique: bool = False, any_order: bool = False, algorithm: str = "auto"
) -> Generator[Solution, None, None]:
    """The solutions in lexicographic order, found as they are asked for.

    With unique, only the first of each class comes. Boards past size 32 need any_order. The
    search ends when the iterator is closed or dropped. Once started, it raises OSError in a child
    of fork().
    """
    return drain(_core.SolutionRange(core_board(board), algorithm, unique, any_order))


# The batch that each started iterator is handing out. A child of fork() drops them, so that such an
# iterator raises at its next step, and not some thousands later.
open_batches: dict[int, list[Solution]] = {}


def drop_open_batches() -> None:
    for batch in open_batches.values():
        batch.clear()


os.register_at_fork(after_in_child=drop_open_batches)


def drain(found: _core.SolutionRange) -> Generator[Solution, None, None]:
    try:
        while batch := found.next_batch():
            open_batches[id(found)] = batch
            yield from batch
    finally:
        open_batches.pop(id(found), None)
        del found  # or a traceback that is kept, as notebooks do, would keep the search running


def solve(
    board: Board | Size,
    *,
    seed: int | None = None,
    algorithm: str = "auto",
    threads: int = 0,
    time_limit: float | None = None,
) -> Solution | None:
    """One solution, a random one if a seed is given. None if there is proved to be none.

    Raises TimeoutError after time_limit seconds.
    """
    problem = core_board(board)
    check_answer_fits(problem.shape()[0])
    seed = optional_whole("seed", seed, LARGEST_SEED)
    return _core.solve(problem, algorithm, seed, control(threads, time_limit))


def verify(position: Iterable[int | None] | Board, board: Board | Size | None = None) -> Verdict:
    """Whether these columns, or this board's queens, are a solution (of board, if given)."""
    to_obey = None if board is None else core_board(board)
    if not isinstance(position, Board):
        return Verdict(*_core.verify(_core.board_of(position, to_obey), to_obey))
    if isinstance(board, Board) and board.shape == position.shape and board.rules != position.rules:
        position = position.with_rules(**board.rules._asdict())
    return Verdict(*_core.verify(position._core, to_obey))


def plain(value: Any) -> Any:
    """What JSON lacks a form for: numpy's values, sets, ranges and boards."""
    if isinstance(value, Board):
        return value.to_text("grid").split()
    return value.tolist() if hasattr(value, "tolist") else list(value)


def verify_all(
    answer: str | SupportsIndex | Iterable[Any],
    board: Board | Size,
    *,
    queen: str = "",
    free: str = "",
    threads: int = 0,
    time_limit: float | None = None,
) -> AnswerReport:
    """Judges a whole answer: a program's output as text, its solutions, or their total.

    A solution may be columns, rows of text, a matrix or pairs, counted from 0 or from 1. The report
    calls the first of them line 1. queen and free name further symbols of a grid.
    """
    if isinstance(answer, str):
        text = answer
    elif isinstance(answer, Iterable):
        lines = (
            each if isinstance(each, str) else json.dumps(each, default=plain, ensure_ascii=False)
            for each in answer
        )
        text = "\n".join(lines) or "none"
    else:
        text = f"total: {operator.index(answer)}"
    limits = control(threads, time_limit)
    correct, words, count, listed, total, faults, causes = _core.verify_all(
        text, core_board(board), queen, free, limits
    )
    invalid, repeated, missing = (Findings(*fault) for fault in faults)
    return AnswerReport(correct, words, count, listed, total, invalid, repeated, missing, causes)


def estimate(
    board: Board | Size,
    *,
    error: float | None = None,
    seed: int | None = None,
    threads: int = 0,
    time_limit: float | None = None,
) -> Estimate:
    """The approximate number of solutions, to a standard error in its logarithm.

    Without an error to reach, the work takes seconds. At time_limit it returns what it has, or
    raises TimeoutError if that is nothing. Raises RuntimeError if its trials meet no solution,
    unless the board plainly has none.
    """
    limits = control(threads, time_limit)
    return Estimate(*_core.estimate(core_board(board), error, seed_or_random(seed), limits))


def sample(
    board: Board | Size,
    limit: int = 1,
    *,
    seed: int | None = None,
    threads: int = 0,
    time_limit: float | None = None,
) -> Samples:
    """A list of limit uniformly random solutions, which may repeat. Empty if there are none.

    Raises TimeoutError after time_limit seconds, and RuntimeError if its trials meet no solution.
    """
    problem, limit = core_board(board), whole("limit", limit)
    check_answer_fits(problem.shape()[0] * limit)
    drawn, bias = _core.sample(problem, limit, seed_or_random(seed), control(threads, time_limit))
    samples = Samples(drawn)
    samples.bias = bias
    return samples
