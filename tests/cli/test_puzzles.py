import json
import re
import subprocess
import sys
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import pytest

PUZZLE = "AAAAAAA\nBBAAAAA\nCBADAAD\nCCCDDDD\nEEDDDFD\nEDDDGFF\nEEEEGGF\n"
SOLUTION = "4 2 7 3 6 1 5"
ROWS = PUZZLE.split()


def all_solutions(grid):
    """Plain backtracking over the regions, smallest first, that shares nothing with the program."""
    regions = {}
    for row, labels in enumerate(grid, 1):
        for column, label in enumerate(labels, 1):
            regions.setdefault(label, []).append((row, column))

    def extend(queens, rest):
        if not rest:
            yield queens
            return
        first, *others = sorted(rest, key=len)
        for r, c in first:
            left = [
                [(y, x) for y, x in squares if y != r and x != c and abs(y - r) + abs(x - c) > 2]
                for squares in others
            ]
            free = [square for squares in left for square in squares]
            if all(left) and all(len(set(lines)) == len(left) for lines in zip(*free)):
                yield from extend(queens | {(r, c)}, left)

    return list(extend(frozenset(), list(regions.values())))


@pytest.fixture
def puzzle(tmp_path):
    path = tmp_path / "puzzle.txt"
    path.write_text(PUZZLE)
    return path


def test_a_puzzle_is_solved_counted_listed_and_converted(nqueens, puzzle):
    assert all_solutions(ROWS) == [set(enumerate(map(int, SOLUTION.split()), 1))]
    for command, expected in [
        ("solve", SOLUTION),
        ("count", "1"),
        ("list", SOLUTION),
        ("convert", PUZZLE),
    ]:
        assert nqueens(command, "--regions", puzzle).stdout == expected.strip() + "\n"


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + PUZZLE.replace("\n", "\r\n"),
        PUZZLE.replace("\n", "\n\n"),
        "# today's puzzle\n" + PUZZLE.strip(),
        PUZZLE.replace("B", "a"),
        PUZZLE.replace("B", "🟥"),
        PUZZLE.translate(str.maketrans("ABCDEFG", "0123456")),
        "\n".join(" ".join(str(ord(label) - 58) for label in row) for row in ROWS),
        "\n".join(",".join(f'"{label}"' for label in row) + "," for row in ROWS),
        json.dumps([list(row) for row in ROWS]),
        json.dumps(ROWS, indent=2),
        json.dumps({"id": 3, "solution": [4, 2, 7, 3, 6, 1, 5], "regions": ROWS}),
        "Puzzles\n" + PUZZLE,
        PUZZLE.replace("CCCDDDD", "\nCCCDDDD"),
        "".join(",".join(row) + "\n,,,,,,\n" for row in ROWS),
        "Daily puzzle, 3 May\nby a friend\n\n7\n" + PUZZLE + "\nGood luck!\n",
        ",,,,,,,\n" + "".join("," + ",".join(row) + "\n" for row in ROWS) + ",,,,,,,\n",
        str([list(row) for row in ROWS]).replace("], ", "],\n "),
    ],
)
def test_a_puzzle_reads_the_same_however_it_is_saved(nqueens, text):
    assert nqueens("solve", "--regions", "-", stdin=text).stdout == SOLUTION + "\n"


@pytest.mark.parametrize(
    "text, cause",
    [
        ("AAB\nAB\nCCC\n", "line 2 .* has 2 labels, but the row on line 1 has 3"),
        ("AAB\nABB\n\nCCC\n", "line 2 .* ends after 2 of the 3 rows"),
        ("AAB\nABB\nCCC\nCCC\n", "line 4 .* already has its 3 rows"),
        ("\nAAB\nABB\nAAA\n", "line 2 .* needs 3 regions, but this one has 2"),
        ("AAB\nAbB\nCCC\n", "line 1 .* needs 3 regions, but this one has 4"),
        ("A,,B\nA,B,B\nC,C,C\n", "line 1 .* empty cell"),
        ("A\x01\nAA\n", "cannot label a region"),
        ("A" * 33, "limit of 32"),
        ("", "holds no puzzle"),
    ],
)
def test_a_bad_puzzle_is_refused_with_its_line_and_cause(refusal, text, cause):
    assert re.search(cause, refusal("solve", "--regions", "-", stdin=text))


