"""Calls that must give what the command of the same name prints."""

import dataclasses
import json
import subprocess

import pytest

import nqueens
from nqueens import Board


@pytest.fixture
def printed(program):
    def run(*words, stdin=""):
        command = [program, *map(str, words)]
        return subprocess.run(command, input=stdin, capture_output=True, text=True).stdout

    return run


def test_parts_from_either_side_merge_into_the_count(printed, tmp_path):
    name = tmp_path / "q-{part}.db"
    first = nqueens.count_part(15, name, (0, 3), scheme=1)
    assert first == str(tmp_path / "q-1.db")
    printed("count", 15, "--checkpoint", name, "--part", "3/3", "--scheme", 1)
    partial = nqueens.merge(tmp_path.glob("*.db"))
    (sums,) = partial.schemes
    assert (partial.size, partial.count, sums.unfinished_parts) == (15, None, [1])
    theirs = json.loads(printed("merge", "--json", *tmp_path.glob("*.db")))
    for field in "scheme", "units", "units_done", "subtotal", "sum_per_solution", "parts":
        assert getattr(sums, field) == int(theirs[field])

    nqueens.count_part(15, name, (1, 3), scheme=sums.scheme)
    merged = nqueens.merge(tmp_path.glob("*.db"), recheck=2, seed=1)
    assert merged.count == 2279184 and len(merged.schemes[0].rechecked_units) == 2


def test_a_checkpoint_keeps_the_work_of_a_count_that_was_stopped(tmp_path):
    def stop(progress):
        if progress.fraction > 0:
            raise KeyboardInterrupt

    path = tmp_path / "q.db"
    with pytest.raises(KeyboardInterrupt):
        nqueens.count(20, checkpoint=path, scheme=1, progress=stop)
    assert 0 < nqueens.merge(path).schemes[0].fraction_done < 1
    with pytest.raises(ValueError, match="size|board"):
        nqueens.count(12, checkpoint=path)
    assert nqueens.count(12, checkpoint=tmp_path / "small.db") == 14200
    assert nqueens.merge(tmp_path / "small.db").count == 14200


def test_a_plan_and_the_machine(printed):
    ours, theirs = nqueens.plan(14, scheme=1), json.loads(
        printed("count", 14, "--plan", "--json", "--scheme", 1)
    )
    assert set(dataclasses.asdict(ours)) <= set(theirs)
    assert (ours.units, ours.scheme, ours.threads) == (theirs["units"], 1, theirs["threads"])
    assert 0 < ours.core_hours_low <= ours.core_hours <= ours.core_hours_high
    assert dataclasses.asdict(nqueens.info()) == json.loads(printed("info", "--json"))


def test_a_gpu_counts_or_is_missed_by_name():
    if nqueens.info().gpus:
        assert nqueens.count(14, device="cuda") == 365596
    else:
        with pytest.raises(OSError, match="CUDA|GPU"):
            nqueens.count(14, device="cuda")


def test_reports_tell_how_an_answer_was_found(printed):
    ours = nqueens.count_report(8, algorithm="recursive")
    theirs = json.loads(printed("count", 8, "--algorithm", "recursive", "--json"))
    assert (ours.count, ours.nodes, ours.algorithm) == (92, int(theirs["nodes"]), "recursive")
    assert [nqueens.count_report(14, scheme=scheme).scheme for scheme in (1, 2)] == [1, 2]
    none = nqueens.solve_report(Board(8, [(0, 0), (1, 1)]))
    assert none.solution is None and "diagonal" in none.reason
    assert nqueens.solve_report(Board(8, [(0, 0)])).nodes > 0


@pytest.mark.parametrize("algorithm", ["recursive", "iterative", "permutation"])
def test_a_trace(printed, algorithm):
    steps = nqueens.trace(5, algorithm=algorithm)
    lines = [" ".join(map(str, [step.kind, *(step.square or step.queens)])) for step in steps]
    assert lines == printed("trace", 5, "--base", 0, "--algorithm", algorithm).splitlines()
    assert nqueens.trace(5, 7, algorithm=algorithm) == steps[:7]


def test_a_comparison_drops_an_algorithm_that_runs_out_of_time():
    reports = nqueens.compare([16, 6, 40], time_limit=0.3)
    assert {report.count for report in reports[6].values()} == {4} and len(reports[6]) == 8
    assert "permutation" not in reports[16] and reports[40] == {}


def test_pages_and_pictures(printed):
    assert nqueens.explore(base=1) == printed("explore")
    page = nqueens.explore(6, 6, 9, max_steps=50, seed=4)
    assert page == printed("explore", 6, 9, "--max-steps", 50, "--seed", 4, "--base", 0)
    sheet = Board(6).draw_solutions(nqueens.solutions(6))
    assert sheet._repr_svg_() == printed("list", 6, "--format", "svg")
    assert Board.from_solution([1, 3, 0, 2]).to_text("vector", separator=",") == "1,3,0,2"


def test_a_series_of_puzzles(printed):
    theirs = nqueens.read_regions(printed("generate", "regions", 6, "--seed", 3, "--limit", 3))
    assert [nqueens.generate_regions(6, seed=3, series=each) for each in range(3)] == theirs


@pytest.mark.parametrize(
    "options, words",
    [
        ({"order": "heap"}, ["--order", "heap"]),
        ({"order": "plain-changes", "limit": 9}, ["--order", "plain-changes", "--limit", 9]),
        ({"order": "swap", "length": 3}, ["--order", "swap", "--length", 3]),
        ({"part": (1, 7), "skip": 2}, ["--part", "2/7", "--skip", 2]),
        ({"order": "random", "limit": 5, "seed": 2}, ["--random", 5, "--seed", 2]),
    ],
)
def test_permutations(printed, options, words):
    ours = ["".join(each) for each in nqueens.permutations("dbaca", **options)]
    assert ours == printed("permute", "dbaca", *words).split()


@pytest.mark.parametrize(
    "call, cause",
    [
        ("count(8, device='tpu')", "cpu or cuda"),
        ("count(8, scheme=9)", "scheme"),
        ("count(8, checkpoint='q-{part}.db')", "count_part"),
        ("count(8, checkpoint='q.db', unique=True)", "unique|classes"),
        ("count(8, checkpoint='q\\0.db')", "null"),
        ("count(Board(8, torus=True), checkpoint='q.db')", "torus"),
        ("count_part(8, 'q.db', (2, 2))", "from 0 to k - 1"),
        ("merge([])", "checkpoint|file"),
        ("plan((4, 6))", "classic"),
        ("trace(Board(5, torus=True))", "torus"),
        ("trace(12)", "pass limit="),
        ("compare(8, time_limit=0)", "time_limit"),
        ("explore(33)", "limit"),
        ("explore(max_steps=0)", "max_steps"),
    ],
)
def test_bad_input_is_a_value_error_that_names_the_cause(call, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match=cause):
        eval(call, dict(vars(nqueens)))
    assert list(tmp_path.iterdir()) == []
