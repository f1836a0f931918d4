"""Boards, and reading them from text."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Literal

from . import _core
from ._arguments import optional_whole, whole

Square = tuple[int, int]
Squares = tuple[Square, ...]


class Board:
    """A size, the queens that a solution must include, and the squares that it must avoid.

    A square is (row, column). A board never changes, and draws itself in Jupyter.
    """

    def __init__(
        self, size: int, queens: Iterable[Sequence[int]] = (), blocked: Iterable[Sequence[int]] = ()
    ) -> None:
        self._core = _core.Board(whole("size", size, _core.Board.max_size), queens, blocked)

    @classmethod
    def from_solution(cls, columns: Iterable[int]) -> Board:
        """The board with a queen in each row, at these columns."""
        return cls._around(_core.board_of(columns))

    @classmethod
    def _around(cls, core: _core.Board) -> Board:
        board = cls.__new__(cls)
        board._core = core
        return board

    @property
    def size(self) -> int:
        return self._core.size()

    @property
    def queens(self) -> Squares:
        """Sorted by row, then column."""
        return self._fields[1]

    @property
    def blocked(self) -> Squares:
        """Sorted by row, then column."""
        return self._fields[2]

    @cached_property
    def _fields(self) -> tuple[int, Squares, Squares]:
        return self.size, self._core.queens(), self._core.blocked()

    def with_queen(self, row: int, column: int) -> Board:
        return Board(self.size, [*self.queens, (row, column)], self.blocked)

    def with_blocked(self, row: int, column: int) -> Board:
        return Board(self.size, self.queens, [*self.blocked, (row, column)])

    def to_text(self, format: str = "grid", *, base: int = 0) -> str:
        """The board in any format of the command convert, such as "vector", "svg" or "dimacs"."""
        return self._core.to_text(format, whole("base", base, 1))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self._fields == other._fields

    def __hash__(self) -> int:
        return hash(self._fields)

    def __reduce__(self) -> tuple[type[Board], tuple[int, Squares, Squares]]:
        return type(self), self._fields

    def __repr__(self) -> str:
        named = {"queens": self.queens, "blocked": self.blocked}
        squares = "".join(f", {name}={list(value)}" for name, value in named.items() if value)
        return f"Board({self.size}{squares})"

    def __str__(self) -> str:
        return self._picture("grid") or repr(self)

    def _repr_svg_(self) -> str | None:
        return self._picture("svg")

    def _picture(self, format: str) -> str | None:
        try:
            return self.to_text(format)
        except ValueError:  # too large to draw
            return None


def read_boards(
    text: str,
    notation: str = "auto",
    *,
    base: int = 0,
    size: int | None = None,
    sized: bool = False,
    pairs: Literal["queens", "blocked"] = "queens",
    diagonals: int | None = None,
    queen: str = "",
    blocked: str = "",
    free: str = "",
) -> list[Board]:
    """Every board of a text. The keywords are the command line's options of the same names.

    Vectors and pairs count from 0 unless base is 1. Where the text likely means something other
    than it was read as, such as X for a queen, a warning says so.
    """
    if pairs not in ("queens", "blocked"):
        raise ValueError(f"pairs is 'queens' or 'blocked', not {pairs!r}")
    boards, doubt = _core.read_boards(
        text,
        notation,
        whole("base", base, 1),
        optional_whole("size", size),
        sized,
        pairs == "blocked",
        optional_whole("diagonals", diagonals),
        queen,
        blocked,
        free,
    )
    if doubt:
        warnings.warn(doubt, stacklevel=2)
    return [Board._around(board) for board in boards]
