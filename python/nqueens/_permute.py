"""Distinct permutations of any items that can be sorted, in lexicographic order."""

import itertools
import operator
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from . import _core
from ._arguments import optional_whole

Item = TypeVar("Item")


def coded(items: Iterable[Any]) -> _core.Items:
    return _core.Items(tuple(sorted(items)))


def permutations(items: Iterable[Item], length: int | None = None) -> Iterator[tuple[Item, ...]]:
    """Every distinct arrangement of length of the items (all, by default), from the sorted one."""
    stream = _core.ArrangementStream(coded(items), optional_whole("length", length))

    # Running Python code between batches lets Ctrl-C and other threads in, even inside list().
    def batches() -> Iterator[list[tuple[Item, ...]]]:
        while batch := stream.next_batch():
            yield batch

    return itertools.chain.from_iterable(batches())


def count_permutations(items: Iterable[Any], length: int | None = None) -> int:
    """How many results permutations(items, length) has."""
    return coded(items).count(optional_whole("length", length))


def rank(arrangement: Iterable[Item], items: Iterable[Item] | None = None) -> int:
    """An arrangement's place among those of its length, drawn from items (by default, its own)."""
    chosen = tuple(arrangement)
    return coded(chosen if items is None else items).rank(chosen)


def unrank(items: Iterable[Item], rank: int, length: int | None = None) -> tuple[Item, ...]:
    """The result of permutations(items, length) at this place, found without those before it."""
    return coded(items).unrank(operator.index(rank), optional_whole("length", length))
