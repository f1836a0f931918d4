"""Counting permutations, and finding one by its place, without a walk through the others.

Each call takes items and key as permutations() does.
"""

import operator
from collections.abc import Iterable, Iterator
from typing import Any

from . import _core
from ._arguments import length_of
from ._items import CodedItems, Item, Key
from ._progress import ProgressOption, long_call


def count_permutations(
    items: Iterable[Any],
    length: int | None = None,
    *,
    key: Key | None = None,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> int:
    """How many results permutations(items, length) has."""
    codes = CodedItems(items, key).codes
    with long_call(0, time_limit, progress) as call:
        return _core.count_arrangements(codes, length_of(length, codes), call)


def count_derangements(
    items: Iterable[Any],
    *,
    key: Key | None = None,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> int:
    """How many results derangements(items) has."""
    found = _core.Derangements(CodedItems(items, key).codes)
    with long_call(0, time_limit, progress) as call:
        return found.count(call)


def derangements(items: Iterable[Item], *, key: Key | None = None) -> Iterator[tuple[Item, ...]]:
    """The distinct permutations in which no place holds the like of what it held, in order."""
    coded = CodedItems(items, key)
    return map(coded.decode, iter(_core.Derangements(coded.codes).next, None))


def with_codes(
    arrangement: Iterable[Item], items: Iterable[Item] | None, key: Key | None
) -> tuple[CodedItems[Item], list[int]]:
    """The items (by default, the arrangement's own), and the arrangement in their codes."""
    chosen = tuple(arrangement)
    coded = CodedItems(chosen if items is None else items, key)
    if items is None:
        if not coded.are_sortable:
            raise ValueError("these items cannot be sorted; pass items= or key= for their order")
        return coded, coded.codes
    together = CodedItems(coded.given + chosen, key).codes
    own_code = dict(zip(together, coded.codes))
    wanted = together[len(coded.given) :]
    for item, code in zip(chosen, wanted):
        if code not in own_code:
            raise ValueError(f"{item!r} is not among the items")
    return coded, [own_code[code] for code in wanted]


def rank(
    arrangement: Iterable[Item],
    items: Iterable[Item] | None = None,
    *,
    key: Key | None = None,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> int:
    """An arrangement's place among those of its length, drawn from items (by default, its own)."""
    coded, codes = with_codes(arrangement, items, key)
    with long_call(0, time_limit, progress) as call:
        return _core.rank(coded.codes, codes, call)


def unrank(
    items: Iterable[Item],
    rank: int,
    length: int | None = None,
    *,
    key: Key | None = None,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> tuple[Item, ...]:
    """The result of permutations(items, length) at this place, found without those before it."""
    coded = CodedItems(items, key)
    length = length_of(length, coded.codes)
    with long_call(0, time_limit, progress) as call:
        return coded.decode(_core.unrank(coded.codes, length, operator.index(rank), call)[:length])


def neighbor(
    arrangement: Iterable[Item], items: Iterable[Item] | None, key: Key | None, forward: bool
) -> tuple[Item, ...] | None:
    coded, codes = with_codes(arrangement, items, key)
    found = _core.neighbor(coded.codes, codes, forward)
    return None if found is None else coded.decode(found[: len(codes)])


def next_permutation(
    arrangement: Iterable[Item], items: Iterable[Item] | None = None, *, key: Key | None = None
) -> tuple[Item, ...] | None:
    """The arrangement whose rank is one more. None after the last."""
    return neighbor(arrangement, items, key, forward=True)


def previous_permutation(
    arrangement: Iterable[Item], items: Iterable[Item] | None = None, *, key: Key | None = None
) -> tuple[Item, ...] | None:
    """The arrangement whose rank is one less. None before the first."""
    return neighbor(arrangement, items, key, forward=False)
