"""Distinct permutations of any items that can be sorted, in lexicographic order."""

import bisect
import itertools
import operator
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from . import _core
from ._arguments import whole

Item = TypeVar("Item")


class CodedItems:
    """Items in sorted order. An item's code is the first place of its like."""

    def __init__(self, items: Iterable[Any]) -> None:
        self.items = tuple(sorted(items))
        self.codes = [0] if self.items else []
        for place, (before, item) in enumerate(itertools.pairwise(self.items), start=1):
            if before < item:
                self.codes.append(place)
            elif before is item or before == item:
                self.codes.append(self.codes[-1])
            else:
                raise ValueError(f"{before!r} and {item!r} are neither equal nor in any order")

    def length(self, wanted: int | None) -> int:
        return len(self.items) if wanted is None else whole("length", wanted)

    def code_of(self, item: Any) -> int:
        place = bisect.bisect_left(self.items, item)
        if self.items[place : place + 1] != (item,):
            raise ValueError(f"{item!r} is not among the items")
        return place

    def decode(self, codes: list[int]) -> tuple[Any, ...]:
        """Equal items may still differ, as 1 and 1.0 do, so each is handed out once."""
        places = {code: itertools.count(code) for code in codes}
        return tuple(self.items[next(places[code])] for code in codes)


def permutations(items: Iterable[Item], length: int | None = None) -> Iterator[tuple[Item, ...]]:
    """Every distinct arrangement of length of the items (all, by default), from the sorted one."""
    coded = CodedItems(items)
    stream = _core.ArrangementStream(coded.items, coded.codes, coded.length(length))

    # Running Python code between batches lets Ctrl-C and other threads in, even inside list().
    def batches() -> Iterator[list[tuple[Item, ...]]]:
        while batch := stream.next_batch():
            yield batch

    return itertools.chain.from_iterable(batches())


def count_permutations(items: Iterable[Any], length: int | None = None) -> int:
    """How many results permutations(items, length) has."""
    coded = CodedItems(items)
    return _core.count_permutations(coded.codes, coded.length(length))


def rank(arrangement: Iterable[Item], items: Iterable[Item] | None = None) -> int:
    """An arrangement's place among those of its length, drawn from items (by default, its own)."""
    chosen = tuple(arrangement)
    coded = CodedItems(chosen if items is None else items)
    return _core.rank(coded.codes, [coded.code_of(item) for item in chosen])


def unrank(items: Iterable[Item], rank: int, length: int | None = None) -> tuple[Item, ...]:
    """The result of permutations(items, length) at this place, found without those before it."""
    coded = CodedItems(items)
    return coded.decode(_core.unrank(coded.codes, coded.length(length), operator.index(rank)))
