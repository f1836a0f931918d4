"""What only the program for Windows can get wrong. scripts/checks/windows runs these."""

import json
import os
import pty
import re
import select
import signal
import subprocess
import time
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def linux(build):
    def run(*arguments, stdin=""):
        command = [build / "linux", *map(str, arguments)]
        return subprocess.run(command, input=stdin, capture_output=True, text=True)

    return run


# A long has 32 bits on Windows, and GMP's calls take longs.
@pytest.mark.parametrize(
    "command",
    [
        "count 19",
        "count 4..15 --unique",
        "count 13 --by-square",
        "count 13 --torus",
        "count 20 --place 5",
        "count 20 --place 5 --piece amazon",
        "count 17 --scheme 2",
        "count 17 --scheme 3",
        "list 8 --skip 4294967297",
        "list 8 --limit 4294967297",
        "solve 1000 --seed 18446744073709551615",
        "sample 30 --limit 3 --seed 4294967297",
        "estimate 40 --seed 5",
        "generate regions 8 --seed 4294967297",
        "permute abcdefghijklmnop --skip 12345678901234 --limit 3",
        "permute aabbccddeeffgghhiijj --length 15 --count",
        "permute aabbccddeeffgghhiijj --length 15 --skip 98765432109 --limit 2",
        "permute abcdefghijklmnop --part 5000000001/9000000000 --limit 2",
        "permute aabbccddeeffgghhiijjklmnop --derangements --count",
        "permute ponmlkjihgfedcba --rank",
    ],
)
def test_it_prints_what_the_program_for_linux_does(nqueens, linux, command):
    ours, theirs = nqueens(*command.split()), linux(*command.split())
    assert (ours.returncode, ours.stdout) == (0, theirs.stdout) and theirs.returncode == 0


def test_a_total_is_not_cut_to_32_bits(nqueens, linux):
    total = f"{2**32 + 724}\n"
    ours, theirs = (run("verify", "--all", 10, stdin=total) for run in (nqueens, linux))
    assert (ours.returncode, ours.stdout) == (1, theirs.stdout)


@pytest.mark.parametrize("options", [[], ["--scheme", 2], ["--scheme", 3]])
def test_a_checkpoint_moves_between_the_systems(nqueens, linux, tmp_path, options):
    for index, (first, second) in enumerate([(nqueens, linux), (linux, nqueens)]):
        path = tmp_path / f"{index}.db"
        assert first("count", 17, "--checkpoint", path, "--part", "1/2", *options).returncode == 0
        assert second("count", 17, "--checkpoint", path).stdout == "95815104\n"
        assert first("merge", path, "--recheck", 2).stdout == "95815104\n"


def test_names_and_arguments_may_be_in_any_script(nqueens, refusal, tmp_path):
    folder = tmp_path / "ферзь 王后 😀"
    folder.mkdir()
    (folder / "♛.txt").write_text("1 3 0 2\n")
    name = "Z:" + str(folder).replace("/", "\\")
    assert nqueens("verify", name + "\\♛.txt").stdout == "valid\n"
    assert nqueens("count", "♛.txt", cwd=folder).stdout == "1\n"
    assert nqueens("count", 12, "--checkpoint", name + "\\é.db").stdout == "14200\n"
    assert nqueens("explore", 4, "--output", "ß.html", cwd=folder).returncode == 0
    assert sorted(path.name for path in folder.iterdir()) == ["ß.html", "é.db", "♛.txt"]
    assert nqueens("permute", "♛😀").stdout == "♛😀\n😀♛\n"
    assert '"无"' in refusal("verify", "无")


class Console:
    """The program in wine's console, which passes a Linux terminal the characters that it shows."""

    def __init__(self, program, *arguments):
        self.terminal, its_end = pty.openpty()
        # Enter and Ctrl-Z must arrive as they are, even before wine has taken the terminal over.
        subprocess.run("stty rows 50 cols 100 -icrnl susp undef".split(), stdin=its_end, check=True)
        streams = {"stdin": its_end, "stdout": its_end, "stderr": its_end}
        self.process = subprocess.Popen(["setsid", "--ctty", program, *arguments], **streams)
        os.close(its_end)
        self.shown = b""

    def wait_for(self, text):
        while text.encode() not in re.sub(rb"\x1b\[[?\d;]*[a-zA-Z]", b"", self.shown):
            assert select.select([self.terminal], [], [], 60)[0], self.shown
            self.shown += os.read(self.terminal, 4096)

    def type(self, text):
        os.write(self.terminal, text.encode())


