"""A plugin for pytest, which skips the tests that cannot run under wine and gives the reasons."""

import importlib.util
import re

import pytest

# Each reason, and the patterns of the tests that it holds for.
SKIPS = {
    "it tests a build folder or the source, not the program": [
        "test_(layers|compile_errors|examples|mpi).py",
        "test_manual.py::.*(man_page|bash|zsh|described_once)",
    ],
    "grade would have to run programs for Linux; under_wine.py gives it one for Windows": [
        "test_grade.py",
    ],
    "Windows has neither fork nor /proc": [
        "child_of_fork",
        "until_its_iterator_is_dropped",
        "test_checkpoint_readers.py",
    ],
    "Windows has neither SIGTERM nor resource limits": [
        "memory_that_the_process_may_take",
        r"a_signal_saves.*\[15\]",
        "a_full_disk",
        "that_memory_cannot_hold",
    ],
    "Windows forbids < and ? in a file's name": ["neither_file_names", "any_name.*mode=memory"],
    "a command line there is UTF-16, of at most 32,767 characters": [
        "bad_usage.*UTF-8",
        r"time_limit_is_named\[permute",
    ],
    "wine's console adds codes to what it shows; under_wine.py reads past them": [
        "a_terminal_sees_solutions",
    ],
}
HAS_NUMPY = importlib.util.find_spec("numpy") is not None
if not HAS_NUMPY:
    SKIPS["this Python has no numpy"] = [
        r"test_(long_calls|progress).*\[(array|.*batches|permutations)\]",
        "documented_sessions",
        "never_passed_off",
        "columns_for_each_row_as_there_are_stars",
    ]


def pytest_ignore_collect(collection_path):
    # Without numpy this file cannot be imported, so its tests cannot be marked.
    return True if collection_path.name == "test_arrays.py" and not HAS_NUMPY else None


def pytest_collection_modifyitems(items):
    for item in items:
        for reason, patterns in SKIPS.items():
            if re.search("|".join(patterns), item.nodeid):
                item.add_marker(pytest.mark.skip(reason=reason))
