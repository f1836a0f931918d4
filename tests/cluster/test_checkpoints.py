import json
import random
import resource
import shutil
import signal
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest
from checkpoints import COUNTS, finished_units, forge, query, wait_for_more_units

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def checkpoint(tmp_path):
    return tmp_path / "checkpoint.db"


@pytest.fixture
def make_part(nqueens, tmp_path):
    def make(index, count, size=16):
        name = tmp_path / f"q{size}-{{part}}-of-{count}.db"
        result = nqueens("count", size, "--checkpoint", name, "--part", f"{index}/{count}")
        assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
        return tmp_path / f"q{size}-{index}-of-{count}.db"

    return make


def start(program, size, checkpoint, *options):
    command = [program, "count", str(size), "--checkpoint", checkpoint, *options]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


@pytest.mark.parametrize("size, count", [(0, "0\n"), (1, "1\n"), (2, "0\n"), (12, COUNTS[12])])
def test_a_checkpointed_count_is_the_count_and_so_is_its_merge(nqueens, checkpoint, size, count):
    assert nqueens("count", size, "--checkpoint", checkpoint).stdout == count
    assert nqueens("merge", checkpoint, "--recheck", 100).stdout == count


def test_a_resumed_count_uses_the_saved_sums(nqueens, checkpoint):
    nqueens("count", 12, "--checkpoint", checkpoint)
    forge(checkpoint, 0, 3)
    assert nqueens("count", 12, "--checkpoint", checkpoint).stdout == "14201\n"


def test_a_board_is_saved_with_its_blocked_squares(nqueens, refusal, checkpoint):
    grid = "#" + "." * 11 + "\n" + ("." * 12 + "\n") * 11
    expected = nqueens("count", "--board", "-", "--algorithm", "bitboard", stdin=grid).stdout
    assert (
        nqueens("count", "--board", "-", "--checkpoint", checkpoint, stdin=grid).stdout == expected
    )
    assert nqueens("merge", checkpoint, "--recheck", 3).stdout == expected
    assert "other queens or blocked squares" in refusal("count", 12, "--checkpoint", checkpoint)


@pytest.mark.slow
def test_kills_at_random_moments_end_in_the_published_count(program, nqueens, checkpoint):
    moments = random.Random(7)
    saved = []
    for attempt in range(12):
        with start(program, 19, checkpoint, "--threads", str(1 + attempt % 2)) as process:
            if attempt % 6 == 2:
                wait_for_more_units(checkpoint, saved[-1], process)
            # Commits come every half second, so some of these fall near one.
            time.sleep(moments.choice([0.01, 0.03, 0.52]) * moments.uniform(0.9, 1.05))
            process.kill()
        # A copy, so that the program itself meets any journal that the kill left.
        copy = checkpoint.with_name(f"copy{attempt}")
        for suffix in ("", "-journal"):
            if Path(f"{checkpoint}{suffix}").exists():
                shutil.copy(f"{checkpoint}{suffix}", f"{copy}{suffix}")
        saved.append(finished_units(copy))
    assert saved == sorted(saved) and saved[-1] > 0
    assert nqueens("count", 19, "--checkpoint", checkpoint).stdout == COUNTS[19]


