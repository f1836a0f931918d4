"""Checks that an argument fits its C++ type, so that a bad one is a ValueError that names it."""

import operator
import os
import random
from collections.abc import Sized

from . import _core

Size = int | tuple[int, int]
Path = str | bytes | os.PathLike[str]
LARGEST = 2**64 - 1
# As Python integers, this many take 4 GB.
MOST_COLUMNS = 10**8


def whole(name: str, value: int, most: int = 2**31 - 1) -> int:
    number = operator.index(value)
    if not 0 <= number <= most:
        raise ValueError(f"{name} is from 0 to {most}, not {number}")
    return number


def optional_whole(name: str, value: int | None, most: int = 2**31 - 1) -> int | None:
    return None if value is None else whole(name, value, most)


def shape_of(size: Size) -> tuple[int, int]:
    sides = size if isinstance(size, (tuple, list)) else (size, size)
    if len(sides) != 2:
        raise TypeError(f"a size is a number, or (rows, columns), not {size!r}")
    rows, columns = (whole("size", side, _core.Board.max_size) for side in sides)
    return rows, columns


def seed_or_random(seed: int | None) -> int:
    return random.getrandbits(64) if seed is None else whole("seed", seed, LARGEST)


def part_of(part: tuple[int, int]) -> tuple[int, int]:
    if not isinstance(part, (tuple, list)) or len(part) != 2:
        raise TypeError(f"a part is (i, k), such as (0, 4), not {part!r}")
    index, parts = map(operator.index, part)
    if not 0 <= index < parts <= LARGEST:
        raise ValueError(f"in a part (i, k), i is from 0 to k - 1, so not {tuple(part)}")
    return index, parts


def limit_of(limit: int | None) -> int:
    return LARGEST if limit is None else whole("limit", limit, LARGEST)


def length_of(length: int | None, items: Sized) -> int:
    return len(items) if length is None else whole("length", length)


def batch_size(size: int) -> int:
    if operator.index(size) < 1:
        raise ValueError(f"a batch has 1 row or more, not {size}")
    return min(int(size), LARGEST)


def check_answer_fits(columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise ValueError(
            f"an answer of {columns} columns is past the limit of {MOST_COLUMNS}; "
            "the nqueens command streams larger ones"
        )
