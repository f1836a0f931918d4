"""verify --all, on what right and wrong programs print."""

import json
from itertools import combinations, permutations, product

import pytest


def column(a, b):
    return a[1] != b[1]


def rising(a, b):
    return a[0] + a[1] != b[0] + b[1]


def falling(a, b):
    return a[0] - a[1] != b[0] - b[1]


def row_above(a, b):
    return b[0] - a[0] > 1 or (rising(a, b) and falling(a, b))


def found_with(n, *tests):
    boards = permutations(range(n)) if column in tests else product(range(n), repeat=n)
    return [
        board
        for board in boards
        if all(test(*pair) for pair in combinations(enumerate(board), 2) for test in tests)
    ]


def printed(boards, base=1):
    return "".join(" ".join(str(place + base) for place in board) + "\n" for board in boards)


SEVEN = found_with(7, column, rising, falling)


@pytest.mark.parametrize("base", [0, 1])
@pytest.mark.parametrize("form", ["vector", "grid", "squares", "fen", "json", "matrix", "pairs"])
def test_every_notation_and_base_is_judged_correct(nqueens, form, base):
    for n, total in [(1, 1), (4, 2), (5, 10), (8, 92)]:
        text = nqueens("list", n, "--format", form, "--base", base).stdout
        for ending in ["", f"{total}\n", f"There are {total} solutions.\n"]:
            result = nqueens("verify", "--all", n, stdin=text + ending)
            assert result.returncode == 0 and result.stdout.startswith("correct: "), (n, ending)


@pytest.mark.parametrize(
    "n, text",
    [
        (8, "92"),
        (8, "Total: 92"),
        (12, "14,200 solutions"),
        (10, "724"),
        (3, "0"),
        (3, ""),
        (2, "none"),
    ],
)
def test_a_total_alone_is_an_answer(nqueens, n, text):
    assert nqueens("verify", "--all", n, stdin=text).stdout.startswith("correct: the total")


def test_each_kind_of_fault_is_counted_and_shown(nqueens):
    text = printed([*reversed(SEVEN[5:]), SEVEN[9], range(7)]) + "41\n"
    result = nqueens("verify", "--all", 7, "--json", stdin=text)
    report = json.loads(result.stdout)
    assert (result.returncode, report["correct"]) == (1, False)
    counts = [report[key] for key in ["count", "listed", "total", "invalid", "repeated", "missing"]]
    assert counts == ["40", "37", "41", "1", "1", "5"]
    assert report["first_missing"] == printed(SEVEN[:3]).splitlines()
    assert report["first_repeated"] == [f"line 36 ({printed([SEVEN[9]]).strip()}) repeats line 31"]
    assert report["first_invalid"][0].startswith("line 37 (1 2 3 4 5 6 7): ")
    assert report["likely_causes"] == []


def test_the_right_number_of_lines_is_not_enough(nqueens):
    result = nqueens("verify", "--all", 7, stdin=printed(SEVEN[:30] + SEVEN[:10]))
    assert result.stdout.startswith("wrong: 10 repeated, 10 missing")
    result = nqueens("verify", "--all", 7, stdin=printed(SEVEN) + "39\n")
    assert result.stdout.startswith("wrong: its total is 39")


