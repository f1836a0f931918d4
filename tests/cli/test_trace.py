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


def test_skip_leaves_out_the_first_steps_and_the_limit_counts_from_there(nqueens):
    steps = list(textbook_steps(5))
    assert nqueens("trace", 5, "--skip", 40, "--limit", 7).stdout.splitlines() == steps[40:47]
    assert nqueens("trace", 5, "--skip", len(steps)).stdout == ""


@pytest.mark.parametrize("algorithm", ["recursive", "forward-checking", "fewest-values"])
def test_the_details_add_up_to_the_attack_tests_of_count(nqueens, algorithm):
    words = [7, "--algorithm", algorithm]
    counted = json.loads(nqueens("count", *words, "--json").stdout)
    lines = nqueens("trace", *words, "--details").stdout.splitlines()
    steps = json.loads(nqueens("trace", *words, "--details", "--json").stdout)["steps"]
    assert sum(step["attack_tests"] for step in steps) == int(counted["attack_tests"])
    for line, step in zip(lines, steps, strict=True):
        row = step.get("attacked_from_row")
        assert line.endswith(
            (f", from row {row}" if row else "") + f", tests {step['attack_tests']}"
        )


@pytest.mark.parametrize("algorithm", ["hill-climbing", "min-conflicts", "annealing", "genetic"])
def test_a_local_search_reports_the_attacks_of_the_board_that_its_steps_make(nqueens, algorithm):
    for seed in range(3):
        words = [7, "--algorithm", algorithm, "--seed", seed, "--base", 0, "--json"]
        *steps, last = json.loads(nqueens("trace", *words).stdout)["steps"]
        queens = []
        for step in steps:
            queens = step.get("queens", queens)
            if step["step"] == "move":
                queens[step["row"]] = step["column"]
            pairs = sum(
                abs(column - other) in (0, row - above)
                for row, column in enumerate(queens)
                for above, other in enumerate(queens[:row])
            )
            assert step.get("attacks", pairs) == pairs
        assert last == ({"step": "stuck"} if pairs else {"step": "solution", "solution": queens})