@pytest.mark.parametrize("end", ["\x04", "\x1a\r"], ids=["Ctrl-D", "Ctrl-Z"])
def test_the_console_takes_and_shows_chess_symbols(program, end):
    console = Console(program, "permute")
    console.wait_for("ends")
    console.type("♛♞\r")
    console.wait_for("♞♛")
    console.type(end)
    assert console.process.wait(60) == 0


@pytest.mark.parametrize("arguments, sign", [(["count", "28"], "%"), (["verify"], "ends")])
def test_ctrl_c_at_the_console_ends_work_and_waiting(program, arguments, sign):
    console = Console(program, *arguments)
    console.wait_for(sign)
    console.type("\x03")
    assert console.process.wait(60) == 130


# The other tests' pipes are those of Linux, and wine's cmd puts a file in place of one.
def test_pipes_of_windows_carry_a_size_and_its_answer(nqueens, build):
    assert "Passed 2 of 2" in nqueens("grade", 8, 12, "--", build / "nqueens.exe", "list").stdout


def test_a_closed_pipe_ends_the_work_quietly(build):
    command = ["wine", "pupil.exe", "hang-up", "nqueens.exe list 20"]
    result = subprocess.run(command, cwd=build, capture_output=True, timeout=120)
    assert (result.returncode, result.stderr) == (0, b"")


def pupils():
    """The Linux processes that wine runs pupil.exe in."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            ours = os.environ["WINEPREFIX"].encode() in (process / "environ").read_bytes()
            found += [process] * (ours and (process / "comm").read_text().startswith("pupil"))
        except OSError:
            continue
    return found


def wait_for_pupils(count):
    for _ in range(600):
        if len(pupils()) == count:
            return
        time.sleep(0.1)
    raise TimeoutError(f"there are {len(pupils())} pupils, not {count}")


@pytest.mark.parametrize(
    "size, act, status, words",
    [
        (4, "answer", "correct", "correct"),
        (5, "answer", "wrong", "7"),
        (4, "abandon", "correct", "left running were ended"),
        (4, "hang", "too-slow", "after 3 s"),
        (4, "crash", "crashed", "access violation"),
        (4, "fail", "crashed", 'exit code -1, after "last"'),
        (4, "flood", "flooded", "16 MB"),
    ],
)
def test_grade_tells_how_a_program_ended(nqueens, build, size, act, status, words):
    limit = 3 if act == "hang" else 60
    result = nqueens("grade", size, "--json", "--time-limit", limit, "--", build / "pupil", act)
    report = json.loads(result.stdout)
    assert report["status"] == status and words in report["text"]
    assert ("left running" in report["text"]) == (act == "abandon")
    wait_for_pupils(0)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_no_process_outlives_grade(program, build, ending):
    command = [program, "grade", "4", "--time-limit", "600", "--", build / "pupil.exe", "hang"]
    with subprocess.Popen(command) as process:
        wait_for_pupils(2)
        process.send_signal(ending)
    wait_for_pupils(0)


def test_grade_passes_each_word_as_it_is(nqueens, build, tmp_path):
    words = ["", "a b", 'say "hi"', "C:\\my files\\", 'a\\"b', "\\\\", "♛ 😀", "*", "%PATH% & x"]
    (tmp_path / "мой код.exe").symlink_to(build / "pupil.exe")
    result = nqueens("grade", 4, "--", "./мой код", "echo", *words, "{}", cwd=tmp_path)
    assert result.returncode == 0
    assert (tmp_path / "words").read_text("utf-16-le").split("\0") == [*words, "4", ""]


def test_grade_names_a_program_that_is_missing(refusal):
    assert "No such file" in refusal("grade", 4, "--", "missing.exe")
