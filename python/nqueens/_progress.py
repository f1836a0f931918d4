"""The keywords threads, time_limit and progress, which every long call takes."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import TypeVar

from . import _core
from ._arguments import whole

Batch = TypeVar("Batch")


@dataclass(frozen=True)
class Progress:
    """What a progress callable is given, up to ten times a second and once more at the end."""

    fraction: float
    """The share of the work that is done, from 0 to 1."""
    seconds_left: float | None = None
    detail: str = ""

    def __str__(self) -> str:
        words = [f"[{'#' * int(self.fraction * 20):.<20}] {self.fraction:6.1%}"]
        if self.seconds_left and self.seconds_left < timedelta.max.total_seconds():
            words.append(f"{timedelta(seconds=round(self.seconds_left))} left")
        return "  ".join([*words, self.detail]).rstrip()


Watcher = Callable[[Progress], object]
ProgressOption = Watcher | bool | None


class Bar:
    """One line of standard error, redrawn without the control codes that a notebook would show."""

    def __init__(self) -> None:
        self.width = 0

    def __call__(self, progress: Progress) -> None:
        line = str(progress)[:79].ljust(self.width)  # a line that wrapped could not be redrawn
        self.width = len(line)
        print("\r" + line, end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self.width:
            print(file=sys.stderr)


def check_keywords(threads: int, time_limit: float | None, progress: ProgressOption) -> None:
    """A lazy call asks this itself, so that the error is raised where the mistake was made."""
    whole("threads", threads)
    if time_limit is not None and not time_limit > 0:
        raise ValueError(f"time_limit is a number of seconds above 0, not {time_limit}")
    if not (progress is None or isinstance(progress, bool) or callable(progress)):
        raise TypeError(f"progress is True for a bar, or a callable, not {progress!r}")


@contextmanager
def watching(progress: ProgressOption) -> Iterator[Watcher | None]:
    """The callable to report to, if any. It hears of the end unless the work raises."""
    bar = Bar()
    watcher = bar if progress is True else None if progress is False else progress
    try:
        yield watcher
        if watcher is not None:
            watcher(Progress(1.0, 0.0))
    finally:
        bar.close()


@contextmanager
def long_call(
    threads: int = 0, time_limit: float | None = None, progress: ProgressOption = None
) -> Iterator[_core.LongCall]:
    """For work in the library."""
    check_keywords(threads, time_limit, progress)
    with watching(progress) as watcher:
        report = None if watcher is None else lambda *fields: watcher(Progress(*fields))
        yield _core.LongCall(threads, time_limit, report)


def tracked(
    batches: Iterable[Batch], size: Callable[[Batch], int], total: int, progress: ProgressOption
) -> Iterator[Batch]:
    """For work that Python steps through: the batches, whose sizes add up to the total."""
    with watching(progress) as watcher:
        start = reported = time.monotonic()
        done = 0
        for batch in batches:
            done += size(batch)
            yield batch
            now = time.monotonic()
            if watcher is not None and now - reported >= 0.1:
                fraction, reported = done / total, now
                watcher(
                    Progress(fraction, (now - start) * (1 / fraction - 1) if fraction else None)
                )
