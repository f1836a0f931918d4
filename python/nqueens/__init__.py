"""Counts, lists, completes, verifies and estimates N-queens solutions, and permutes.

A solution is a tuple: the column of each row's queen, top row first. Everything counts from 0.

>>> count(8)
92
>>> next(solutions(4))
(1, 3, 0, 2)
"""

from . import _core
from ._board import Board, Rules, read_boards
from ._permute import count_permutations, permutations, rank, unrank
from ._queens import by_square, count, estimate, sample, solutions, solve, verify, verify_all
from ._results import AnswerReport, BySquare, Estimate, Findings, Samples, Verdict

__version__: str = _core.version
__all__ = [
    "AnswerReport",
    "Board",
    "BySquare",
    "Estimate",
    "Findings",
    "Rules",
    "Samples",
    "Verdict",
    "by_square",
    "count",
    "count_permutations",
    "estimate",
    "permutations",
    "rank",
    "read_boards",
    "sample",
    "solutions",
    "solve",
    "unrank",
    "verify",
    "verify_all",
]
