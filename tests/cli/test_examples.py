import subprocess
from pathlib import Path

import pytest

SOURCES = sorted((Path(__file__).parents[2] / "examples").glob("*.cpp"))
assert SOURCES


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.stem)
def test_an_example_prints_its_expected_output(build, source):
    given = source.with_suffix(".in")
    result = subprocess.run(
        [build / f"example_{source.stem}"],
        input=given.read_text() if given.exists() else "",
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout == source.with_suffix(".out").read_text()
