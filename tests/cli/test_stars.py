import colorsys
import itertools
import json
import math
import re
import subprocess
import xml.etree.ElementTree as ElementTree

import pytest

GRID = (
    "AAAAAAAABB\nACCCADDDDB\nAECCCDDFFB\nAECECGGFFF\nEEEECGGFFF\n"
    "HHIICGGFFF\nHHIIIIGGFF\nHIIIIIJJFF\nHHIIIJJJJJ\nHHIIIJJJJJ\n"
)
PUZZLE = "10 10 2\n" + GRID
LINK = "https://puzz.link/p?starbattle/10/10/2/05675fq1kb8ha2i84geu962pk0u01k8c8j00"
SBN = "AA2W0Knolq6YqHKAI2G66Mc5GH5AecCmH2"


@pytest.fixture
def puzzle(tmp_path):
    path = tmp_path / "stars.txt"
    path.write_text(PUZZLE)
    return path


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{heading}\n{GRID}"
            for heading in ["2", "10 2", "10,10,2", "2 stars", "# Stars: 2", "10x10 2★"]
            + ["Star Battle (two stars)", "10\n10\n2"]
        ),
        "\ufeff" + PUZZLE.replace("\n", "\r\n"),
        json.dumps({"regions": GRID.split(), "stars": 2}),
        json.dumps({"stars": 2, "grid": [list(row) for row in GRID.split()]}, indent=1),
        f"Try [this one]({LINK})!",
        LINK.replace("https://puzz.link/p", "http://pzv.jp/p.html"),
        f"SBN Format: {SBN}",
        SBN.replace("W", "e", 1) + "0" * 34,
        "10x2." + GRID.replace("\n", ""),
    ],
)
def test_a_puzzle_keeps_its_stars_however_it_is_written(nqueens, text):
    assert nqueens("convert", "-", stdin=text).stdout == PUZZLE
    assert nqueens("convert", "--regions", "-", "--stars", 1, stdin=text).stdout == GRID


@pytest.mark.parametrize("heading", ["10", "Puzzle 2", "Star Battle 2", "Difficulty: 2 stars", "5"])
def test_other_numbers_above_a_puzzle_are_not_its_stars(nqueens, heading):
    assert nqueens("convert", "-", stdin=f"{heading}\n{GRID}").stdout == GRID


def test_each_puzzle_of_a_file_has_its_own_stars(nqueens):
    objects = [{"stars": 2, "regions": GRID.split()}, {"stars": 1, "regions": GRID.split()}]
    for text in f"{PUZZLE}\n{GRID}", f"{SBN}\n{GRID}", json.dumps(objects, indent=1):
        assert nqueens("convert", "-", stdin=text).stdout == f"{PUZZLE}\n{GRID}"


@pytest.mark.parametrize(
    "arguments, text, cause",
    [
        ("count -", f"2\n{GRID}\n{GRID}", "may be the stars in each line, or count the puzzles"),
        ("count -", f"1\n{GRID}\n2\n{GRID}", "--stars K"),
        ("count -", LINK[:-3], "take 36 digits in base 32"),
        ("count -", SBN[:-3], "take 30 digits in base 64"),
        ("count -", "10 10 7\n" + GRID, "1 to 6 stars"),
        ("count --board -", LINK, "--regions FILE"),
        ("count 10 --stars 2", "", "--stars is for a region puzzle"),
        ("count - --stars 2", "2 0 0 0", "only a region puzzle has several stars"),
        ("solve - --format vector", PUZZLE, "several stars in a row"),
        ("convert - --format link", "AABB\nCCBB\nCDDD\nCDDA\n", "only connected regions"),
        ("generate regions 7 --stars 2", "", "limits of 8 to 15"),
        ("generate regions 9 --limit 1001 --format book", "", "at most 1000"),
        (
            "convert --regions - --format book",
            "AAB\nABB\nCCC\n",
            "puzzle 1 of the book has no solution",
        ),
    ],
)
def test_what_is_in_doubt_or_cannot_be_done_is_refused(nqueens, arguments, text, cause):
    result = nqueens(*arguments.split(), stdin=text)
    assert result.returncode == 2 and cause in result.stderr


def test_codes_are_written(nqueens, puzzle):
    for name, code in ("link", LINK), ("sbn", SBN):
        assert nqueens("convert", puzzle, "--format", name).stdout == code + "\n"


@pytest.mark.parametrize("name", ["grid", "json", "pairs", "squares", "fen", "matrix"])
def test_a_solution_reads_back_in_each_format(nqueens, puzzle, name):
    answer = nqueens("list", puzzle, "--format", name).stdout
    assert nqueens("verify", "--regions", puzzle, stdin=answer).stdout == "valid\n"
    assert nqueens("verify", "--all", "--regions", puzzle, stdin=answer).returncode == 0


def test_verify_and_hint_take_a_players_stars(nqueens, puzzle):
    grid = nqueens("solve", puzzle).stdout
    for answer, verdict in [
        (grid.translate(str.maketrans("Q.", "x-")), "valid"),
        (grid.replace("Q", ".", 1), "invalid: row 1 has fewer than 2 stars"),
        ("*.*.*.....\n" + "..........\n" * 9, "invalid: row 1 has more than 2 stars"),
    ]:
        assert nqueens("verify", "--regions", puzzle, stdin=answer).stdout == verdict + "\n"
    hint = nqueens("hint", puzzle, "--board", "-", stdin=grid.replace("Q", ".", 1)).stdout
    assert "has one free square left, so its last star is at (row 1," in hint


