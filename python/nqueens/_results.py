"""What by_square, verify, verify_all, estimate and sample return."""

from __future__ import annotations

import decimal
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from . import _core
from ._arrays import converted

if TYPE_CHECKING:
    from numpy.typing import DTypeLike

    from ._arrays import Array

Solution = tuple[int, ...]


@dataclass(frozen=True)
class Verdict:
    """True if valid. The text is "valid", or "invalid: " and the first reason."""

    valid: bool
    text: str
    fault: str | None = field(default=None, compare=False)
    """That reason's name, such as same_diagonal, on_blocked or empty_row."""
    squares: tuple[tuple[int, int], ...] = field(default=(), compare=False)
    """The squares at fault: two queens that attack each other, say, or a missing one."""
    empty_row: int | None = field(default=None, compare=False)

    def __bool__(self) -> bool:
        return self.valid

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Findings:
    """One kind of fault in an answer: how many there are, and the first few in words."""

    count: int
    first: list[str]


@dataclass(frozen=True)
class AnswerReport:
    """True if the answer is correct. It prints as the report of the command verify --all."""

    correct: bool
    text: str
    solutions: int
    """How many the board has."""
    listed: int
    """How many boards the answer holds, right or wrong."""
    total: int | None
    """That the answer states."""
    invalid: Findings
    repeated: Findings
    missing: Findings
    likely_causes: list[str]
    explanation: list[str]
    """What each line was taken for, if that was asked for."""

    def __bool__(self) -> bool:
        return self.correct

    def __str__(self) -> str:
        return self.text


class LargeNumber(int):
    """An int that still prints, as 2.4e5000, past Python's limit on decimal digits."""

    digits = ""

    def __repr__(self) -> str:
        try:
            return super().__repr__()
        except ValueError:
            return self.digits


def large_number(value: decimal.Decimal, digits: str) -> int:
    number = LargeNumber(round(value))
    number.digits = digits
    return number


@dataclass(frozen=True)
class Estimate:
    """An approximate count, as its natural logarithm, since counts soon outgrow a float.

    It prints as the command's line, such as "2.40e117 (95% interval: 2.34e117 to 2.45e117)".
    """

    ln_count: float
    ln_std_error: float
    exact: bool
    """Every solution was counted. If there is none, ln_count is minus infinity."""
    reliable: bool
    """Always true: an interval is given only when it is trusted."""
    complete: bool
    """False if the time limit ended the work."""
    stopped_by: str | None = None
    """Then "time", and otherwise None."""
    _exact_count: int = field(default=0, repr=False)

    @property
    def count(self) -> int:
        """The nearest integer. Unless the estimate is exact, only its first digits mean much."""
        if self.exact:
            return self._exact_count
        value = decimal.Decimal(self.ln_count).exp(decimal.Context(prec=15))
        return large_number(value, self._texts()[1])

    @property
    def low(self) -> int:
        """The lower end of the 95% interval, rounded down as it is printed."""
        digits = self._texts()[2]
        return large_number(decimal.Decimal(digits), digits)

    @property
    def high(self) -> int:
        """The upper end of the 95% interval, rounded up as it is printed."""
        digits = self._texts()[3]
        return large_number(decimal.Decimal(digits), digits)

    def __str__(self) -> str:
        return self._texts()[0]

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """What a notebook shows."""
        printer.text(str(self))

    def _texts(self) -> tuple[str, str, str, str]:
        return _core.describe_estimate(
            self.ln_count, self.ln_std_error, self.exact, self._exact_count
        )


class BySquare(list[list[int]]):
    """A count for each square, row by row. It draws itself in Jupyter, as a heat map."""

    svg: str = ""

    def to_numpy(self) -> Array:
        """Exact integers or, if one passes 63 bits, floats, which a plot still takes."""
        import numpy

        is_exact = all(count < 2**63 for row in self for count in row)
        return numpy.array(list(self), numpy.int64 if is_exact else float, ndmin=2)

    def __array__(self, dtype: DTypeLike = None, copy: bool | None = None) -> Array:
        import numpy

        return self.to_numpy() if dtype is None else numpy.array(list(self), dtype)

    def _repr_svg_(self) -> str:
        return self.svg


class Samples(list[Solution]):
    """A list of random solutions."""

    bias: float = 0.0
    """The estimated distance from uniform: the most that the chance of any event is off by."""
    _size = 0

    def to_numpy(self, dtype: DTypeLike = "int64") -> Array:
        """A row for each solution."""
        import numpy

        return converted(numpy.array(self) if self else numpy.zeros((0, self._size), int), dtype)
