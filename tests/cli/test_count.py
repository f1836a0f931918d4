import json
import os
import pty
import select
import signal
import subprocess

import pytest

ALGORITHMS = ["auto", "color-split", "bitboard", "search", "recursive", "iterative", "permutation"]


def test_sizes_come_from_standard_input_until_it_ends(nqueens):
    assert nqueens(stdin="8\n13\n0\n1\n").stdout == "92\n73712\n0\n1\n"


@pytest.mark.parametrize("text", ["\ufeff4\r\n\r\n5", " 4\t5 ", "4..5\n", "+4 5.0\n", "4e0\n05\n"])
def test_sizes_read_the_same_however_they_are_typed(nqueens, text):
    assert nqueens("count", stdin=text).stdout == "2\n10\n"


def test_each_answer_is_flushed_before_the_next_size_is_read(program):
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for size, count in [(b"6\n", b"4\n"), (b"7\n", b"40\n")]:
            process.stdin.write(size)
            process.stdin.flush()
            assert select.select([process.stdout], [], [], 60)[0]
            assert process.stdout.readline() == count


def test_until_zero_stops_at_zero(nqueens):
    assert nqueens("count", "--until-zero", stdin="5 0 junk").stdout == "10\n"


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_algorithm_matches_the_reference_counts(nqueens, data, algorithm):
    rows = [line.split(",") for line in (data / "counts.csv").read_text().splitlines()[1:10]]
    for column, options in [(1, []), (2, ["--unique"])]:
        result = nqueens("count", "1..9", "--algorithm", algorithm, *options)
        assert result.stdout.split() == [row[column] for row in rows]


@pytest.mark.parametrize("algorithm", ["recursive", "iterative"])
def test_json_gives_the_count_and_nodes_as_strings(nqueens, algorithm):
    report = json.loads(nqueens("count", 8, "--algorithm", algorithm, "--json").stdout)
    assert list(report.items())[:5] == [
        ("n", 8),
        ("count", "92"),
        ("complete", True),
        ("algorithm", algorithm),
        ("nodes", "2057"),
    ]
    assert report["seconds"] >= 0


@pytest.mark.parametrize(
    "size", ["-1", "2.5", "8x", "1e", "1e99", "9" * 30, "1.000", "8..", "4...6", "8,9", "\x1b[2J"]
)
def test_what_is_no_size_is_refused(refusal, size):
    message = refusal("count", "--", size)
    assert "not a size" in message and "\x1b" not in message


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["count", 33], "32"),
        (["count", "1..1e18"], "32"),
        (["count", 4, 1000000], "estimate"),
        (["count", 21, "--algorithm", "permutation"], "20"),
        (["count", "9..4"], "backwards"),
        (["count", 8, "--threads", 0], "--threads"),
        (["count", 8, "--time-limit", "nan"], "--time-limit"),
        (["count", 8, "--algorithm", "magic"], "magic"),
        (["count", 8, "--uniq"], "--uniq"),
        (["count", 8, "--device", "cuda", "--algorithm", "bitboard"], "color-split"),
        (["cuont", 8], "cuont"),
    ],
)
def test_bad_usage_names_its_cause(refusal, arguments, cause):
    assert cause in refusal(*arguments)


def test_a_bad_line_is_named_and_earlier_answers_stand(nqueens):
    result = nqueens("count", stdin="4\n\nabc\n5\n")
    assert (result.returncode, result.stdout) == (2, "2\n")
    assert "line 3" in result.stderr


def test_an_endless_word_is_refused_without_reading_it_all(program):
    with open("/dev/zero") as zeros:
        assert subprocess.run([program], stdin=zeros, capture_output=True).returncode == 2


def test_an_empty_value_after_an_equals_sign_is_a_value(nqueens):
    assert nqueens("list", "--separator=", 4).stdout == "2413\n3142\n"


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_time_limit_gives_unknown_and_never_a_partial_sum(nqueens, algorithm):
    size = 20 if algorithm == "permutation" else 32
    result = nqueens("count", size, 4, "--algorithm", algorithm, "--time-limit", 0.3)
    assert (result.returncode, result.stdout, result.stderr) == (3, "unknown\n2\n", "")


def test_a_run_of_hours_says_so_and_ctrl_c_ends_it_without_a_count(program):
    command = [program, "count", "27", "--progress"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        lines = [process.stderr.readline() for _ in range(4)]
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stdout.read()) == (130, b"")
    assert any(b"this will take about" in line for line in lines)
    assert any(b" left" in line for line in lines)


def test_ctrl_c_ends_a_wait_for_input(program):
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"4\n")
        process.stdin.flush()
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130


@pytest.mark.parametrize("arguments", [["8"], ["list", "10"], ["--help"]])
def test_a_full_disk_is_exit_4(program, arguments):
    with open("/dev/full", "w") as full:
        result = subprocess.run([program, *arguments], stdout=full, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr.count(b"\n")) == (4, 1)


def test_a_closed_pipe_ends_the_program_quietly(program):
    command = [program, "list", "20"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (0, b"")


def test_the_bare_program_prints_help_on_a_terminal(program):
    keyboard, terminal = pty.openpty()
    result = subprocess.run([program], stdin=terminal, capture_output=True, timeout=60)
    os.close(keyboard)
    os.close(terminal)
    assert b"Usage: nqueens COMMAND" in result.stdout


def test_info_counts_the_cores_that_the_process_may_use(nqueens):
    one_core = {min(os.sched_getaffinity(0))}
    result = nqueens("info", "--json", preexec_fn=lambda: os.sched_setaffinity(0, one_core))
    assert json.loads(result.stdout)["cores"] == 1


@pytest.mark.parametrize("size", [4, 16])
def test_without_a_gpu_cuda_is_exit_4_and_no_fall_back(refusal, size):
    hidden = {**os.environ, "CUDA_VISIBLE_DEVICES": ""}
    assert "GPU" in refusal("count", size, "--device", "cuda", code=4, env=hidden)


def test_a_plan_is_a_range_of_core_hours_and_no_count(nqueens):
    plan = json.loads(nqueens("count", 15, "--plan", "--json").stdout)
    assert 0 < plan["core_hours_low"] < plan["core_hours"] < plan["core_hours_high"]
    assert plan["memory_bytes"] > 0 and "count" not in plan
    assert "core-hours" in nqueens("count", 8, "--plan").stdout
    assert nqueens("count", 30, "--plan", "--time-limit", 0.2).stdout == "unknown\n"


def test_info_calls_avx_512_by_its_name(nqueens):
    target = json.loads(nqueens("info", "--json").stdout)["vector_target"]
    with open("/proc/cpuinfo") as flags:
        has_it = {"avx512vl", "avx512bw", "avx512dq"} <= set(flags.read().split())
    assert (target == "AVX-512") == has_it
