import os
import random
import re
import signal
import subprocess
import time
from pathlib import Path

import pytest
from checkpoints import COUNTS, finished_units, wait_for_more_units

# The ranks talk through shared memory, and the launcher over loopback.
LOCAL = {
    "OMPI_ALLOW_RUN_AS_ROOT": "1",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    "OMPI_MCA_btl": "self,vader",
    "OMPI_MCA_pml": "ob1",
    "OMPI_MCA_oob_tcp_if_include": "lo",
}

pytestmark = pytest.mark.slow


@pytest.fixture
def launch(build):
    if not (build / "nqueens-mpi").exists():
        pytest.skip("this build has no MPI")

    def start(ranks, *arguments):
        """The ranks are a number, or the options that place them."""
        placing = ["--oversubscribe", "-n", str(ranks)] if isinstance(ranks, int) else ranks
        return subprocess.Popen(
            ["mpirun", *placing, build / "nqueens-mpi", *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env={**os.environ, **LOCAL, "CUDA_VISIBLE_DEVICES": ""},
        )

    return start


def finish(process):
    output, errors = process.communicate(timeout=120)
    return process.returncode, output, errors


def ranks_of(launcher):
    return sorted(
        int(child)
        for task in Path(f"/proc/{launcher.pid}/task").iterdir()
        for child in (task / "children").read_text().split()
    )


@pytest.mark.parametrize("ranks", [1, 3])
def test_any_number_of_ranks_prints_each_count_once(launch, ranks):
    assert finish(launch(ranks, "0", "12", "17"))[:2] == (0, "0\n" + COUNTS[12] + COUNTS[17])


def test_ranks_share_a_board_and_a_part(launch, nqueens, tmp_path):
    board = tmp_path / "board"
    board.write_text("3" + " 0" * 15 + "\n")
    options = ["--board", board, "--checkpoint", tmp_path / "q{part}"]
    assert finish(launch(2, *options, "--part", "1/2"))[:2] == (0, "")
    nqueens("count", *options, "--part", "2/2")
    expected = nqueens("count", "--board", board, "--algorithm", "bitboard").stdout
    assert nqueens("merge", tmp_path / "q1", tmp_path / "q2").stdout == expected


def test_killed_ranks_lose_nothing_and_count_nothing_twice(launch, nqueens, tmp_path):
    checkpoint = tmp_path / "checkpoint.db"
    moments = random.Random(5)
    for ranks, victim in [(2, 1), (3, 0)]:
        job = launch(ranks, "19", "--checkpoint", checkpoint, "--threads", "1")
        wait_for_more_units(checkpoint, finished_units(checkpoint), job)
        time.sleep(moments.uniform(0, 0.1))
        # A fast machine may have finished by now.
        for rank in ranks_of(job)[victim:][:1] if job.poll() is None else []:
            os.kill(rank, signal.SIGKILL)
        assert finish(job)[1] in ("", COUNTS[19])
    assert nqueens("count", 19, "--checkpoint", checkpoint).stdout == COUNTS[19]
    assert finish(launch(2, "19", "--checkpoint", checkpoint))[:2] == (0, COUNTS[19])


def test_a_signal_to_one_rank_stops_them_all_without_a_count(launch, tmp_path):
    checkpoint = tmp_path / "checkpoint.db"
    job = launch(2, "21", "--checkpoint", checkpoint)
    wait_for_more_units(checkpoint, 0, job)
    os.kill(ranks_of(job)[1], signal.SIGTERM)
    code, output, _ = finish(job)
    assert code in (3, 130) and output in ("", "unknown\n")


def test_a_time_limit_stops_every_rank(launch):
    assert finish(launch(2, "28", "--time-limit", "0.5"))[:2] == (3, "unknown\n")


@pytest.mark.parametrize("arguments, code", [(["33"], 2), (["16", "--device", "cuda"], 4)])
def test_an_error_is_reported_once(launch, arguments, code):
    returned, output, errors = finish(launch(2, *arguments))
    assert (returned, output, errors.count("nqueens: ")) == (code, "", 1)


def test_the_plain_program_does_not_link_mpi(program):
    assert "libmpi" not in subprocess.check_output(["ldd", program], text=True)


def test_ranks_follow_count_to_the_search(launch, nqueens, tmp_path):
    board = tmp_path / "board"
    board.write_text(" ".join(nqueens("solve", 40).stdout.split()[:26] + ["0"] * 14))
    assert finish(launch(2, "--board", board))[:2] == (0, nqueens("count", "--board", board).stdout)


def test_every_documented_mpirun_line_starts_one_rank_a_machine(launch, build, tmp_path):
    root = Path(__file__).parents[2]
    text = "".join(
        page.read_text() for page in [*root.glob("docs/*.md"), *root.glob("examples/*.sh")]
    )
    text += finish(launch(1, "--help"))[1]
    (placing,) = set(re.findall(r"mpirun ([\w :-]*)nqueens-mpi", text))
    checkpoint = tmp_path / "checkpoint.db"
    with launch(placing.split(), "21", "--checkpoint", checkpoint) as job:
        wait_for_more_units(checkpoint, 0, job)
        ranks = ranks_of(job)
        cores = [os.sched_getaffinity(rank) for rank in ranks]
        job.terminate()
    assert cores == [os.sched_getaffinity(0)]
