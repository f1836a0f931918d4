"""What verify, estimate and sample return."""

import decimal
from dataclasses import dataclass

Solution = tuple[int, ...]


@dataclass(frozen=True)
class Verdict:
    """True if valid. The text is "valid", or "invalid: " and the first reason."""

    valid: bool
    text: str

    def __bool__(self) -> bool:
        return self.valid

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Estimate:
    """An approximate count, as its natural logarithm, since counts soon outgrow a float."""

    ln_count: float
    ln_std_error: float
    exact: bool
    """So few rows were open that every solution was counted."""
    reliable: bool
    """False if too few trials back the error for it to be trusted."""
    complete: bool
    """False if the time limit ended the work."""

    @property
    def count(self) -> int:
        """The nearest integer. Unless the estimate is exact, only its first digits mean much."""
        return round(decimal.Decimal(self.ln_count).exp(decimal.Context(prec=15)))


class Samples(list[Solution]):
    """A list of random solutions."""

    bias: float = 0.0
    """The estimated distance from uniform: the most that the chance of any event is off by."""
