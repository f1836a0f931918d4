"""Walking through permutations, one at a time or as arrays."""

from __future__ import annotations

import itertools
import operator
import os
import sys
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Generic

from . import _core
from ._arguments import LARGEST, batch_size, length_of, limit_of, part_of, seed_or_random
from ._arrays import check_rows_fit, converted, rows_that_fit
from ._items import CodedItems, Item, Key
from ._progress import ProgressOption, check_keywords, long_call, tracked

if TYPE_CHECKING:
    from numpy.typing import DTypeLike

    from ._arrays import Array

ORDERS = ("lex", "swap", "heap", "plain-changes", "random")
# Ctrl-C and progress get their turn, and a thread its next task, after this much of an array.
CHUNK_BYTES = 1 << 22


class Walk(Generic[Item]):
    """Which arrangements to make: at most `limit`, from the one whose rank is `first`."""

    def __init__(
        self, items: Iterable[Item], length: int | None, key: Key | None, order: str, seed: int
    ) -> None:
        if order in ("lex", "random"):
            coded = CodedItems(items, key)
            self.items, self.codes = tuple(coded.given[i] for i in coded.order), coded.codes
        else:
            self.items = tuple(items)
            self.codes = list(range(len(self.items)))
        self.length = length_of(length, self.codes)
        self.order, self.seed = order, seed
        self.first, self.limit = 0, LARGEST

    def count_all(self) -> int:
        with long_call() as call:
            return _core.count_arrangements(self.codes, self.length, call)

    def count(self) -> int:
        if self.order == "random" and self.length <= len(self.codes):
            return self.limit
        return max(0, min(self.limit, self.count_all() - self.first))

    def stream(self, skip: int = 0) -> _core.ArrangementStream:
        codes = sorted(self.codes) if self.order == "lex" else self.codes
        if self.first + skip > 0 and self.limit > 0:
            with long_call() as call:
                codes = _core.unrank(codes, self.length, self.first + skip, call)
        return _core.ArrangementStream(self.order, codes, self.length, self.limit - skip, self.seed)

    def tuples(self, progress: ProgressOption) -> Iterator[list[tuple[Item, ...]]]:
        stream = self.stream()

        # Running Python code between batches lets Ctrl-C and other threads in, even inside list().
        def batches() -> Iterator[list[tuple[Item, ...]]]:
            while batch := stream.next_tuples(self.items):
                yield batch

        return tracked(batches(), len, self.count(), progress) if progress else batches()


def fill(rows: Array, stream: _core.ArrangementStream, values: Array) -> int:
    """Writes the stream's next arrangements of the values into the rows, and returns how many."""
    import numpy

    if values.ndim == 1 and values.itemsize in (1, 2, 4, 8) and not values.dtype.hasobject:
        word = f"u{values.itemsize}"
        stream.fill(rows.view(word).data, values.view(word).data)
    else:
        places = numpy.empty(rows.shape[:2], numpy.intp)
        fill(places, stream, numpy.arange(len(values), dtype=numpy.intp))
        rows[...] = values[places]
    return len(rows)


