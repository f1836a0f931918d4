import json
import os
import pty
import select
import subprocess
import xml.etree.ElementTree as xml

import pytest

SIX = ["2 4 6 1 3 5", "3 6 2 5 1 4", "4 1 5 2 6 3", "5 3 1 6 4 2"]


@pytest.mark.parametrize(
    "options, lines",
    [
        ([], SIX),
        (["--skip", 1, "--limit", 2], SIX[1:3]),
        (["--skip", 9], []),
        (["--limit", 0, "--total"], ["4"]),
        (["--limit", 1, "--total"], [SIX[0], "4"]),
        (["--skip", 3, "--total"], [SIX[3], "4"]),
        (["--unique", "--total"], [SIX[0], "1"]),
        (["--limit", 1, "--separator", ""], ["246135"]),
        (["--limit", 1, "--base", 0, "--format", "json"], ["[1,3,5,0,2,4]"]),
    ],
)
def test_options_choose_the_lines(nqueens, options, lines):
    result = nqueens("list", 6, *options)
    assert (result.returncode, result.stdout.splitlines()) == (0, lines)


def test_a_total_beside_a_limit_is_counted_without_listing(nqueens):
    assert nqueens("list", 15, "--limit", 1, "--total").stdout.endswith("\n2279184\n")


def test_json_is_one_object_a_case(nqueens):
    none, two = map(json.loads, nqueens("list", 3, 4, "--json", "--total").stdout.splitlines())
    assert (none["n"], none["solutions"], none["count"], none["complete"]) == (3, [], "0", True)
    assert (two["solutions"], two["count"]) == ([[2, 4, 1, 3], [3, 1, 4, 2]], "2")


def test_svg_is_one_document_with_a_board_for_each_solution(nqueens):
    boards = xml.fromstring(nqueens("list", 6, "--format", "svg").stdout).findall("{*}g")
    assert len(boards) == 4
    crowns = boards[0][-1].get("d").split("M")[1:]
    assert [crown[:3] for crown in crowns] == ["1 0", "3 1", "5 2", "0 3", "2 4", "4 5"]


def test_a_time_limit_never_passes_a_partial_total_for_the_count(nqueens):
    result = nqueens("list", 24, "--skip", "1e15", "--total", "--time-limit", 0.1)
    assert (result.returncode, result.stdout) == (3, "unknown\n")


def test_any_order_reaches_large_boards_and_repeats_itself(nqueens):
    command = ["list", 100, "--limit", 3, "--any-order"]
    solutions = nqueens(*command).stdout
    assert len(set(solutions.splitlines())) == 3
    assert nqueens("verify", stdin=solutions).stdout == "valid\n" * 3
    assert nqueens(*command, "--threads", 1).stdout == solutions


def test_a_terminal_sees_solutions_before_the_list_ends(program):
    reader, terminal = pty.openpty()
    command = [program, "list", "24", "--algorithm", "recursive"]
    with subprocess.Popen(command, stdout=terminal) as process:
        try:
            assert select.select([reader], [], [], 60)[0]
            assert os.read(reader, 10) == b"1 3 5 2 4 "
        finally:
            process.kill()
            os.close(reader)
            os.close(terminal)


def test_a_closed_pipe_ends_the_list_quietly(program):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([program, "list", "20"], **pipes) as process:
        assert process.stdout.readline().startswith(b"1 3 5 2 4 ")
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (0, b"")


@pytest.mark.parametrize(
    "options, advice",
    [
        ([100], "--any-order"),
        ([8, "--algorithm", "search"], "--any-order"),
        ([100, "--any-order", "--limit", 1, "--total"], "estimate"),
        ([100, "--any-order", "--unique"], "unique"),
        (["1e6", "--any-order"], "solve"),
        ([8, "--json", "--format", "grid"], "--format"),
        ([8, "--separator", ",", "--format", "fen"], "--separator"),
        ([8, "--total", "--format", "svg"], "--total"),
    ],
)
def test_refusals_say_what_to_do(refusal, options, advice):
    assert advice in refusal("list", *options)
