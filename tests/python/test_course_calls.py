import itertools
import json
import subprocess

import pytest

import nqueens


def test_trials_are_those_of_the_command(program):
    words = "trials 8 --algorithm hill-climbing --sideways 5 --runs 500 --seed 3 --json".split()
    theirs = json.loads(subprocess.check_output([program, *words]))
    ours = nqueens.trials(8, "hill-climbing", 500, seed=3, sideways=5)
    assert ours.solved == int(theirs["solved"])
    assert ours.steps_when_stuck == pytest.approx(theirs["steps_when_stuck"])


def test_the_methods_take_their_parameters_and_no_others():
    assert nqueens.verify(nqueens.solve(20, algorithm="las-vegas", random_rows=5, seed=1))
    assert nqueens.count(8, algorithm="mrv") == 92
    assert nqueens.trace(8, algorithm="hill-climbing", seed=1)[0].kind == "start"
    assert nqueens.compare_first(6, seed=1)[6]["genetic"].nodes > 0
    with pytest.raises(TypeError, match="sidways"):
        nqueens.trials(8, sidways=1)
    with pytest.raises(ValueError, match="sideways"):
        nqueens.solve(8, algorithm="annealing", sideways=1)


def test_grade_runs_a_program(program):
    assert nqueens.grade([program, "list", "{}"], range(1, 6))
    report = nqueens.grade([program, "count", "{}", "--unique"], range(1, 8))
    assert not report and report.smallest_failure == 4 and "class" in report.likely_causes[0]
    assert nqueens.count_attacks([0, 0, 0, 0]) == 6


def test_permutations_are_checked_and_deranged():
    assert nqueens.check_permutations(itertools.permutations([1, 2, 30]), [1, 2, 30])
    assert nqueens.check_permutations(itertools.permutations("aab"), "aab").repeated.count == 3
    listed = list(nqueens.derangements("aabbc"))
    assert len(listed) == nqueens.count_derangements("aabbc") == 4
    assert nqueens.check_permutations(listed, "aabbc", derangements=True)
