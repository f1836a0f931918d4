"""--plan and --checkpoint take the algorithm that count would."""

import json
import shutil
from pathlib import Path

import pytest
from checkpoints import query

FIXTURES = Path(__file__).parent / "fixtures"


def with_open_rows(nqueens, size, step):
    """The constructed solution, less every step-th queen."""
    columns = nqueens("solve", size).stdout.split()
    return " ".join("0" if row % step == 0 else column for row, column in enumerate(columns))


@pytest.mark.parametrize("size, step", [(28, 100), (28, 2), (40, 3), (3000, 300)])
def test_a_board_that_search_counts_at_once_is_planned_and_saved_so(nqueens, tmp_path, size, step):
    board = with_open_rows(nqueens, size, step)

    def count(*options):
        return nqueens("count", "--board", "-", *options, stdin=board, timeout=60).stdout

    expected = json.loads(count("--json"))
    plan = json.loads(count("--plan", "--json"))
    assert plan["algorithm"] == "search" and plan["core_hours"] < 1

    whole = tmp_path / "whole"
    for _ in range(2):
        assert json.loads(count("--checkpoint", whole, "--json"))["count"] == expected["count"]
    assert query(whole, "SELECT units FROM problem") == [(plan["units"],)]
    assert query(whole, "PRAGMA user_version") == [(1 if size <= 32 else 2,)]
    for part in (1, 2):
        assert count("--checkpoint", tmp_path / "{part}", "--part", f"{part}/2") == ""
    merged = nqueens("merge", tmp_path / "1", tmp_path / "2", "--recheck", 5)
    assert merged.stdout == expected["count"] + "\n"


def test_a_file_goes_on_with_the_algorithm_that_started_it(nqueens, refusal, tmp_path):
    board = with_open_rows(nqueens, 14, 2)
    count = ["count", "--board", "-", "--checkpoint"]
    split, search = tmp_path / "split", tmp_path / "search"
    nqueens(*count, split, "--part", "1/2", "--algorithm", "color-split", stdin=board)
    nqueens(*count, search, "--part", "2/2", stdin=board)
    assert nqueens("merge", split, search).returncode == 3
    assert "color-split, not search" in refusal(*count, split, "--algorithm", "search", stdin=board)
    resumed = json.loads(nqueens(*count, split, "--json", stdin=board).stdout)
    expected = nqueens("count", "--board", "-", "--algorithm", "bitboard", stdin=board).stdout
    assert (resumed["algorithm"], resumed["count"] + "\n") == ("color-split", expected)


@pytest.mark.parametrize("version, size", [(1, 28), (2, 34)])
def test_stored_halves_of_the_search_scheme_resume(nqueens, tmp_path, version, size):
    board = with_open_rows(nqueens, size, 2)
    file = shutil.copy(FIXTURES / f"format{version}-search-n{size}-half.db", tmp_path)
    assert nqueens("merge", file, "--recheck", 50, "--seed", 1).returncode == 3
    expected = nqueens("count", "--board", "-", stdin=board).stdout
    assert nqueens("count", "--board", "-", "--checkpoint", file, stdin=board).stdout == expected


def test_a_search_too_long_to_try_is_still_planned(nqueens):
    plan = json.loads(nqueens("count", 24, "--algorithm", "search", "--plan", "--json").stdout)
    # Visiting 227,514,171,973,736 solutions takes that long at a nanosecond each.
    assert plan["core_hours_high"] > plan["core_hours"] > 63
