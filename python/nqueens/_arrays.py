"""To and from numpy, which is imported only by the calls that meet or make an array."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from . import _core

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

    Array = NDArray[Any]

QUEEN, BLOCKED = 1, -1


def is_array(value: object) -> bool:
    """True for numpy's arrays and those that it converts, such as a DataFrame; not for a scalar."""
    return getattr(value, "ndim", 0) > 0 and hasattr(value, "__array__")


def whole_numbers(value: Any) -> Array:
    """Takes floats too, since numpy.zeros and numpy.loadtxt make those."""
    import numpy

    array = numpy.asarray(value)
    if array.dtype.kind != "f":
        return array
    with numpy.errstate(invalid="ignore"):
        numbers = array.astype("int64")
    if (numbers != array).any():
        raise ValueError(f"the array holds {array[numbers != array][0]}, which is no whole number")
    return numbers


def plain(value: Any) -> Any:
    """An array as lists of Python's own values. Anything else stays as it is."""
    return whole_numbers(value).tolist() if is_array(value) else value


def squares_where(mask: Array) -> list[tuple[int, int]]:
    rows, columns = mask.nonzero()
    return list(zip(rows.tolist(), columns.tolist()))


def check_values(array: Array, allowed: list[int], meaning: str) -> None:
    import numpy

    others = array[~numpy.isin(array, allowed)]
    if others.size:
        raise ValueError(f"{meaning}, but this array has {others.tolist()[0]!r}")


def squares_of(name: str, value: Any, shape: tuple[int, int]) -> Any:
    """The pairs that a mask marks. Two columns of numbers, or a list, are pairs already."""
    if not is_array(value):
        return value
    array = whole_numbers(value)
    if array.dtype != bool and (
        array.size == 0 or array.shape[1:] == (2,) or array.dtype == object
    ):
        return array.tolist()
    if array.shape != shape:
        raise ValueError(
            f"{name} is (row, column) pairs or a mask of shape {shape}, "
            f"not an array of shape {array.shape}"
        )
    check_values(array, [0, 1], "a mask holds only 0 and 1")
    return squares_where(array)


def converted(array: Array, dtype: DTypeLike) -> Array:
    """Copies only to change the type. numpy itself would wrap the values that do not fit."""
    import numpy

    result = array.astype(dtype, copy=False)
    to_integers = array.dtype.kind in "iuf" and result.dtype.kind in "iub"
    if to_integers and not numpy.can_cast(array.dtype, result.dtype) and (result != array).any():
        raise ValueError(f"{result.dtype} cannot hold these values; pass a wider dtype")
    return result


def rows_that_fit(row_bytes: int) -> int:
    """An array may take half of the memory that is free, within a container's limit too."""
    return _core.free_memory() // 2 // max(row_bytes, 1)


def check_rows_fit(rows: int, most: int) -> None:
    if rows > most:
        raise MemoryError(
            f"the array would pass {most:,} rows, which fill half of the free memory; "
            "take batches() of fewer, or pass limit="
        )
