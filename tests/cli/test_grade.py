import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

BUGGY = Path(__file__).parent / "buggy"
# Model-written programs, and words of the true cause. A mistake that gives the same output as
# others is named among them.
NAMED_ALONE = {
    "abs_diagonal.py": "keyed by abs",
    "diagonal_scan_skips_edge.c": "short of the edge",
    "grid_stored_without_copy.py": "store a copy",
    "masks_shifted_same_way.c": "only one diagonal",
    "missing_abs.py": "only one diagonal",
    "missing_column_check.c": "no column test",
    "negative_index_wraps.py": "wraps around",
    "one_set_for_both_diagonals.mjs": "share one set",
    "permutations_check_neighbours_only.py": "only at the row above",
    "print_omits_last_queen.c": "not printed",
    "return_inside_foreach.mjs": "no diagonal test",
    "return_true_inside_loop.py": "only at the first queen",
    "safety_loop_skips_previous_row.mjs": "skips the row just above",
    "scan_in_wrong_direction.mjs": "only one diagonal",
    "stops_after_first_solution.py": "stops at its first",
    "vector_stored_without_copy.mjs": "store a copy",
}
NAMED_AMONG_OTHERS = {
    "base_case_one_row_early.c": "one row gets no queen",
    "loop_starts_at_one.c": "starts at 1",
    "queen_not_cleared.c": "not cleared",
    "rows_share_one_array.mjs": "all one list",
}


def python(source):
    return ["--", sys.executable, "-c", source]


def grades(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("name", sorted(path.name for path in BUGGY.iterdir()))
def test_a_buggy_program_gets_its_true_cause(nqueens, tmp_path, name):
    command = [sys.executable if name.endswith(".py") else "node", BUGGY / name]
    if name.endswith(".c"):
        command = [tmp_path / "mine"]
        subprocess.run(["cc", BUGGY / name, "-o", *command], check=True)
    result = nqueens("grade", "1..7", "--json", "--", *command)
    causes = [each["likely_causes"] for each in grades(result) if not each["correct"]][-1]
    true_cause = NAMED_ALONE.get(name) or NAMED_AMONG_OTHERS[name]
    assert result.returncode == 1
    assert any(true_cause in cause for cause in causes)
    assert (len(causes) == 1) == (name in NAMED_ALONE)


def test_the_size_comes_on_standard_input_and_for_braces(nqueens, program):
    for command in ["count"], ["list", "{}", "--format", "grid"]:
        result = nqueens("grade", "1..6", "--", program, *command)
        assert result.returncode == 0 and "Passed 6 of 6." in result.stdout
    assert nqueens("grade", "1..6", 500, "--one", "--", program, "solve").returncode == 0
    assert nqueens("grade", 4, "--require", "list", "--", program, "count").returncode == 1


def test_no_shell_reads_the_command(nqueens):
    source = "import sys; print(2 * (sys.argv[1:] == ['$HOME *; >x', '--json']))"
    assert nqueens("grade", 4, *python(source), "$HOME *; >x", "--json").returncode == 0


@pytest.mark.parametrize(
    "misdeed, status, words",
    [
        ("os.abort()", "crashed", "crashed"),
        ("1 / 0", "crashed", "ZeroDivisionError"),
        ("time.sleep(60)", "too-slow", "after 2 s"),
        ("[print('x' * 9999) for _ in range(10**9)]", "flooded", "MB of output"),
        ("print('Solution 1: ?')", "unreadable", "no board"),
        ("print(11)", "wrong", "its total is 11"),
    ],
)
def test_a_size_that_fails_gets_a_line_and_stops_no_other(nqueens, misdeed, status, words):
    source = f"import os, time\nn = int(input())\n{misdeed} if n == 5 else print(n - 2)"
    result = nqueens("grade", "4..6", "--json", "--time-limit", 2, *python(source))
    assert [each["status"] for each in grades(result)] == ["correct", status, "correct"]
    assert result.returncode == 1 and words in grades(result)[1]["text"]


def test_the_summary_has_the_smallest_size_that_fails(nqueens):
    result = nqueens("grade", 6, 4, 5, *python("print(2)"))
    assert "Failed 2 of 3; the smallest size that fails is 5." in result.stdout


def test_one_solution_must_be_valid_and_of_the_size(nqueens):
    result = nqueens("grade", "3..5", "--one", "--json", *python("print(2, 4, 1, 3)"))
    assert [each["correct"] for each in grades(result)] == [False, True, False]


@pytest.mark.parametrize("ending", ["exit", "time limit", signal.SIGINT, signal.SIGKILL])
def test_no_process_is_left_behind(program, tmp_path, ending):
    # The grandchild leaves the session and loses its parent. It holds the FIFO open until it ends.
    os.mkfifo(tmp_path / "alive")
    source = f"""import os, time
fifo = open({str(tmp_path / "alive")!r}, "w")
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0: time.sleep(600)
    os._exit(0)
os.wait()
print("ready", file=fifo, flush=True)
print(2) if {ending == "exit"} else time.sleep(600)"""
    limit = "2" if ending == "time limit" else "600"
    command = [program, "grade", "4", "--time-limit", limit, *python(source)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        with open(tmp_path / "alive") as alive:
            assert alive.readline() == "ready\n"
            if isinstance(ending, signal.Signals):
                process.send_signal(ending)
            assert alive.read() == ""
    assert process.returncode == {"exit": 0, "time limit": 1, signal.SIGINT: 130}.get(ending, -9)


def test_a_command_that_cannot_run_is_refused(refusal):
    assert "needs ./" in refusal("grade", 4, "--", "no-such-program")
    assert "needs your program" in refusal("grade", "1..4")
    assert "32" in refusal("grade", 33, "--", "true")
