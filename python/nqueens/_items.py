"""Any items as integer codes, which are all that the library permutes."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from ._arrays import is_array

Item = TypeVar("Item")
Key = Callable[[Any], Any]


def sorted_classes(keys: Sequence[Any]) -> list[list[int]] | None:
    """The indices of equal keys, by ascending key. None if the keys have no total order."""
    classes: list[list[int]] = []
    try:
        for index in sorted(range(len(keys)), key=keys.__getitem__):
            if not classes or (previous := keys[classes[-1][0]]) < keys[index]:
                classes.append([index])
            elif previous is keys[index] or previous == keys[index]:
                classes[-1].append(index)
            else:  # as with sets, and NaN
                return None
    except TypeError:
        return None
    return classes


def classes_as_met(keys: Sequence[Any]) -> list[list[int]]:
    """The indices of equal keys, in the order in which each key first comes."""
    try:
        by_key: dict[Any, list[int]] = {}
        for index, key in enumerate(keys):
            by_key.setdefault(key, []).append(index)
        return list(by_key.values())
    except TypeError:  # without a hash, each key has to be compared with those before it
        by_first: dict[int, list[int]] = {}
        for index, key in enumerate(keys):
            by_first.setdefault(keys.index(key), []).append(index)
        return list(by_first.values())


class CodedItems(Generic[Item]):
    """An item's code is the first place of its like, once the items are in order."""

    def __init__(self, items: Iterable[Item], key: Key | None = None) -> None:
        self.given = tuple(items)
        keys: Sequence[Any] = self.given if key is None else [key(item) for item in self.given]
        if any(hasattr(kind, "__array__") for kind in set(map(type, keys))):
            # Arrays compare element by element, and lists as a whole.
            keys = [each.tolist() if is_array(each) else each for each in keys]
        in_order = sorted_classes(keys)
        self.are_sortable = in_order is not None
        self.order: list[int] = []
        """The indices of the given items, by code."""
        self.codes = [0] * len(keys)
        """Of the items as given."""
        for alike in classes_as_met(keys) if in_order is None else in_order:
            for index in alike:
                self.codes[index] = len(self.order)
            self.order += alike

    def decode(self, codes: Iterable[int]) -> tuple[Item, ...]:
        """Items that count as equal may still differ, so each is handed out once."""
        used = [0] * len(self.given)
        items = []
        for code in codes:
            items.append(self.given[self.order[code + used[code]]])
            used[code] += 1
        return tuple(items)