@pytest.mark.parametrize(
    "n, boards, cause",
    [
        (5, found_with(5, column), "no diagonal test"),
        (5, found_with(5, column, rising), "row - column"),
        (5, found_with(5, column, falling), "row + column"),
        (5, found_with(5, rising, falling), "no column test"),
        (6, found_with(6, column, row_above), "only at the row above"),
        (7, [board for board in SEVEN if board[0] < 4], "mirror images are missing"),
        (7, [board for board in SEVEN if board[0] < 6], "last column"),
        (7, SEVEN[:1], "stops at its first"),
        (7, SEVEN[:1] * 40, "store a copy"),
        (7, SEVEN * 2, "comes twice"),
        (8, SEVEN, "size below"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_pattern_of_faults_names_the_mistake(nqueens, n, boards, cause):
    for base in [0, 1]:
        result = nqueens("verify", "--all", n, stdin=printed(boards, base))
        assert result.returncode == 1 and cause in result.stdout


@pytest.mark.parametrize(
    "total, cause",
    [
        (40320, "no diagonal"),
        (2113, "one diagonal"),
        (46, "mirror"),
        (12, "class"),
        (40, "size below"),
    ],
)
def test_a_wrong_total_names_the_mistake(nqueens, total, cause):
    result = nqueens("verify", "--all", 8, stdin=str(total))
    assert result.returncode == 1 and cause in result.stdout


def test_a_total_whose_digits_are_a_permutation_is_no_board(nqueens):
    for text in "14320", "Number of solutions: 14320":
        result = nqueens("verify", "--all", 8, stdin=text)
        assert "its total is 14320" in result.stdout and "only at the first queen" in result.stdout
    assert "2 invalid" in nqueens("verify", "--all", 8, stdin="2413\n3142\n").stdout


def test_boards_that_are_off_in_different_ways_are_not_one_board(nqueens):
    result = nqueens("verify", "--all", 7, stdin=printed(SEVEN, 2))
    assert "40 invalid" in result.stdout and "likely cause" not in result.stdout


def test_a_board_narrows_what_is_expected(nqueens, tmp_path):
    (tmp_path / "board").write_text("2 0 0 0 0 0 0")
    command = ["verify", "--all", "--board", tmp_path / "board"]
    assert nqueens(*command, stdin=printed(b for b in SEVEN if b[0] == 1)).returncode == 0
    assert "ignores the board" in nqueens(*command, stdin=printed(SEVEN)).stdout


def test_limits_and_missing_parts_are_refused(refusal):
    assert "limit of 16" in refusal("verify", "--all", 17, stdin=printed([range(17)]))
    assert "32" in refusal("verify", "--all", 33, stdin="1")
    assert "needs a size" in refusal("verify", "--all", stdin="92")
    assert "neither a board nor a total" in refusal("verify", "--all", 8)


def test_a_time_limit_gives_no_verdict(nqueens):
    result = nqueens("verify", "--all", 22, "--time-limit", 0.05, stdin="5")
    assert (result.returncode, result.stdout) == (3, "unknown\n")


@pytest.mark.parametrize(
    "required, codes", [("list", [0, 1, 0]), ("total", [1, 0, 0]), ("both", [1, 1, 0])]
)
def test_an_answer_without_what_is_required_is_wrong(nqueens, required, codes):
    for text, code in zip([printed(SEVEN), "40", printed(SEVEN) + "40"], codes):
        result = nqueens("verify", "--all", 7, "--require", required, stdin=text)
        assert result.returncode == code
        assert result.stdout.startswith("wrong: it " if code else "correct: ")


def test_a_number_under_an_unknown_name_is_never_dropped(nqueens, refusal):
    text = printed(SEVEN) + "Yhteensä: 41"
    assert "--require list" in refusal("verify", "--all", 7, stdin=text)
    assert nqueens("verify", "--all", 7, "--require", "list", stdin=text).returncode == 0
    assert nqueens("verify", "--all", 7, "--require", "total", stdin=text).returncode == 1


@pytest.mark.parametrize(
    "text, cause",
    [
        ("Solution 1: ?\nSolution 2: ?\nTotal: 2", "no board was found"),
        ("Total: 2\nSolutions: 3", "print one"),
        ("N = 5\nSolutions: 2", "for size 5"),
    ],
)
def test_text_that_leaves_the_verdict_in_doubt_is_refused(refusal, text, cause):
    assert cause in refusal("verify", "--all", 4, stdin=text)


def test_explain_says_what_each_line_was_taken_for(nqueens):
    result = nqueens("verify", "--all", 4, "--explain", stdin="Hello\n1302\n2031\nTotal: 2\n")
    notes = [line.split("): ")[1] for line in result.stderr.splitlines()]
    board = "a board of size 4, as vector from 0"
    assert notes == ["text, left out", board, board, "a total of 2, or a label"]
    assert result.stdout.startswith("correct: ")