class Permutations(itertools.chain[tuple[Item, ...]]):
    """A lazy iterator of tuples. It also makes numpy arrays, with a row for each permutation.

    Arrays start from the first permutation, however far the iterator has come. By default their
    dtype is the one that numpy gives the items.
    """

    # A chain steps in C, where a __next__ of our own would take longer than the step.
    _walk: Walk[Item]
    _threads: int
    _progress: ProgressOption

    def to_numpy(self, dtype: DTypeLike = None) -> Array:
        """All the permutations. Raises MemoryError if they do not fit."""
        from concurrent.futures import ThreadPoolExecutor  # slow to import, and needed only here

        walk, values = self._walk, self._values(dtype)
        rows = self._empty(walk.count(), values)
        step = max(1, CHUNK_BYTES * len(rows) // max(rows.nbytes, 1))
        starts = range(0, len(rows), step)
        # Only lex order can start anywhere, and that is quick only for a few items.
        is_shared = walk.order == "lex" and len(values) <= 64 and len(starts) > 1
        whole_stream = walk.stream()

        def fill_chunk(start: int) -> int:
            stream = walk.stream(start) if is_shared else whole_stream
            return fill(rows[start : start + step], stream, values)

        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
        pool = ThreadPoolExecutor(min(self._threads or cores, cores))
        try:
            chunks = pool.map(fill_chunk, starts) if is_shared else map(fill_chunk, starts)
            for _ in tracked(chunks, int, len(rows), self._progress):
                pass
        finally:
            pool.shutdown(cancel_futures=True)
        return rows

    def batches(self, size: int, dtype: DTypeLike = None) -> Iterator[Array]:
        """Arrays of this many permutations, and then one of the rest."""
        size, total, values = batch_size(size), self._walk.count(), self._values(dtype)
        stream = self._walk.stream()

        def batch_at(start: int) -> Array:
            rows = self._empty(min(size, total - start), values)
            fill(rows, stream, values)
            return rows

        return tracked(map(batch_at, range(0, total, size)), len, total, self._progress)

    def __array__(self, dtype: DTypeLike = None, copy: bool | None = None) -> Array:
        return self.to_numpy(dtype)

    def _values(self, dtype: DTypeLike) -> Array:
        import numpy

        if dtype is not None and numpy.dtype(dtype) == object:
            return numpy.fromiter(self._walk.items, object, len(self._walk.items))
        values = numpy.array(self._walk.items)
        return values if dtype is None else converted(values, dtype)

    def _empty(self, rows: int, values: Array) -> Array:
        import numpy

        check_rows_fit(rows, rows_that_fit(self._walk.length * values[:1].nbytes))
        return numpy.empty((rows, self._walk.length, *values.shape[1:]), values.dtype)


def check_order(order: str, **lex_only: Any) -> None:
    if order not in ORDERS:
        raise ValueError(f"order is one of {', '.join(ORDERS)}, not {order!r}")
    for name, value in lex_only.items():
        if value and order != "lex":
            raise ValueError(f"{name} is for lex order; leave out order={order!r}")


def permutations(
    items: Iterable[Item],
    length: int | None = None,
    *,
    key: Key | None = None,
    order: str = "lex",
    part: tuple[int, int] | None = None,
    skip: int = 0,
    limit: int | None = None,
    seed: int | None = None,
    threads: int = 0,
    progress: ProgressOption = None,
) -> Permutations[Item]:
    """Every distinct arrangement of length of the items (all, by default), from the sorted one.

    Items with equal keys count as repeats. Items that cannot be sorted keep the order given.
    part=(i, k) leaves slice i of k, from 0; skip and limit then apply in that order.

    order="random" makes uniform, independent draws from a seed, until the limit. The orders "swap",
    "heap" and "plain-changes" start from the items as given, and never compare them. Only
    to_numpy() uses more than one thread.
    """
    check_keywords(threads, None, progress)
    check_order(order, part=part, skip=skip, key=key is not None and order != "random")
    if seed is not None and order != "random":
        raise ValueError("seed is for order='random'")
    walk = Walk(items, length, key, order, seed_or_random(seed) if order == "random" else 0)
    if order in ("heap", "plain-changes") and walk.length < len(walk.items):
        raise ValueError(f"order={order!r} arranges all the items, and takes no length")
    if operator.index(skip) < 0:
        raise ValueError(f"skip is 0 or more, not {skip}")
    if part is not None or skip > 0:
        index, parts = (0, 1) if part is None else part_of(part)
        first, size = _core.slice_of_ranks(walk.count_all(), index, parts)
        walk.first, walk.limit = first + int(skip), max(0, min(size - int(skip), LARGEST))
    walk.limit = min(walk.limit, limit_of(limit))

    found: Permutations[Item] = Permutations(itertools.chain.from_iterable(walk.tuples(progress)))
    found._walk, found._threads, found._progress = walk, threads, progress
    return found
