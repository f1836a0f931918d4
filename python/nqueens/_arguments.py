"""Checks that an argument fits its C++ type, so that a bad one is a ValueError that names it."""

import operator
import random

from . import _core

Size = int | tuple[int, int]
LARGEST_SEED = 2**64 - 1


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
    return random.getrandbits(64) if seed is None else whole("seed", seed, LARGEST_SEED)


def control(threads: int, time_limit: float | None) -> _core.Control:
    if time_limit is not None and not time_limit > 0:
        raise ValueError(f"time_limit is a number of seconds above 0, not {time_limit}")
    return _core.Control(whole("threads", threads), time_limit)
