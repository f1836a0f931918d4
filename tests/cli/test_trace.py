import json
import subprocess

import pytest


def textbook_steps(n, columns=()):
    row = len(columns) + 1
    if row > n:
        yield "solution " + " ".join(map(str, columns))
        return
    for column in range(1, n + 1):
        if any(abs(column - other) in (0, row - above) for above, other in enumerate(columns, 1)):
            yield f"refuse {row} {column}"
            continue
        yield f"place {row} {column}"
        yield from textbook_steps(n, (*columns, column))
        yield f"remove {row} {column}"


@pytest.mark.parametrize(
    "algorithm", [[], ["--algorithm", "recursive"], ["--algorithm", "iterative"]]
)
def test_the_steps_are_those_of_a_plain_backtracker(nqueens, algorithm):
    for n in range(1, 7):
        assert nqueens("trace", n, *algorithm).stdout.splitlines() == list(textbook_steps(n))


def test_a_board_and_a_base_are_obeyed(nqueens):
    steps = nqueens("trace", "--board", "-", "--base", 0, stdin="1 _ _ _").stdout.splitlines()
    assert [step for step in steps if step.startswith("solution")] == ["solution 1 3 0 2"]


def test_json_holds_the_same_steps_up_to_the_limit(nqueens):
    steps = json.loads(nqueens("trace", 4, "--limit", 9, "--json").stdout)["steps"]
    shown = [f"{step['step']} {step['row']} {step['column']}" for step in steps]
    assert shown == list(textbook_steps(4))[:9]


def test_a_search_that_would_take_years_starts_at_once(program):
    with subprocess.Popen([program, "trace", "30"], stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"place 1 1\n"
        process.stdout.close()
        process.wait(timeout=60)