def test_generate_gives_the_solution_and_its_json_reads_back(nqueens):
    text = nqueens(*"generate regions 10 --stars 2 --seed 1 --limit 2 --json".split()).stdout
    made = [json.loads(line) for line in text.splitlines()]
    assert made[0]["text"] + "\n" == PUZZLE and made[0]["difficulty"] == "medium"
    solved = nqueens("solve", "-", "--json", stdin=text).stdout.splitlines()
    assert [json.loads(line)["solution"] for line in solved] == [each["solution"] for each in made]


def count_by_cadical(clauses, squares):
    for solutions in itertools.count():
        command = ["cadical", "-q", "-f"]  # -f lets the header's count of clauses be too low
        model = subprocess.run(command, input=clauses, capture_output=True, text=True).stdout
        if "UNSATISFIABLE" in model:
            return solutions
        stars = [word for word in model.split() if word.isdigit() and 0 < int(word) <= squares]
        clauses += " ".join(f"-{star}" for star in stars) + " 0\n"


@pytest.mark.slow
@pytest.mark.parametrize("size, stars", [(10, 2), (14, 3)])
def test_cadical_counts_as_many_once_the_regions_are_changed(nqueens, size, stars):
    made = nqueens("generate", "regions", size, "--stars", stars, "--seed", 2).stdout.split()[3:]
    counts = set()
    for row in range(1, size, 2):
        rows = made.copy()
        rows[row] = rows[row][:3] + rows[row - 1][3:6] + rows[row][6:]
        options = ["-", "--stars", stars]
        counted = nqueens("count", *options, stdin="\n".join(rows)).stdout
        if counted and int(counted) < 20:
            clauses = nqueens("convert", *options, "--format", "dimacs", stdin="\n".join(rows))
            assert count_by_cadical(clauses.stdout, size * size) == int(counted)
            counts.add(counted)
    assert len(counts) > 1


@pytest.mark.slow
@pytest.mark.parametrize("stars", [2, 3])
def test_hints_finish_each_published_puzzle_at_its_one_solution(nqueens, data, stars):
    options = [data / f"stars/stars-{stars}.txt", "--stars", stars]
    assert set(nqueens("count", *options).stdout.split()) == {"1"}
    solutions = nqueens("solve", *options, "--json").stdout
    assert nqueens("verify", "--regions", *options, stdin=solutions).returncode == 0
    hints = nqueens("hint", *options, "--all", "--json").stdout.splitlines()
    for steps, solved in zip(hints, solutions.splitlines(), strict=True):
        placed = [step["place"] for step in json.loads(steps)["steps"] if "place" in step]
        assert sorted(placed) == json.loads(solved)["solution"]


@pytest.mark.parametrize(
    "arguments, pictures",
    [
        ("generate regions 6 --limit 5", 5),
        ("solve -", 2),
        ("hint -", 2),
        ("convert -", 2),
        ("list 4..6", 3),
        ("solve 3..5", 3),
        ("sample 8 9", 2),
        ("count 4 5 --by-square", 2),
    ],
)
def test_the_pictures_of_several_cases_are_one_document(nqueens, arguments, pictures):
    text = nqueens(*arguments.split(), "--format", "svg", stdin=f"{PUZZLE}\n{SBN}").stdout
    assert len(ElementTree.fromstring(text).findall("{*}g/{*}svg")) == pictures


def test_neighboring_regions_never_have_like_colors(nqueens):
    def are_alike(*colors):
        one, other = ([int(color[i : i + 2], 16) for i in (1, 3, 5)] for color in colors)
        (hue, _, _), (other_hue, _, _) = (colorsys.rgb_to_hsv(*rgb) for rgb in (one, other))
        return math.dist(one, other) < 60 or (
            abs(hue - other_hue) < 0.03 and min(one) < 200 > min(other)
        )

    text = nqueens(*"generate regions 12 --seed 1 --limit 6 --format svg".split()).stdout
    for picture in ElementTree.fromstring(text).findall("{*}g/{*}svg"):
        colors = {
            (int(x), int(y)): path.get("fill")
            for path in picture.findall("{*}path")
            for x, y in re.findall(r"M(\d+) (\d+)", path.get("d"))
        }
        labels = {
            (int(float(text.get("x"))), int(float(text.get("y")))): text.text
            for text in picture.findall(".//{*}text")
        }
        for (x, y), beside in itertools.product(colors, [(1, 0), (0, 1)]):
            other = (x + beside[0], y + beside[1])
            assert labels.get(other, labels[x, y]) == labels[x, y] or not are_alike(
                colors[x, y], colors[other]
            )


def test_a_book_has_each_puzzle_without_labels_and_then_its_answer(nqueens):
    book = nqueens(*"generate regions 7 --limit 5 --difficulty easy --format book".split()).stdout
    captions = re.findall("<b>(.*?)</b> ?(.*?)<", book)
    assert captions == [(f"{i}.", word) for word in ("easy", "") for i in range(1, 6)]
    assert book.count("<section") == 3 and "<text" not in book
