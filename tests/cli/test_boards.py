import csv
import json
from itertools import product

import pytest

FORMATS = ["vector", "grid", "squares", "fen", "json", "pairs", "rows"]


@pytest.mark.parametrize("form, base", [*product(FORMATS, [0, 1]), ("matrix", 1)])
def test_every_solution_written_reads_back(nqueens, form, base):
    options = ["--format", form, "--base", base]
    text = nqueens("list", "1..7", *options).stdout + nqueens("solve", 1, 30, 800, *options).stdout
    result = nqueens("verify", "--base", base, stdin=text)
    assert (result.returncode, result.stdout) == (0, "valid\n" * (1 + 2 + 10 + 4 + 40 + 3))


def test_verify_speaks_the_users_coordinates_and_the_highest_exit_code_wins(nqueens):
    result = nqueens("verify", stdin="a1 b4 c3 d2\n2 4 1 3\n2 4 0 3\n")
    assert result.returncode == 1
    assert result.stdout.splitlines() == [
        "invalid: the queens at b4 and c3 share a diagonal",
        "valid",
        "invalid: row 3 is empty",
    ]
    answer = json.loads(nqueens("verify", "--base", 0, "--json", stdin="[0,0]").stdout)
    reason = "the queens at (row 0, column 0) and (row 1, column 0) share a column"
    assert answer == {"n": 2, "valid": False, "reason": reason}


def test_verify_checks_solutions_against_one_board_or_one_each(nqueens, tmp_path):
    boards = tmp_path / "boards.txt"
    both = "2 4 1 3\n3 1 4 2\n"
    boards.write_text("1 2\n")
    blocked = ["--from", "pairs", "--pairs", "blocked", "--size", 4]
    assert nqueens("verify", "--board", boards, *blocked, stdin=both).stdout == (
        "invalid: the queen at (row 1, column 2) is on a blocked square\nvalid\n"
    )
    boards.write_text("2 0 0 0\n3 0 0 0\n")
    assert nqueens("verify", "--board", boards, stdin=both).stdout == "valid\nvalid\n"
    for solutions in ["2 4 1 3\n", both + both]:
        assert nqueens("verify", "--board", boards, stdin=solutions).returncode == 2


def test_solve_answers_each_board_and_draws_its_blocked_squares(nqueens):
    boards = ".#..\n....\n....\n....\n1 0 0 0\n"
    result = nqueens("solve", "--board", "-", "--format", "grid", stdin=boards)
    assert (result.returncode, result.stdout) == (1, ".#Q.\nQ...\n...Q\n.Q..\nnone\n")


def test_solve_json_tells_the_three_outcomes_apart(nqueens):
    def answer(board, *options):
        result = nqueens("solve", "--board", "-", "--json", *options, stdin=board)
        fields = json.loads(result.stdout)
        return result.returncode, fields["outcome"], fields["solution"]

    assert answer("2 0 0 0") == (0, "solved", [2, 4, 1, 3])
    assert answer("1 0 0 0") == (1, "none", None)
    assert answer("2 0 0 0", "--time-limit", "1e-9") == (3, "unknown", None)


def test_a_construction_that_is_cut_short_never_reads_as_a_solution(nqueens):
    result = nqueens("solve", "1e12", "--time-limit", 0.01)
    assert result.returncode == 3 and result.stdout.endswith("unknown\n")
    assert nqueens("verify", stdin=result.stdout).returncode == 2


def test_a_seed_makes_solve_random_and_repeatable(nqueens):
    first, again, other = (nqueens("solve", 50, "--seed", seed).stdout for seed in [1, 1, 2])
    assert first == again != other


def test_an_error_names_the_file_and_line_and_earlier_answers_stand(nqueens, tmp_path):
    boards = tmp_path / "boards.txt"
    boards.write_text("2 0 0 0\n\n9 0 0 0\n3 0 0 0\n")
    result = nqueens("count", "--board", boards)
    assert (result.returncode, result.stdout) == (2, "1\n")
    assert "boards.txt" in result.stderr and "line 3" in result.stderr


