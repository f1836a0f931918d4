"""Region puzzles, hints and generators. A puzzle is a Board."""

from dataclasses import dataclass, field

from . import _core
from ._arguments import control, optional_whole, seed_or_random, whole
from ._board import Board, Square, Squares

ALL_STEPS = 2**64 - 1


@dataclass(frozen=True)
class Step:
    """One deduction, which holds for every solution. It prints as its reason."""

    rule: str
    reason: str
    place: Square | None
    exclude: Squares
    """Empty if it places a queen."""

    def __str__(self) -> str:
        return self.reason


@dataclass(frozen=True)
class Hints:
    """It prints as sentences, and in Jupyter draws its first step, or else its message."""

    steps: list[Step]
    outcome: str
    """One of solved, several, stuck, mistake and none; or at the limit, unfinished."""
    message: str
    """The outcome in a sentence; empty if it is unfinished."""
    mistake: Square | None
    difficulty: str | None
    """Of the steps, if they solve the puzzle."""
    svg: str = field(repr=False)

    def __str__(self) -> str:
        return "\n".join([*map(str, self.steps), self.message]).rstrip()

    def _repr_svg_(self) -> str:
        return self.svg


def read_regions(text: str) -> list[Board]:
    """Every region puzzle of a text: n lines of n labels, with a blank line between puzzles."""
    return [Board._around(puzzle) for puzzle in _core.read_regions(text)]


def hints(puzzle: Board, limit: int | None = None, *, time_limit: float | None = None) -> Hints:
    """The deductions that a person would make, simplest first; with limit=1, the next one alone.

    The board's queens and blocked squares are the player's queens and crosses. Raises TimeoutError
    after time_limit seconds.
    """
    most = optional_whole("limit", limit, ALL_STEPS)
    steps, outcome, message, mistake, difficulty, svg = _core.hints(
        puzzle._core, ALL_STEPS if most is None else most, control(0, time_limit)
    )
    return Hints([Step(*step) for step in steps], outcome, message, mistake, difficulty, svg)


def generate_regions(
    size: int,
    difficulty: str | None = None,
    *,
    seed: int | None = None,
    time_limit: float | None = None,
) -> Board:
    """A puzzle with connected regions and one solution: easy, medium (the default) or hard."""
    arguments = whole("size", size), difficulty, seed_or_random(seed), control(0, time_limit)
    return Board._around(_core.generate_regions(*arguments))


def generate_clues(size: int, *, seed: int | None = None, time_limit: float | None = None) -> Board:
    """Given queens that have exactly one completion, with none to spare."""
    arguments = whole("size", size), seed_or_random(seed), control(0, time_limit)
    return Board._around(_core.generate_clues(*arguments))


def generate_blocked(size: int, density: float, *, seed: int | None = None) -> Board:
    """A board with each square blocked by this chance."""
    arguments = whole("size", size), density, seed_or_random(seed), control(0, None)
    return Board._around(_core.generate_blocked(*arguments))


def generate_queens(size: int, place: int, *, seed: int | None = None) -> Board:
    """A board with this many random queens, none attacking another."""
    arguments = whole("size", size), whole("place", place), seed_or_random(seed), control(0, None)
    return Board._around(_core.generate_queens(*arguments))
