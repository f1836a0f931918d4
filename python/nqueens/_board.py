"""Boards, and reading them from text."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from . import _core
from ._arguments import Size, optional_whole, shape_of, whole
from ._arrays import BLOCKED, QUEEN, check_values, is_array, plain
from ._arrays import squares_of, squares_where, whole_numbers

if TYPE_CHECKING:
    from numpy.typing import DTypeLike

    from ._arrays import Array

Square = tuple[int, int]
Squares = tuple[Square, ...]


class Matrix(Protocol):
    """A numpy array, or the like."""

    def __array__(self) -> Any:
        """What numpy.asarray() calls."""


class Picture(str):
    """The text of an SVG file. In Jupyter it draws itself."""

    def _repr_svg_(self) -> str:
        return str(self)


class Rules(NamedTuple):
    """The defaults are the classic rules. See Board."""

    place: int | None = None
    torus: bool = False
    piece: str = "queen"
    symmetry: str = "none"
    regions: tuple[tuple[str, ...], ...] | None = None
    stars: int = 1


class Board:
    """A size, the queens that a solution must include, and the squares that it must avoid.

    A square is (row, column). A board never changes, and draws itself in Jupyter.

    queens and blocked may also be masks. In place of a size it takes a matrix, with 1 for a queen,
    -1 for a blocked square and 0 for a free one, which is what numpy.asarray(board) gives.

    For a variant, the size may be (rows, columns). place is the number of queens, torus wraps the
    diagonals around, piece may be "amazon", and symmetry "half" or "quarter" keeps the solutions
    that such a turn leaves unchanged. regions, as rows of labels, makes it a region puzzle, and
    stars a Star Battle. A solution then has that many columns for each row, one row after another.
    """

    def __init__(
        self,
        size: Size | Matrix,
        queens: Iterable[Sequence[int]] | Matrix = (),
        blocked: Iterable[Sequence[int]] | Matrix = (),
        *,
        place: int | None = None,
        torus: bool = False,
        piece: str = "queen",
        symmetry: str = "none",
        regions: Iterable[Iterable[object]] | None = None,
        stars: int = 1,
    ) -> None:
        labels = None if regions is None else tuple(tuple(map(str, row)) for row in plain(regions))
        count = optional_whole("place", place)
        rules = Rules(count, torus, piece, symmetry, labels, whole("stars", stars))
        shape, drawn_queens, drawn_blocked = read_matrix(size)
        self._core = _core.Board(
            shape,
            rules,
            itertools.chain(drawn_queens, squares_of("queens", queens, shape)),
            itertools.chain(drawn_blocked, squares_of("blocked", blocked, shape)),
        )

    @classmethod
    def from_solution(cls, columns: Iterable[int]) -> Board:
        """The board with a queen in each row, at these columns."""
        return cls._around(_core.board_of(plain(columns), None))

    @classmethod
    def _around(cls, core: _core.Board) -> Board:
        board = cls.__new__(cls)
        board._core = core
        return board

    @property
    def size(self) -> int:
        """The number of rows."""
        return self.shape[0]

    @property
    def shape(self) -> tuple[int, int]:
        """(rows, columns)."""
        return self._core.shape()

    @cached_property
    def rules(self) -> Rules:
        place, torus, piece, symmetry, labels, stars = self._core.rules()
        regions = None if labels is None else tuple(tuple(row) for row in labels)
        return Rules(place, torus, piece, symmetry, regions, stars)

    @property
    def queens(self) -> Squares:
        """Sorted by row, then column."""
        return self._fields[1]

    @property
    def blocked(self) -> Squares:
        """Sorted by row, then column."""
        return self._fields[2]

    @cached_property
    def _fields(self) -> tuple[Size, Squares, Squares, Rules]:
        rows, columns = self.shape
        size: Size = rows if rows == columns else self.shape
        return size, self._core.queens(), self._core.blocked(), self.rules

    def with_queen(self, row: int, column: int) -> Board:
        return self._with(self.shape, [*self.queens, (row, column)], self.blocked, self.rules)

    def with_blocked(self, row: int, column: int) -> Board:
        return self._with(self.shape, self.queens, [*self.blocked, (row, column)], self.rules)

    def with_rules(self, **rules: Any) -> Board:
        """With some of the keywords place, torus, piece, symmetry, regions and stars changed."""
        return self._with(self.shape, self.queens, self.blocked, self.rules._replace(**rules))

    def with_solution(self, columns: Iterable[int | None]) -> Board:
        """With a solution's queens in place of the given ones, to print or draw it."""
        stars, entries = self.rules.stars, enumerate(plain(columns))
        queens = [(entry // stars, column) for entry, column in entries if column not in (None, -1)]
        return self._with(self.shape, queens, self.blocked, self.rules)

    @classmethod
    def _with(
        cls, size: Size, queens: Sequence[Square], blocked: Sequence[Square], rules: Rules
    ) -> Board:
        return cls(size, queens, blocked, **rules._asdict())

    def to_text(self, format: str = "grid", *, base: int = 0, separator: str = " ") -> str:
        """The board in any format of the command convert, such as "vector", "svg" or "dimacs"."""
        return self._core.to_text(format, whole("base", base, 1), separator)

    def draw_solutions(self, solutions: Iterable[Iterable[int | None]]) -> Picture:
        """One picture, with each of the solutions on a copy of this board."""
        return Picture(self._core.to_sheet(plain(solutions)))

    def __array__(self, dtype: DTypeLike = None, copy: bool | None = None) -> Array:
        """A queen on a blocked square shows as a queen."""
        import numpy

        matrix = numpy.zeros(self.shape, "int64")
        for squares, value in (self.blocked, BLOCKED), (self.queens, QUEEN):
            matrix[tuple(numpy.array(squares, int).reshape(-1, 2).T)] = value
        return matrix if dtype is None else matrix.astype(dtype)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self._fields == other._fields

    def __hash__(self) -> int:
        return hash(self._fields)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._with, self._fields

    def __repr__(self) -> str:
        squares = {"queens": self.queens, "blocked": self.blocked}
        named: dict[str, Any] = {name: list(value) for name, value in squares.items() if value}
        for name, value in self.rules._asdict().items():
            if value != Rules._field_defaults[name]:
                named[name] = value
        keywords = "".join(f", {name}={value!r}" for name, value in named.items())
        return f"Board({self._fields[0]}{keywords})"

    def __str__(self) -> str:
        return self._picture("grid") or repr(self)

    def _repr_svg_(self) -> str | None:
        return self._picture("svg")

    def _picture(self, format: str) -> str | None:
        try:
            return self.to_text(format)
        except ValueError:  # too large to draw
            return None


BoardLike = Board | Size | Matrix


def read_matrix(size: Any) -> tuple[tuple[int, int], list[Square], list[Square]]:
    """The shape, queens and blocked squares of a matrix. A mere size has only the first."""
    if not is_array(size) or size.ndim == 1:
        return shape_of(plain(size)), [], []
    matrix = whole_numbers(size)
    if matrix.ndim != 2:
        raise ValueError(f"a board has two dimensions, not the shape {matrix.shape}")
    meaning = "a board's matrix holds 1 for a queen, -1 for a blocked square and 0 for a free one"
    check_values(matrix, [QUEEN, BLOCKED, 0], meaning)
    rows, columns = matrix.shape
    return (rows, columns), squares_where(matrix == QUEEN), squares_where(matrix == BLOCKED)


def core_board(board: BoardLike) -> _core.Board:
    return (board if isinstance(board, Board) else Board(board))._core


def read_boards(
    text: str,
    notation: str = "auto",
    *,
    base: int = 0,
    size: Size | None = None,
    sized: bool = False,
    pairs: Literal["queens", "blocked"] | None = None,
    diagonals: int | None = None,
    queen: str = "",
    blocked: str = "",
    free: str = "",
) -> list[Board]:
    """Every board of a text. The keywords are the command line's options of the same names.

    Vectors and pairs count from 0 unless base is 1. Where two readings fit, as for an X in each
    row, ValueError names the keyword that chooses. A rectangle needs its size, as (rows, columns).
    Board.with_rules() makes a variant of a board.
    """
    if pairs not in (None, "queens", "blocked"):
        raise ValueError(f"pairs is 'queens' or 'blocked', not {pairs!r}")
    boards = _core.read_boards(
        text,
        notation,
        whole("base", base, 1),
        None if size is None else shape_of(size),
        sized,
        None if pairs is None else pairs == "blocked",
        optional_whole("diagonals", diagonals),
        queen,
        blocked,
        free,
    )
    return [Board._around(board) for board in boards]