@pytest.mark.parametrize("first_label", [None, 0, 1])
def test_a_region_grid_is_no_board(refusal, first_label):
    rows = (
        ROWS
        if first_label is None
        else [
            " ".join(str(ord(label) - 65 + first_label) for label in row) for row in reversed(ROWS)
        ]
    )
    assert "--regions" in refusal("solve", "--board", "-", stdin="\n".join(rows))


def test_vectors_that_clash_are_still_boards(nqueens):
    assert nqueens(
        "count", "--board", "-", stdin="1 1 0 0\n2 0 0 0\n3 0 0 0\n0 0 0 0\n"
    ).stdout.split() == list("0112")


@pytest.mark.parametrize(
    "answer, verdict",
    [
        (SOLUTION, "valid"),
        ("4 2 7 3 6 5 1", "(row 5, column 6) and (row 6, column 5) touch"),
        ("4 6 1 3 5 7 2", "(row 1, column 4) and (row 2, column 6) share region A"),
        ("2 4 1 3", "its size, 4, is not the board's"),
    ],
)
def test_verify_names_the_rule_that_is_broken(nqueens, puzzle, answer, verdict):
    result = nqueens("verify", "--regions", puzzle, stdin=answer)
    assert verdict in result.stdout and result.returncode == (verdict != "valid")


def test_progress_narrows_a_puzzle_and_a_mistake_is_named(nqueens, refusal, puzzle):
    def with_progress(command, progress):
        result = nqueens(command, "--regions", puzzle, "--board", "-", stdin=progress)
        return result.returncode, result.stdout

    assert with_progress("count", "d7\na7\n") == (0, "1\n0\n")
    assert with_progress("hint", "4 2 7 3 6 1 0") == (
        0,
        "Region G has one free square left, so its queen is at (row 7, column 5).\n",
    )
    assert with_progress("hint", SOLUTION) == (0, "The puzzle is solved.\n")
    assert with_progress("hint", "4 0 1 0 0 0 0") == (
        1,
        "The queen at (row 3, column 1) is a mistake: no solution has a queen there.\n",
    )
    crossed = "xx.x...\n" + ".......\n" * 6
    assert with_progress("hint", crossed) == (
        1,
        "The cross at (row 1, column 4) is a mistake: every solution has a queen there.\n",
    )
    assert "size 4" in refusal("hint", "--regions", puzzle, "--board", "-", stdin="2 0 0 0")


def test_hints_stop_where_there_are_several_solutions(nqueens):
    result = nqueens("hint", "--board", "-", "--all", stdin="1 0 0 0 0 0 0 0")
    assert result.returncode == 0 and "several solutions" in result.stdout.splitlines()[-1]


def test_a_hints_json_has_what_it_takes_to_draw_it(nqueens):
    marks = "x..Q...\n.Q.....\n......Q\n..Q....\n.....Q.\nQ......\n.......\n"
    text = f"{PUZZLE}\n{marks}"
    hints = json.loads(nqueens("hint", "--regions", "-", "--json", stdin=text).stdout)
    assert hints["regions"] == [list(row) for row in ROWS]
    assert hints["queens"] == [[1, 4], [2, 2], [3, 7], [4, 3], [5, 6], [6, 1]]
    assert hints["crosses"] == [[1, 1]]
    assert hints["steps"][0]["focus"] == [[6, 5], [7, 5], [7, 6]]  # region G


def check_steps(hints, solutions):
    assert hints["outcome"] == ("solved" if len(solutions) == 1 else "several")
    used, common = frozenset.union(*solutions), frozenset.intersection(*solutions)
    for step in hints["steps"]:
        assert step["reason"].count(".") == 1
        assert tuple(step["place"]) in common if "place" in step else step["exclude"]
        assert used.isdisjoint(map(tuple, step.get("exclude", [])))
    assert len(solutions) > 1 or sum("place" in step for step in hints["steps"]) == hints["n"]


