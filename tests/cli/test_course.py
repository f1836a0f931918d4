import csv
import json
from xml.etree import ElementTree

import pytest

FALLIBLE = ["las-vegas", "hill-climbing", "min-conflicts", "annealing", "genetic"]


def attacks(columns):
    pairs = [(a, b) for b in range(len(columns)) for a in range(b)]
    return sum(abs(columns[a] - columns[b]) in (0, b - a) for a, b in pairs)


@pytest.mark.parametrize("algorithm", FALLIBLE)
def test_solve_restarts_and_says_none_only_where_there_is_none(nqueens, algorithm):
    lines = nqueens("solve", "2..6", "--algorithm", algorithm, "--seed", 1).stdout.splitlines()
    assert lines[:2] == ["none", "none"]
    solutions = [[*map(int, line.split())] for line in lines[2:]]
    assert [(len(each), attacks(each)) for each in solutions] == [(4, 0), (5, 0), (6, 0)]


@pytest.mark.parametrize("algorithm", ["hill-climbing", "min-conflicts", "annealing"])
def test_a_local_search_traces_the_true_attacks_and_keeps_given_queens(nqueens, algorithm):
    command = ["trace", "--board", "-", "--algorithm", algorithm, "--seed", 2, "--limit", 200]
    moves = 0
    for line in nqueens(*command, stdin="0 0 5 0 0 0 0 0").stdout.splitlines():
        kind, *numbers = line.replace(", attacks", "").split()
        if kind == "start":
            *columns, stated = map(int, numbers)
        elif kind == "move":
            row, column, stated = map(int, numbers)
            columns[row - 1] = column
            moves += 1
        assert (attacks(columns), columns[2]) == (stated, 5)
    assert moves > 0


def test_forward_checking_strikes_only_attacked_squares(nqueens):
    strikes = 0
    for line in nqueens("trace", 6, "--algorithm", "forward-checking").stdout.splitlines():
        kind, row, column, *_ = line.split()
        if kind == "place":
            queen = int(row), int(column)
        if kind == "strike":
            assert abs(int(column) - queen[1]) in (0, int(row) - queen[0])
            strikes += 1
    assert strikes > 0


def test_trials_gives_the_same_figures_in_every_format(nqueens):
    command = ["trials", 6, 8, "--algorithm", "las-vegas,hill-climbing", "--seed", 1]
    objects = [json.loads(line) for line in nqueens(*command, "--json").stdout.splitlines()]
    rows = list(csv.DictReader(nqueens(*command, "--format", "csv").stdout.splitlines()))
    assert [int(each["solved"]) for each in objects] == [int(row["solved"]) for row in rows]
    assert len(rows) == 4 and all(0 < int(row["solved"]) < int(row["runs"]) for row in rows)
    assert objects[0]["steps_when_solved"] == 6 > objects[0]["steps_when_stuck"]
    chart = ElementTree.fromstring(nqueens(*command, "--format", "svg").stdout)
    assert {"las-vegas", "hill-climbing"} <= {each.text for each in chart.findall(".//{*}title")}


def test_compare_first_has_the_nodes_up_to_the_first_solution(nqueens):
    table = nqueens("compare", 8, "--first", "--seed", 1, "--format", "csv").stdout
    nodes = {row["algorithm"]: row["nodes"] for row in csv.DictReader(table.splitlines())}
    steps = nqueens("trace", 8).stdout.partition("solution")[0]
    assert int(nodes["recursive"]) == 1 + steps.count("place") > int(nodes["forward-checking"])
    assert set(FALLIBLE) <= set(nodes)


def test_attacks_are_counted_through_other_queens(nqueens):
    for text, expected in ("1 1 1 1", (1, "6\n")), ("2 4 1 3", (0, "0\n")):
        result = nqueens("verify", "--attacks", stdin=text)
        assert (result.returncode, result.stdout) == expected


def test_a_method_is_refused_where_it_cannot_serve(refusal):
    assert "hill-climbing" in refusal("count", 8, "--algorithm", "hill-climbing")
    assert "sideways" in refusal("solve", 8, "--algorithm", "genetic", "--sideways", 3)
    assert "cooling" in refusal("trials", 8, "--algorithm", "annealing", "--cooling", 2)
