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
from ._puzzles import (
    Hints,
    Step,
    generate_blocked,
    generate_clues,
    generate_queens,
    generate_regions,
    hints,
    read_regions,
)
from ._queens import by_square, count, estimate, sample, solutions, solve, verify, verify_all
from ._results import AnswerReport, BySquare, Estimate, Findings, Samples, Verdict

__version__: str = _core.version
__all__ = [
    "AnswerReport",
    "Board",
    "BySquare",
    "Estimate",
    "Findings",
    "Hints",
    "Rules",
    "Samples",
    "Step",
    "Verdict",
    "by_square",
    "count",
    "count_permutations",
    "estimate",
    "generate_blocked",
    "generate_clues",
    "generate_queens",
    "generate_regions",
    "hints",
    "permutations",
    "rank",
    "read_boards",
    "read_regions",
    "sample",
    "solutions",
    "solve",
    "unrank",
    "verify",
    "verify_all",
]
