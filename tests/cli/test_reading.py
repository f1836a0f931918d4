"""Boards as other programs print them, and as people save them."""

import json
from pathlib import Path

import pytest

FORMS = [json.loads(line) for line in Path(__file__).with_name("forms.jsonl").open()]
SIX = "3 6 2 5 1 4"
OTHER = "4 1 5 2 6 3"


def drawn(free=".", queen="Q", between="", left="", right="", rule=None, solution=SIX):
    lines = []
    for row, column in enumerate(map(int, solution.split()), 1):
        cells = between.join(queen if each == column else free for each in range(1, 7))
        lines += [left.format(row=row, rank=7 - row) + cells + right.format(rank=7 - row), rule]
    return "".join(line + "\n" for line in [rule, *lines] if line is not None)


def rows(**how):
    return drawn(**how).splitlines()


CELLS = [list(row) for row in rows()]
MATRIX = [[int(cell == "Q") for cell in row] for row in rows()]
PAIRS = list(enumerate(map(int, SIX.split()), 1))
LITERALS = [n if cell else -n for n, cell in enumerate(sum(MATRIX, []), 1)]

ONE_BOARD = [
    # Bracketed data
    str(rows()),
    str(CELLS),
    json.dumps(MATRIX, indent=2),
    json.dumps({"size": 6, "board": rows()}, indent=2),
    str([[bool(cell) for cell in row] for row in MATRIX]),
    str(PAIRS),
    str(set(PAIRS)),
    str(dict(PAIRS)),
    json.dumps([{"row": row, "col": column} for row, column in PAIRS]),
    "array([3, 6, 2, 5, 1, 4])",
    "[3. 6. 2. 5. 1. 4.]",
    "array(" + ",\n       ".join(map(str, MATRIX)) + ")",
    "int board[6] = {3, 6, 2, 5, 1, 4};",
    "?- queens(6, Qs).\nQs = [3, 6, 2, 5, 1, 4] ;\nfalse.",
    "S = [1/3, 2/6, 3/2, 4/5, 5/1, 6/4].",
    "['c6', 'f5', 'b4', 'e3', 'a2', 'd1']",
    "[1] 3 6 2 5 1 4",
    "\n".join(map(str, MATRIX)),
    "\n".join(map(str, CELLS)),
    # Drawn grids
    drawn(free="-", between=" "),
    drawn(free="_", between="|", left="|", right="|"),
    drawn(free="   ", queen=" Q ", between="|", left="|", right="|", rule="-" * 25),
    drawn(free="   ", queen=" ♛ ", between="│", left="│", right="│", rule="├───" * 6 + "┤"),
    drawn(free="[ ]", queen="[Q]"),
    drawn(between=" | "),
    drawn(between=" ", left="{rank} ", right=" {rank}") + "  a b c d e f",
    "  1 2 3 4 5 6\n" + drawn(between=" ", left="{row} "),
    drawn(left="Row {row}: "),
    drawn(free="", between=";"),
    drawn(free="", between="\t"),
    ",0,1,2,3,4,5\n" + drawn(free="0", queen="1", between=",", left="{row},"),
    "A,B,C,D,E,F\n" + drawn(between=","),
    # Solvers' output
    "q = array1d(1..6, [3, 6, 2, 5, 1, 4]);\n----------",
    "clingo version 5.4.1\nReading from queens.lp\nSolving...\nAnswer: 1\n"
    + " ".join(f"q({row},{column})" for row, column in PAIRS)
    + "\nSATISFIABLE\n\nModels       : 1+\nCalls        : 1\nTime         : 0.004s (Solving: 0s)",
    "c a comment\ns SATISFIABLE\nv {}\nv {} 0\nc exit 10".format(
        " ".join(map(str, LITERALS[:20])), " ".join(map(str, LITERALS[20:]))
    ),
    "[|" + "\n |".join(rows(free="0", queen="1", between=", ")) + "|]",
    "SAT\n" + " ".join(map(str, LITERALS)) + " 0",
    # Contest layouts
    "3 6 2 5\n1 4",
    SIX.replace(" ", "\n"),
    "\n".join(f"{row} {column}" for row, column in PAIRS),
    # What surrounds boards
    "Solution 1: " + SIX,
    "1) " + SIX,
    "SOLN       COLUMN\n #      1 2 3 4 5 6\n\n 1      " + SIX,
    ",0,1,2,3,4,5\n0," + SIX.replace(" ", ","),
    "\n".join(f"Queen {row} is at row {row}, column {column}." for row, column in PAIRS),
    "Enter the number of queens: 6\nSolution #1\n==========\n" + drawn() + "Time: 0.5 ms",
    "# made by hand\n" + SIX + "  // the second",
    "```\n" + drawn() + "```",
    SIX + "\nTotal solutions: 1",
]