@pytest.mark.parametrize(
    "arguments, stdin, cause",
    [
        (["count", "--board", "-", "--unique"], "2 0 0 0", "unique"),
        (["list", "--board", "-", "--unique"], "2 0 0 0", "unique"),
        (["solve", "--board", "-", "--algorithm", "construct"], "2 0 0 0", "search"),
        (["count", "--board", "-", "--size", 40, "--algorithm", "bitboard"], "a1", "search"),
        (["list", "--board", "-", "--size", 40], "a1", "--any-order"),
        (["count", "--board", "-", "--size", "1e9"], "a1", "open rows"),
        (["count", 8, "--board", "-"], "a1", "sizes"),
        (["count", 8, "--blocked", "*"], "", "--board"),
        (["count", "--board", "no such file"], "", "no such file"),
        (["count", "--board", "."], "", "directory"),
        (["solve", 8, "--algorithm", "construct", "--seed", 1], "", "seed"),
        (["solve", "1e10", "--seed", 1], "", "construct"),
        (["solve", "1e5", "--format", "grid"], "", "vector"),
        (["verify"], "\n", "no board"),
        (["verify"], "2 4 1 3".encode("utf-16"), "UTF-8"),
        (["verify", "--board", "-"], "2 4 1 3", "both"),
    ],
)
def test_refusals_name_their_cause(refusal, arguments, stdin, cause):
    assert cause in refusal(*arguments, stdin=stdin)


@pytest.mark.parametrize("folder", ["blocked", "diagonals"])
def test_published_instances_get_their_published_answers(nqueens, data, folder):
    rows = list(csv.DictReader((data / folder / "expected.csv").read_text().splitlines()))
    # The benchmark runs the large ones.
    rows = [row for row in rows if ".28." in row["file"] or "diag-10-" in row["file"]]
    assert rows
    for row in rows:
        board = ["--board", data / folder / row["file"]]
        board += ["--diagonals", row["diagonals"]] if "diagonals" in row else []
        result = nqueens("solve", *board)
        if row["solvable"] == "1":
            assert nqueens("verify", *board, stdin=result.stdout).stdout == "valid\n", row
        else:
            assert (result.returncode, result.stdout) == (1, "none\n"), row


def test_a_small_board_is_counted_by_every_engine_in_one_process(nqueens):
    """An unoptimized build shows whether two engines' types share a name."""
    board = ".Q..\n....\n....\n....\n"
    for algorithm in ["auto", "color-split", "search"]:
        assert (
            nqueens("count", "--board", "-", "--algorithm", algorithm, stdin=board).stdout == "1\n"
        )
    assert nqueens("estimate", "--board", "-", stdin=board).stdout == "1 (exact)\n"
    assert nqueens("sample", 16).returncode == 0


@pytest.mark.parametrize("size, given", [(8004, 4002), (2000, 1400)])
def test_the_top_of_a_constructed_solution_is_completed(nqueens, size, given):
    top = nqueens("solve", size).stdout.split()[:given]
    answer = nqueens("solve", "--board", "-", stdin=" ".join(top + ["0"] * (size - given))).stdout
    assert answer.split()[:given] == top
    assert nqueens("verify", stdin=answer).stdout == "valid\n"


def test_solve_uses_all_the_time_that_it_is_given(nqueens):
    # As tight as the top of the construction, and the rows left are too many to search.
    top = [str(column) for column in range(1, 8004, 2)]
    board = " ".join(top + ["0"] * 4002)
    for options, reason in [([], "limit"), (["--time-limit", 2], "time")]:
        answer = nqueens("solve", "--board", "-", "--json", *options, stdin=board).stdout
        assert json.loads(answer)["stopped_by"] == reason