@pytest.mark.parametrize("interrupt", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_saves_and_exits_while_a_second_writer_is_refused(
    program, nqueens, refusal, checkpoint, interrupt
):
    with start(program, 20, checkpoint, "--threads", "1") as process:
        wait_for_more_units(checkpoint, 0, process)
        assert "in use" in refusal("count", 20, "--checkpoint", checkpoint)
        assert nqueens("merge", checkpoint).stdout == "unknown\n"
        process.send_signal(interrupt)
        assert (process.wait(60), process.stdout.read()) == (130, "")
    assert finished_units(checkpoint) > 0
    assert nqueens("merge", checkpoint).returncode == 3


def test_work_that_ends_just_before_a_time_limit_is_saved(nqueens, checkpoint):
    for limit in (0.1, 0.2, 0.4, 0.8, 1.6, 3.2, 6.4):
        result = nqueens("count", 20, "--checkpoint", checkpoint, "--time-limit", limit)
        assert (result.returncode, result.stdout) == (3, "unknown\n")
        if finished_units(checkpoint):
            break
    assert finished_units(checkpoint) > 0


def test_merge_takes_parts_in_any_order_repeated_and_split_differently(nqueens, make_part):
    files = [make_part(4, 4), make_part(1, 2), make_part(2, 3), make_part(2, 4), make_part(1, 2)]
    assert nqueens("merge", *files).stdout == COUNTS[16]


def test_parts_beyond_the_last_unit_are_empty_but_valid(nqueens, make_part):
    assert nqueens("merge", *[make_part(i, 9, size=8) for i in range(1, 10)]).stdout == "92\n"


def test_merge_names_the_parts_that_are_missing(nqueens, make_part):
    result = nqueens("merge", make_part(4, 6), make_part(5, 6), "--json")
    assert result.returncode == 3 and json.loads(result.stdout)["count"] is None
    assert "parts of 6: 1-3,6" in result.stderr


def test_a_wrong_sum_is_caught_by_another_file_and_by_a_recheck(refusal, make_part):
    whole, half = make_part(1, 1, size=12), make_part(1, 2, size=12)
    forge(half, 2, 3)
    assert "disagree on unit 2" in refusal("merge", whole, half)
    assert "unit 2" in refusal("merge", half, "--recheck", 1000)


def test_files_of_other_problems_and_formats_are_refused_untouched(refusal, make_part, tmp_path):
    other_size, later = make_part(1, 2, size=12), make_part(1, 2)
    query(later, "PRAGMA user_version = 3")
    text, one_byte, database = tmp_path / "text", tmp_path / "byte", tmp_path / "database"
    text.write_text("notes\n" * 500)
    one_byte.write_text("\n")
    query(database, "CREATE TABLE other (value)")
    causes = {other_size: "size 12", later: "format 3", text: "not an", one_byte: "not an"}
    for path, cause in {**causes, database: "not an"}.items():
        before = path.read_bytes()
        assert cause in refusal("count", 16, "--checkpoint", path)
        assert path.name in refusal("merge", make_part(1, 3), path)
        assert path.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE finished SET sum = sum + 3 WHERE unit = 2",
        "UPDATE finished SET sum = 'x' WHERE unit = 2",
        "UPDATE finished SET unit = 1 WHERE unit = 2",
        "DELETE FROM finished WHERE unit = 2",
        "INSERT INTO finished VALUES (1, '0')",
        "INSERT INTO finished VALUES (-1, '0')",
        "UPDATE problem SET size = 99",
        "DELETE FROM problem",
        "DROP TABLE finished",
    ],
)
def test_changed_rows_are_detected(refusal, make_part, damage):
    path = make_part(1, 2)
    query(path, damage)
    assert "damaged" in refusal("merge", path)
    assert "damaged" in refusal("count", 16, "--checkpoint", path)


def test_a_cut_or_a_changed_byte_never_gives_a_wrong_count(nqueens, make_part, checkpoint):
    whole = make_part(1, 1).read_bytes()
    for length in (0, 1, 50, 100, 4096, 5000, 8192, len(whole) - 1):
        checkpoint.write_bytes(whole[:length])
        assert nqueens("merge", checkpoint).returncode == 2, length

    choices = random.Random(3)
    outcomes = set()
    for place in choices.sample([i for i, byte in enumerate(whole) if byte], 60):
        changed = bytearray(whole)
        changed[place] ^= 1 << choices.randrange(8)
        checkpoint.write_bytes(changed)
        result = nqueens("merge", checkpoint)
        outcomes.add((result.returncode, result.stdout))
    assert {(2, "")} <= outcomes <= {(2, ""), (0, COUNTS[16])}


