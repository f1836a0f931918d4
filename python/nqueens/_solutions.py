"""Listing solutions, one at a time or as arrays."""

from __future__ import annotations

import contextlib
import functools
import itertools
import math
import os
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from . import _core
from ._arguments import LARGEST, batch_size, limit_of, whole
from ._arrays import check_rows_fit, converted, rows_that_fit
from ._board import BoardLike, core_board
from ._progress import ProgressOption, check_keywords, long_call
from ._results import Solution

if TYPE_CHECKING:
    from numpy.typing import DTypeLike

    from ._arrays import Array

# The batch that each started iterator is handing out. A child of fork() drops them, so that such an
# iterator raises at its next step, and not some thousands later.
open_batches: dict[int, list[Solution]] = {}


def drop_open_batches() -> None:
    for batch in open_batches.values():
        batch.clear()


if hasattr(os, "fork"):
    os.register_at_fork(after_in_child=drop_open_batches)


@dataclass(frozen=True)
class Request:
    """Apart from Solutions, so that a running search does not keep its own iterator alive."""

    board: _core.Board
    listing: _core.Listing
    unique: bool
    skip: int
    limit: int
    long_call: Callable[[], contextlib.AbstractContextManager[_core.LongCall]]

    def tuples(self) -> Generator[Solution, None, None]:
        with self.long_call() as call:
            stream = _core.SolutionStream(self.listing, self.limit, call)
            try:
                while batch := stream.next_tuples():
                    open_batches[id(stream)] = batch
                    yield from batch
            finally:
                open_batches.pop(id(stream), None)
                del stream  # or a traceback that is kept, as notebooks do, would keep it running

    def arrays(self, size: int, dtype: DTypeLike) -> Iterator[Array]:
        with self.long_call() as call:
            stream = _core.SolutionStream(self.listing, self.limit, call)
            try:
                while len(batch := converted(self.unpacked(stream.next_packed(size)), dtype)):
                    yield batch
            finally:
                del stream

    def unpacked(self, packed: _core.PackedSolutions) -> Array:
        import numpy

        columns, width = numpy.asarray(packed).view(packed.dtype()), self.board.placement_size()
        return columns.reshape(len(columns) // max(width, 1), width)

    def row_bytes(self, dtype: DTypeLike) -> int:
        import numpy

        return self.board.placement_size() * numpy.dtype(dtype).itemsize

    def least_rows(self) -> int:
        """A quick lower bound, so that a hopeless array is refused before it fills the memory."""
        if self.board.shape()[0] <= 16 or self.limit <= 10**6:  # these take little memory or time
            return 0
        briefly = long_call(time_limit=1)
        with contextlib.suppress(ValueError, RuntimeError, TimeoutError), briefly as call:
            ln_count = _core.estimate(self.board, 0.2, 0, call)[0]
            least = int(math.exp(min(ln_count, 50)) / 3) // (8 if self.unique else 1)
            return min(least - self.skip, self.limit)
        return 0


class Solutions(itertools.chain[Solution]):
    """A lazy iterator of tuples. It also makes numpy arrays.

    An array has a row for each solution, and -1 where a variant leaves a row of the board empty.
    Arrays start from the first solution, however far the iterator has come.
    """

    # A chain steps in C, where a __next__ of our own would take longer than the search.
    _request: Request
    _tuples: Generator[Solution, None, None]

    def __new__(cls, request: Request) -> Solutions:
        tuples = request.tuples()
        found = super().__new__(cls, tuples)  # type: ignore[call-arg]
        found._request, found._tuples = request, tuples
        return found

    def __init__(self, request: Request) -> None:
        """__new__ has done the work."""

    def to_numpy(self, dtype: DTypeLike = "int64") -> Array:
        """All the solutions, found on every thread. Raises MemoryError if they do not fit."""
        request = self._request
        most = rows_that_fit(request.row_bytes(dtype))
        check_rows_fit(request.least_rows(), most)
        with request.long_call() as call:
            found = request.unpacked(request.listing.packed(min(request.limit, most + 1), call))
        check_rows_fit(len(found), most)
        return converted(found, dtype)

    def batches(self, size: int, dtype: DTypeLike = "int64") -> Iterator[Array]:
        """Arrays of this many solutions, and then one of the rest."""
        size = min(batch_size(size), self._request.limit)
        most = rows_that_fit(self._request.row_bytes(dtype))
        check_rows_fit(min(size, self._request.least_rows()), most)
        return self._request.arrays(size, dtype)

    def __array__(self, dtype: DTypeLike = None, copy: bool | None = None) -> Array:
        return self.to_numpy("int64" if dtype is None else dtype)

    def close(self) -> None:
        """Ends the search."""
        self._tuples.close()


def solutions(
    board: BoardLike,
    *,
    unique: bool = False,
    any_order: bool = False,
    algorithm: str = "auto",
    skip: int = 0,
    limit: int | None = None,
    threads: int = 0,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> Solutions:
    """The solutions in lexicographic order, found as they are asked for.

    With unique, only the first of each class comes. Boards past size 32 need any_order. The
    search ends when the iterator is closed or dropped. Once started, it raises OSError in a child
    of fork(). Only to_numpy() uses more than one thread.
    """
    check_keywords(threads, time_limit, progress)
    problem = core_board(board)
    listing = _core.Listing(problem, algorithm, unique, any_order, whole("skip", skip, LARGEST))
    limits = functools.partial(long_call, threads, time_limit, progress)
    return Solutions(Request(problem, listing, unique, skip, limit_of(limit), limits))
