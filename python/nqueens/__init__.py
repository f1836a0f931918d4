"""Counts, lists, completes, verifies and estimates N-queens solutions, and permutes.

A solution is a tuple: the column of each row's queen, top row first. Everything counts from 0.
A call takes a Board, or a size for an empty one. In a variant's solution, an empty row is None.

>>> count(8)
92
>>> next(solutions(4))
(1, 3, 0, 2)
"""

from . import _core
from ._board import Board, Picture, Rules, read_boards
from ._checks import (
    GradeReport,
    SizeGrade,
    check_permutations,
    count_attacks,
    grade,
    verify,
    verify_all,
)
from ._clusters import Info, Merged, Plan, SchemeSums, count_part, info, merge, plan
from ._counts import CountReport, by_square, count, count_report
from ._estimates import estimate, sample, sample_batches
from ._permute import Permutations, permutations
from ._progress import Progress
from ._puzzles import (
    Hints,
    Step,
    book,
    generate_blocked,
    generate_clues,
    generate_queens,
    generate_regions,
    hints,
    read_regions,
    read_screenshot,
)
from ._ranks import (
    count_derangements,
    count_permutations,
    derangements,
    next_permutation,
    previous_permutation,
    rank,
    unrank,
)
from ._results import AnswerReport, BySquare, Estimate, Findings, Samples, Verdict
from ._solutions import Solutions, solutions
from ._solve import SolveReport, solve, solve_report
from ._teaching import Page, TraceStep, Trials, compare, compare_first, explore, trace, trials

__version__: str = _core.version
__all__ = [
    "AnswerReport",
    "Board",
    "BySquare",
    "CountReport",
    "Estimate",
    "Findings",
    "GradeReport",
    "Hints",
    "Info",
    "Merged",
    "Page",
    "Permutations",
    "Picture",
    "Plan",
    "Progress",
    "Rules",
    "Samples",
    "SchemeSums",
    "SizeGrade",
    "Solutions",
    "SolveReport",
    "Step",
    "TraceStep",
    "Trials",
    "Verdict",
    "book",
    "by_square",
    "check_permutations",
    "compare",
    "compare_first",
    "count",
    "count_attacks",
    "count_derangements",
    "count_part",
    "count_permutations",
    "count_report",
    "derangements",
    "estimate",
    "explore",
    "generate_blocked",
    "generate_clues",
    "generate_queens",
    "generate_regions",
    "grade",
    "hints",
    "info",
    "merge",
    "next_permutation",
    "permutations",
    "plan",
    "previous_permutation",
    "rank",
    "read_boards",
    "read_regions",
    "read_screenshot",
    "sample",
    "sample_batches",
    "solutions",
    "solve",
    "solve_report",
    "trace",
    "trials",
    "unrank",
    "verify",
    "verify_all",
]
