"""Judging a position, or a program's whole answer."""

import json
import operator
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, SupportsIndex

from . import _core
from ._arguments import optional_whole, whole
from ._arrays import is_array, plain, whole_numbers
from ._board import Board, BoardLike, core_board
from ._permute import ORDERS, check_order
from ._progress import ProgressOption, long_call
from ._results import AnswerReport, Findings, Verdict


def verify(position: Iterable[int | None] | Board, board: BoardLike | None = None) -> Verdict:
    """Whether these columns, or this board's queens, are a solution (of board, if given).

    An array may hold the columns, or be a matrix as Board takes it.
    """
    to_obey = None if board is None else core_board(board)
    if is_array(position) and getattr(position, "ndim") > 1:
        matrix = whole_numbers(position)
        if matrix.dtype.kind in "iu" and (matrix > 1).any():
            raise ValueError("these rows look like several solutions; pass one, or use verify_all")
        position = Board(matrix)
    if not isinstance(position, Board):
        return Verdict(*_core.verify(_core.board_of(plain(position), to_obey), to_obey))
    if isinstance(board, Board) and board.shape == position.shape and board.rules != position.rules:
        position = position.with_rules(**board.rules._asdict())
    return Verdict(*_core.verify(position._core, to_obey))


def count_attacks(position: Iterable[int] | Board) -> int:
    """The pairs of queens on one row, column or diagonal, whatever stands between them."""
    board = position if isinstance(position, Board) else Board.from_solution(position)
    return _core.count_attacks(board._core)


def for_json(value: Any) -> Any:
    """What JSON lacks a form for: numpy's values, sets, ranges and boards."""
    if isinstance(value, Board):
        return value.to_text("grid").split()
    return value.tolist() if hasattr(value, "tolist") else list(value)


def as_line(solution: Any) -> str:
    if isinstance(solution, str):
        return solution
    if is_array(solution):
        solution = [None if column == -1 else column for column in plain(solution)]
    return json.dumps(solution, default=for_json, ensure_ascii=False)


def drawn(solution: Any, puzzle: Board) -> Any:
    """Columns of several stars in a row are in no notation of text, so they become a board."""
    entries = plain(solution) if is_array(solution) else solution
    is_flat = isinstance(entries, (list, tuple)) and all(isinstance(e, int) for e in entries)
    return puzzle.with_solution(entries) if is_flat else solution


def report_of(report: "_core.ReportFields") -> AnswerReport:
    correct, words, count, listed, total, faults, causes, notes = report
    invalid, repeated, missing = (Findings(*fault) for fault in faults)
    return AnswerReport(
        correct, words, count, listed, total, invalid, repeated, missing, causes, notes
    )


def verify_all(
    answer: str | SupportsIndex | Iterable[Any],
    board: BoardLike,
    *,
    queen: str = "",
    free: str = "",
    base: int | None = None,
    require: Literal["either", "list", "total", "both"] = "either",
    explain: bool = False,
    threads: int = 0,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> AnswerReport:
    """Judges a whole answer: a program's output as text, its solutions, or their total.

    A solution may be columns, rows of text, a matrix or pairs, counted from 0 or from 1. The report
    calls the first of them line 1. queen and free name further symbols of a grid, and base settles
    what the answer counts from. It is wrong unless it holds what require names. With explain, the
    report's explanation says what each line was taken for.
    """
    if isinstance(answer, str):
        text = answer
    elif isinstance(answer, Iterable):
        each = whole_numbers(answer) if is_array(answer) else answer
        if isinstance(board, Board) and board.rules.stars > 1:
            each = (drawn(solution, board) for solution in each)
        text = "\n".join(map(as_line, each)) or "none"
    else:
        text = f"total: {operator.index(answer)}"
    with long_call(threads, time_limit, progress) as call:
        report = _core.verify_all(
            text,
            core_board(board),
            queen,
            free,
            optional_whole("base", base),
            require,
            explain,
            call,
        )
    return report_of(report)


def check_permutations(
    answer: str | SupportsIndex | Iterable[Iterable[Any]],
    items: Iterable[Any],
    length: int | None = None,
    *,
    derangements: bool = False,
    order: str | None = None,
    require: Literal["either", "list", "total", "both"] = "either",
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> AnswerReport:
    """Judges a whole answer: a program's output as text, its arrangements, or their total.

    Items are compared by what str() gives. Any order will do, unless one is named.
    """
    check_order(order or "lex")
    if isinstance(answer, str):
        text = answer
    elif isinstance(answer, Iterable):
        text = "\n".join(" ".join(map(str, each)) for each in answer) or "total: 0"
    else:
        text = f"total: {operator.index(answer)}"
    wanted = optional_whole("length", length), derangements, ORDERS.index(order) if order else None
    with long_call(0, time_limit, progress) as call:
        return report_of(_core.check_permutations(text, [*map(str, items)], *wanted, require, call))


class SizeGrade(NamedTuple):
    """One run of a program."""

    size: int
    correct: bool
    seconds: float
    status: str
    """One of correct, wrong, unreadable, crashed, too-slow and flooded."""
    text: str
    time_growth: float | None
    """The factor for each added row, where the runs are long enough to tell."""


@dataclass(frozen=True)
class GradeReport:
    """True if every size is correct. It prints as the report of the command grade."""

    sizes: list[SizeGrade]
    smallest_failure: int | None
    likely_causes: list[str]
    summary: str

    def __bool__(self) -> bool:
        return self.smallest_failure is None

    def __str__(self) -> str:
        return "\n".join([*(each.text for each in self.sizes), self.summary])


def grade(
    command: Sequence[str | os.PathLike[str]],
    sizes: Iterable[int] = range(1, 9),
    *,
    one: bool = False,
    require: Literal["either", "list", "total", "both"] = "either",
    seconds: float = 10,
) -> GradeReport:
    """Runs a program once for each size, with no shell, and judges each output as verify_all does.

    It gets the size on its standard input and in place of each {}, and has so many seconds for it.
    With one, any one solution will do.
    """
    words = [command] if isinstance(command, (str, os.PathLike)) else command
    chosen = [os.fspath(word) for word in words], [whole("size", size) for size in sizes]
    with long_call() as call:
        grades, smallest, causes, summary = _core.grade(*chosen, seconds, one, require, call)
    return GradeReport([*map(SizeGrade._make, grades)], smallest, causes, summary)
