"""A plugin for pytest, which skips the tests that cannot run under wine and gives the reasons."""

import re

import pytest

# Each reason, and the patterns of the tests that it holds for.
SKIPS = {
    "it tests a build folder or the source, not the program": [
        "test_(layers|compile_errors|examples|mpi).py",
    ],
    "grade would have to run programs for Linux; under_wine.py gives it one for Windows": [
        "test_grade.py",
    ],
}


def pytest_collection_modifyitems(items):
    for item in items:
        for reason, patterns in SKIPS.items():
            if re.search("|".join(patterns), item.nodeid):
                item.add_marker(pytest.mark.skip(reason=reason))