@pytest.mark.slow
def test_published_puzzles_are_counted_right_and_every_hint_is_true_of_all_solutions(nqueens, data):
    path = data / "regions/puzzles.txt"
    counts = (data / "regions/counts.txt").read_text().split()
    assert nqueens("count", "--regions", path).stdout.split() == counts
    grids = [text.split() for text in path.read_text().split("\n\n")]
    lists = nqueens("list", "--regions", path, "--json").stdout.splitlines()
    hints = nqueens("hint", "--regions", path, "--all", "--json").stdout.splitlines()
    assert len(grids) == len(lists) == len(hints) == len(counts)
    for grid, count, listed, steps in zip(grids, counts, lists, hints):
        # As many different solutions as are published, each checked here, are all of them.
        solutions = {
            frozenset(enumerate(columns, 1)) for columns in json.loads(listed)["solutions"]
        }
        assert len(solutions) == int(count)
        for solution in map(sorted, solutions):
            assert (
                len({grid[r - 1][c - 1] for r, c in solution})
                == len({c for _, c in solution})
                == len(grid)
            )
            assert all(abs(a[1] - b[1]) > 1 for a, b in zip(solution, solution[1:]))
        check_steps(json.loads(steps), solutions)


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("size", range(5, 13))
def test_a_generated_puzzle_has_one_solution_by_another_count(nqueens, size, level):
    text = nqueens("generate", "regions", size, "--difficulty", level, "--seed", 1).stdout
    solutions = all_solutions(text.split())
    hints = json.loads(nqueens("hint", "--regions", "-", "--all", "--json", stdin=text).stdout)
    assert (len(solutions), hints["difficulty"]) == (1, level)
    check_steps(hints, solutions)


@pytest.mark.parametrize(
    "arguments, expected",
    [
        ("regions 5", "AAABB|CBBBB|CCBBD|EEDBD|EEDDD"),
        ("clues 8 --format vector", "_ 8 1 _ _ _ 6 _"),
        ("holes 4 --density 0.5", "##..|##.#|....|...#"),
        ("queens 8 --place 4 --format vector", "_ 1 _ 4 _ _ 2 6"),
    ],
)
def test_a_seed_gives_the_same_board_on_every_platform(nqueens, arguments, expected):
    one = nqueens("generate", *arguments.split(), "--seed", 1).stdout
    assert one.splitlines() == expected.split("|")
    two = nqueens("generate", *arguments.split(), "--seed", 1, "--limit", 2).stdout
    assert two.startswith(one) and two.count(one) == 1 and len(two) >= 2 * len(one)


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("generate regions 3", "no puzzle of size 3"),
        ("generate clues 2", "no puzzle of size 2"),
        ("generate regions 4 --difficulty hard", "a hard puzzle needs size 5"),
        ("generate regions 17", "limits of 1 to 16"),
        ("generate holes 8", "--density"),
        ("generate holes 8 --density 1.5", "from 0 to 1"),
        ("generate queens 3 --place 3", "holds 0 to 2 queens"),
        ("generate clues 8 --density 0.5", "is for generate holes"),
        ("generate sudoku 9", "regions, clues, holes or queens"),
        ("generate regions 5 --format vector", "cannot show regions"),
        ("hint", "--regions FILE"),
        ("count --regions - --torus", "--torus"),
        ("count --regions - --unique", "regions break the symmetry"),
        ("count --regions - --board -", "cannot hold both"),
        ("estimate --regions -", "--regions"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(refusal, arguments, cause):
    assert cause in refusal(*arguments.split(), stdin=PUZZLE)


@pytest.mark.parametrize("command", ["convert", "solve", "hint"])
def test_labels_stay_text_in_a_picture(nqueens, command):
    text = "\n".join(" ".join("<b>&" if label == "B" else label for label in row) for row in ROWS)
    picture = ElementTree.fromstring(
        nqueens(command, "--regions", "-", "--format", "svg", stdin=text).stdout
    )
    labels = [element.text for element in picture.findall(".//{*}text")]
    assert labels[:49] == text.split()
    assert ("region <b>&" in "".join(labels)) == (command == "hint")


@pytest.mark.slow
def test_another_solver_agrees_on_a_puzzle(nqueens, puzzle):
    clauses = nqueens("convert", "--regions", puzzle, "--format", "dimacs").stdout
    model = subprocess.run(["cadical", "-q"], input=clauses, capture_output=True, text=True).stdout
    assert nqueens("verify", "--regions", puzzle, stdin=model).stdout == "valid\n"


@pytest.mark.slow
def test_the_example_plots_a_transition_with_its_hardest_boards_inside(program):
    script = Path(__file__).parents[2] / "examples/phase_transition.py"
    command = [sys.executable, script, "--program", program, "--size", "20", "--boards", "30"]
    plot = ElementTree.fromstring(subprocess.run(command, capture_output=True, check=True).stdout)
    solvable, nodes = (
        [-float(point.split(",")[1]) for point in curve.get("points").split()]
        for curve in plot.findall("{*}polyline")
    )
    assert solvable[0] == max(solvable) > min(solvable) == solvable[-1]
    assert nodes[-1] < max(nodes) > nodes[0]
