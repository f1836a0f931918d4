import os
import pty
import subprocess

import pytest


def test_the_default_page_is_under_400_kib_and_always_the_same(nqueens, tmp_path):
    page = tmp_path / "page.html"
    result = nqueens("explore", "--output", page)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    assert page.stat().st_size < 400 * 2**10
    assert page.read_text() == nqueens("explore", "4..8").stdout


def test_large_boards_add_next_to_nothing(nqueens):
    assert len(nqueens("explore", "1..32").stdout.encode()) < 400 * 2**10


def test_a_size_given_twice_is_held_once(nqueens):
    assert nqueens("explore", 4, "4..5").stdout == nqueens("explore", 4, 5).stdout


def test_the_seed_changes_the_local_search(nqueens):
    assert nqueens("explore", 4, "--seed", 1000).stdout != nqueens("explore", 4).stdout


@pytest.mark.parametrize(
    "words, cause",
    [
        (["33"], "limit of 32"),
        (["4", "1e6"], "limit of 32"),
        (["0..32"], "at most 32 boards"),
        (["4", "--max-steps", "0"], "--max-steps"),
        (["4", "--max-steps", "1000001"], "--max-steps"),
        (["0", "--until-zero"], "no board"),
    ],
)
def test_a_refusal_leaves_an_earlier_page_alone(refusal, tmp_path, words, cause):
    page = tmp_path / "page.html"
    page.write_text("earlier")
    assert cause in refusal("explore", *words, "--output", page)
    assert page.read_text() == "earlier"


def test_a_board_past_the_limit_is_refused(refusal):
    assert "limit of 32" in refusal("explore", "--board", "-", stdin="1" + " 0" * 32)


def test_a_failed_write_names_its_cause(refusal, tmp_path):
    missing = tmp_path / "missing/page.html"
    assert "No such file" in refusal("explore", 4, "--output", missing, code=4)
    assert "No space" in refusal("explore", 4, "--output", "/dev/full", code=4)


def test_neither_file_names_nor_board_text_reach_the_page(nqueens, tmp_path):
    board = tmp_path / "<img src=x onerror=alert(1)>.txt"
    board.write_text(".<..\n....\n...&\n....\n")
    page = tmp_path / "<script>.html"
    nqueens("explore", "--board", board, "--queen", "<", "--blocked", "&", "--output", page)
    plain = nqueens("explore", "--board", "-", stdin=".Q..\n....\n...#\n....\n")
    assert page.read_text() == plain.stdout


def test_the_page_is_never_poured_onto_a_terminal(program):
    master, terminal = pty.openpty()
    result = subprocess.run(
        [program, "explore", "4"], stdout=terminal, stderr=subprocess.PIPE, timeout=60
    )
    os.close(master)
    os.close(terminal)
    assert result.returncode == 2
    assert b"--output" in result.stderr