TWO_BOARDS = [
    f"Solution 1:\n{drawn()}Solution 2:\n{drawn(solution=OTHER)}Found 2 solutions",
    drawn(free="-") + "------\n" + drawn(free="-", solution=OTHER),
    drawn(free="0", queen="1", between=" ", rule=None)
    + "\n"
    + drawn(free="0", queen="1", between=" ", solution=OTHER)
    + "\n2",
    json.dumps([rows(), rows(solution=OTHER)], indent=1),
    "[3 6 2 5 1 4 ] [4 1 5 2 6 3 ]",
    "[(3, 6, 2, 5, 1, 4),\n (4, 1, 5, 2, 6, 3)]",
    "362514\n415263\n2",
    f"No. 1\n{SIX}\nNo. 2\n{OTHER}",
]


def as_windows_saves(text):
    return "\ufeff" + text.replace("\n", "\r\n") + "\r\n"


@pytest.mark.parametrize("save", [str, as_windows_saves])
@pytest.mark.parametrize("case", FORMS, ids=[case["form"] for case in FORMS])
def test_forms_from_judges_solvers_and_tutorials(nqueens, case, save):
    result = nqueens(*case["args"], stdin=save(case["stdin"]))
    if "or_says" in case and result.stdout != case["stdout"]:
        assert case["or_says"] in result.stderr
    else:
        assert (result.returncode, result.stdout) == (case["exit"], case["stdout"])


@pytest.mark.parametrize("save", [str, as_windows_saves])
@pytest.mark.parametrize("text", ONE_BOARD + TWO_BOARDS)
def test_each_form_holds_the_same_solutions(nqueens, tmp_path, text, save):
    solutions = [SIX] if text in ONE_BOARD else [SIX, OTHER]
    (tmp_path / "expected").write_text("\n".join(solutions))
    result = nqueens("verify", "--board", tmp_path / "expected", stdin=save(text))
    assert (result.stdout, result.stderr) == ("valid\n" * len(solutions), "")


@pytest.mark.parametrize(
    "text, cause",
    [
        ("n/a", "neither a board"),
        ("Hello there", "holds no board"),
        ("Found 92 solutions", "--all"),
        ("[2, 4, 1, 3", "closing bracket"),
        ("[2, 4, 1, 3)", "bracket"),
        ("[" * 100000, "limit of 8"),
        ("| |Q| |\n| | |\n", "has 2 cells"),
        ("| |*|\n|*| |\n", "--queen"),
        (drawn(free="0", between=" "), "--free"),
        ("blocked = [[1, 2], [2, 1]]", "would be read as queens"),
        ("v 1 -2 -3 -4", "closing 0"),
        ("Solution 1: 2 4 one 3", "one"),
        (".Q..\n...Q\nSolution 2\nQ...\n..Q.", "ends after 2"),
    ],
    ids=lambda text: text[:30],
)
def test_errors_name_the_real_cause(refusal, text, cause):
    message = refusal("verify", stdin=text)
    assert cause in message and "param" not in message and "FEN" not in message


def test_a_damaged_line_among_boards_is_never_skipped(nqueens):
    for damaged in [
        "2 4 1 x",
        "2 4 l 3",
        "Solution 2: 2 4 1 5",
        "2 4 1",
        ".Q.o",
        "[2, 4, 1, oops]",
    ]:
        result = nqueens("verify", stdin=f"2 4 1 3\n{damaged}\n3 1 4 2\n")
        assert result.returncode != 0, damaged


@pytest.mark.parametrize("cell", ["inf", "#DIV/0!", "#N/A", "", "about 2"])
def test_a_spreadsheet_row_with_a_bad_first_cell_is_refused(nqueens, cell):
    for rows in [f"{cell},4,1,3\n3,1,4,2\n", f"row,col\n{cell},2\n2,4\n3,1\n4,3\n"]:
        assert nqueens("verify", stdin=rows).returncode == 2, rows


def test_verify_reads_what_solve_wrote(nqueens):
    for options in [[], ["--json"], ["--format", "grid"]]:
        result = nqueens("verify", stdin=nqueens("solve", "2..5", *options).stdout)
        assert (result.returncode, result.stdout) == (1, "none\nnone\nvalid\nvalid\n")
    assert nqueens("verify", stdin="Case 1: 2 4 1 3\nCase 2: none").stdout == "valid\nnone\n"
    assert nqueens("verify", stdin="unknown\n").returncode == 3
    assert nqueens("verify", stdin=nqueens("list", 6, "--json").stdout).stdout == "valid\n" * 4
