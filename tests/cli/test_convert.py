import json
import random
import shutil
import subprocess

import pytest

PUZZLE = "#....\n...Q.\n.....\n.#...\n....."


def random_board(seed):
    chance = random.Random(seed)
    n = chance.randint(1, 9)
    cells = chance.choices(".#Q", [n * n, n * chance.randint(0, n), 1.5], k=n * n)
    return "\n".join("".join(cells[row * n : row * n + n]) for row in range(n))


def solver(name, *arguments, stdin):
    if not shutil.which(name):
        pytest.skip(f"{name} is not installed")
    return subprocess.run([name, *arguments], input=stdin, capture_output=True, text=True)


@pytest.fixture
def convert(nqueens):
    def run(board, form, *options):
        result = nqueens("convert", "--board", "-", "--format", form, *options, stdin=board)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    return run


def test_formats_look_as_documented(convert):
    assert convert("2413", "matrix") == "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n"
    assert convert("2413", "pairs", "--base", 1) == "1 2\n2 4\n3 1\n4 3\n"
    assert convert("2413", "rows") == '[".Q..","...Q","Q...","..Q."]\n'
    assert convert("2 0 0 0\n0 0 1", "vector") == "2 _ _ _\n_ _ 1\n"


@pytest.mark.parametrize("form", ["grid", "rows", "param"])
def test_queens_and_blocked_squares_come_back(convert, form):
    boards = "\n\n".join([PUZZLE, *map(random_board, range(40))]) + "\n"
    assert convert(convert(boards, form), "grid") == boards


def test_a_format_that_would_lose_something_is_refused(refusal):
    for form in ["vector", "matrix", "pairs", "fen"]:
        assert "blocked" in refusal("convert", "--board", "-", "--format", form, stdin=PUZZLE)
    assert "limit" in refusal("convert", 201, "--format", "dimacs")
    assert "2000000000" in refusal("convert", "1e12", "--format", "vector")


def test_cadical_agrees_with_solve(nqueens, convert, tmp_path):
    outcomes = set()
    for board in [PUZZLE, *map(random_board, range(60))]:
        (tmp_path / "board").write_text(board)
        theirs = solver("cadical", stdin=convert(board, "dimacs"))
        ours = nqueens("solve", "--board", tmp_path / "board")
        assert theirs.returncode == {0: 10, 1: 20}[ours.returncode], board
        verdict = nqueens("verify", "--board", tmp_path / "board", stdin=theirs.stdout).stdout
        assert verdict == ("valid\n" if ours.returncode == 0 else "none\n"), board
        outcomes.add(verdict)
    assert len(outcomes) == 2


def test_minizinc_finds_just_the_boards_solutions(nqueens, convert, tmp_path):
    for board in [PUZZLE, "0 0 0 0 0 0", "1 0 0 0", *map(random_board, range(4))]:
        (tmp_path / "board").write_text(board)
        (tmp_path / "model.mzn").write_text(convert(board, "minizinc"))
        theirs = solver("minizinc", "--solver", "gecode", "-a", tmp_path / "model.mzn", stdin="")
        assert theirs.returncode == 0, theirs.stderr
        result = nqueens("verify", "--all", "--board", tmp_path / "board", stdin=theirs.stdout)
        assert result.stdout.startswith("correct: "), board


@pytest.mark.parametrize(
    "board, reason",
    [
        ("1 2 0 0", "the queens at (row 1, column 1) and (row 2, column 2) share a diagonal"),
        ("....\n####\n....\n....", "every square of row 2"),
    ],
)
def test_a_none_comes_with_its_short_reason(nqueens, board, reason):
    assert (
        reason
        in json.loads(nqueens("solve", "--board", "-", "--json", stdin=board).stdout)["reason"]
    )
    result = nqueens("solve", "--board", "-", stdin=board)
    assert (result.stdout, result.stderr) == ("none\n", "")
