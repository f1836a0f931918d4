"""Region puzzles, hints and generators. A puzzle is a Board."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import partial
from os import PathLike
from pathlib import Path

from . import _core
from ._arguments import LARGEST, limit_of, optional_whole, seed_or_random, whole
from ._board import Board, BoardLike, Square, Squares, core_board
from ._progress import ProgressOption, long_call


@dataclass(frozen=True)
class Step:
    """One deduction, which holds for every solution. It prints as its reason."""

    rule: str
    reason: str
    place: Square | None
    exclude: Squares
    """Empty if it places a queen."""
    blocks: Squares = ()
    """The top left square of each 2 x 2 block that the reason counts."""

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


def read_regions(text: str, *, stars: int | None = None) -> list[Board]:
    """Every region puzzle of a text: n lines of n labels, or codes such as links.

    stars is the number in each line. Without it the text says, or else it is 1.
    """
    found = _core.read_regions(text, optional_whole("stars", stars), False)
    return [Board._around(puzzle) for puzzle in found]


def read_screenshot(
    file: bytes | str | PathLike[str], *, stars: int = 1, marks: bool = False
) -> Board:
    """The region puzzle of a PNG or JPEG file, given as its bytes or its path.

    With marks, the player's queens and crosses are the board's queens and blocked squares. Raises
    ValueError if the picture has no board, or a doubtful one.
    """
    content = file if isinstance(file, bytes) else Path(file).read_bytes()
    if not content.startswith((b"\x89PNG", b"\xff\xd8")):
        raise ValueError("a screenshot must be a PNG or JPEG file")
    return Board._around(_core.read_regions(content, whole("stars", stars), marks)[0])


def book(
    puzzles: Iterable[BoardLike],
    *,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> str:
    """One HTML file to print: numbered puzzles with their difficulty, and then the answers."""
    with long_call(0, time_limit, progress) as call:
        return _core.book([core_board(puzzle) for puzzle in puzzles], call)


def hints(
    puzzle: BoardLike,
    limit: int | None = None,
    *,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> Hints:
    """The deductions that a person would make, simplest first; with limit=1, the next one alone.

    The board's queens and blocked squares are the player's queens and crosses. Raises TimeoutError
    after time_limit seconds.
    """
    most = limit_of(limit)
    with long_call(0, time_limit, progress) as call:
        found = _core.hints(core_board(puzzle), most, call)
    steps, outcome, message, mistake, difficulty, svg = found
    return Hints([Step(*step) for step in steps], outcome, message, mistake, difficulty, svg)


def generated(
    generate: Callable[[int, int, _core.LongCall], _core.Board],
    seed: int | None,
    series: int,
    running: AbstractContextManager[_core.LongCall],
) -> Board:
    """One seed has many independent puzzles, which series numbers from 0."""
    with running as call:
        return Board._around(generate(seed_or_random(seed), whole("series", series, LARGEST), call))


def generate_regions(
    size: int,
    difficulty: str | None = None,
    *,
    stars: int = 1,
    seed: int | None = None,
    series: int = 0,
    threads: int = 0,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> Board:
    """A puzzle with connected regions and one solution: easy, medium (the default) or hard."""
    generate = partial(
        _core.generate_regions, whole("size", size), difficulty, whole("stars", stars)
    )
    return generated(generate, seed, series, long_call(threads, time_limit, progress))


def generate_clues(
    size: int,
    *,
    seed: int | None = None,
    series: int = 0,
    threads: int = 0,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> Board:
    """Given queens that have exactly one completion, with none to spare."""
    generate = partial(_core.generate_clues, whole("size", size))
    return generated(generate, seed, series, long_call(threads, time_limit, progress))


def generate_blocked(
    size: int,
    density: float,
    *,
    seed: int | None = None,
    series: int = 0,
    threads: int = 0,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> Board:
    """A board with each square blocked by this chance."""
    generate = partial(_core.generate_blocked, whole("size", size), density)
    return generated(generate, seed, series, long_call(threads, time_limit, progress))


def generate_queens(
    size: int,
    place: int,
    *,
    seed: int | None = None,
    series: int = 0,
    threads: int = 0,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> Board:
    """A board with this many random queens, none attacking another."""
    generate = partial(_core.generate_queens, whole("size", size), whole("place", place))
    return generated(generate, seed, series, long_call(threads, time_limit, progress))
