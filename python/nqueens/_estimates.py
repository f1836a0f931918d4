"""Approximate counts and random solutions, for boards too large to list."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from . import _core
from ._arguments import LARGEST, batch_size, check_answer_fits, seed_or_random, whole
from ._board import BoardLike, core_board
from ._progress import ProgressOption, check_keywords, long_call, tracked
from ._results import Estimate, Samples

if TYPE_CHECKING:
    from numpy.typing import DTypeLike

    from ._arrays import Array


def estimate(
    board: BoardLike,
    *,
    error: float | None = None,
    seed: int | None = None,
    threads: int = 0,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> Estimate:
    """The approximate number of solutions, to a standard error in its logarithm.

    Without an error to reach, the work takes seconds, but it goes on until it has an exact count or
    an interval to trust. At time_limit it returns such an interval, or raises TimeoutError.
    """
    with long_call(threads, time_limit, progress) as call:
        return Estimate(*_core.estimate(core_board(board), error, seed_or_random(seed), call))


def draw(board: _core.Board, limit: int, seed: int, series: int, call: _core.LongCall) -> Samples:
    check_answer_fits(board.shape()[0] * limit)
    drawn, bias = _core.sample(board, limit, seed, series, call)
    samples = Samples(drawn)
    samples.bias, samples._size = bias, board.shape()[0]
    return samples


def sample(
    board: BoardLike,
    limit: int = 1,
    *,
    seed: int | None = None,
    threads: int = 0,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> Samples:
    """A list of limit uniformly random solutions, which may repeat. Empty if there are none.

    Raises TimeoutError after time_limit seconds.
    """
    with long_call(threads, time_limit, progress) as call:
        return draw(core_board(board), whole("limit", limit), seed_or_random(seed), 0, call)


def sample_batches(
    board: BoardLike,
    limit: int,
    size: int,
    *,
    dtype: DTypeLike = "int64",
    seed: int | None = None,
    threads: int = 0,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> Iterator[Array]:
    """As sample(), for more than fit in memory: arrays of size solutions, and one of the rest.

    The draws of a seed depend on that size. The time_limit is for each batch.
    """
    check_keywords(threads, time_limit, progress)
    problem, first_seed = core_board(board), seed_or_random(seed)
    total, rows = whole("limit", limit, LARGEST), batch_size(size)

    def batches() -> Iterator[Array]:
        for series, start in enumerate(range(0, total, rows)):
            with long_call(threads, time_limit) as call:
                drawn = draw(problem, min(rows, total - start), first_seed, series, call)
            if not drawn:
                return
            yield drawn.to_numpy(dtype)

    return tracked(batches(), len, total, progress)