@pytest.mark.parametrize("started", [False, True])
def test_a_full_disk_is_exit_4_and_the_file_stays_usable(
    nqueens, refusal, make_part, checkpoint, started
):
    path = make_part(1, 2) if started else checkpoint
    before = finished_units(path)

    def shrink_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (6000, 6000))

    assert path.name in refusal("count", 16, "--checkpoint", path, code=4, preexec_fn=shrink_disk)
    assert finished_units(path) == before
    assert nqueens("count", 16, "--checkpoint", path).stdout == COUNTS[16]


@pytest.mark.parametrize("name", [":memory:", "file:q?mode=memory", "it's; DROP TABLE"])
def test_any_name_is_a_file_name(nqueens, tmp_path, name):
    nqueens("count", 12, "--checkpoint", name, cwd=tmp_path)
    assert nqueens("merge", tmp_path / name).stdout == COUNTS[12]


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["12", "--checkpoint", "f", "--unique"], "--unique"),
        (["12", "--checkpoint", "f", "--algorithm", "bitboard"], "color-split"),
        (["12", "--checkpoint", "f", "--plan"], "--plan"),
        (["8..9", "--checkpoint", "f"], "one size"),
        (["12", "--checkpoint", "f{part}"], "--part"),
        (["12", "--checkpoint", "no/such/folder"], "No such file"),
        (["12", "--part", "1/2"], "--checkpoint"),
        (["12", "--checkpoint", "f", "--part", "0/2"], "I/K"),
        (["12", "--checkpoint", "f", "--part", "3/2"], "I/K"),
        (["12", "--checkpoint", "f", "--part", "2"], "I/K"),
    ],
)
def test_bad_usage_is_refused_before_any_file_is_made(refusal, tmp_path, arguments, cause):
    assert cause in refusal("count", *arguments, cwd=tmp_path)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("size", [16, 17])
def test_a_checkpoint_of_format_1_resumes_and_rechecks(nqueens, checkpoint, size):
    shutil.copy(FIXTURES / f"format1-n{size}-half.db", checkpoint)
    assert nqueens("merge", checkpoint, "--recheck", 1, "--seed", 1).returncode == 3
    assert nqueens("count", size, "--checkpoint", checkpoint).stdout == COUNTS[size]


@pytest.mark.parametrize("command", [["merge"], ["count", 16, "--checkpoint"]])
def test_a_header_that_a_power_cut_tore_is_rolled_back(nqueens, make_part, checkpoint, command):
    whole = make_part(1, 1)
    with closing(sqlite3.connect(whole, isolation_level=None)) as database:
        # With a cache this small, SQLite writes its journal out before the transaction ends.
        database.executescript(
            "PRAGMA cache_size = 1; BEGIN; CREATE TABLE spill AS SELECT zeroblob(500000)"
        )
        shutil.copy(f"{whole}-journal", f"{checkpoint}-journal")
        checkpoint.write_bytes(bytes(512) + whole.read_bytes()[512:])
    assert nqueens(*command, checkpoint).stdout == COUNTS[16]


@pytest.mark.parametrize("command", [["merge"], ["count", 16, "--checkpoint"]])
def test_reading_a_checkpoint_obeys_the_control(nqueens, make_part, command):
    path = make_part(1, 1)
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute("BEGIN EXCLUSIVE")
        waiting = nqueens(*command, path, "--time-limit", 0.2, timeout=60)
        # Reading to the end would find these rows out of range.
        database.execute("UPDATE problem SET units = 100000")
        database.executemany("INSERT INTO finished VALUES (?, 0)", zip(range(50_000, 100_001)))
        database.execute("COMMIT")
    reading = nqueens(*command, path, "--time-limit", 1e-9)
    for result in (waiting, reading):
        assert (result.returncode, result.stdout) == (3, "unknown\n")
