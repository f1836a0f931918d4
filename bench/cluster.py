"""Times checkpoints, parts, plans and MPI."""

import json
import shlex
import sqlite3
import tempfile
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from harness import Command, build_target, check, option_parser, print_machine, race, report, run
from harness import share_a_core
from published import COUNTS

MPIRUN = ["mpirun", "--allow-run-as-root", "--mca", "btl", "self,vader", "--mca", "pml", "ob1"]
MPIRUN += ["--mca", "oob_tcp_if_include", "lo", "-n", "2"]


def checkpoint(options: Namespace) -> None:
    options.checkpoint.unlink(missing_ok=True)
    plain: Command = [options.program, "count", 20]
    saved: Command = [*plain, "--checkpoint", options.checkpoint]
    (without, first), (saving, second) = share_a_core([plain, saved])
    check("size 20", [first, second], [COUNTS[20]] * 2)
    cost = saving / without - 1
    figures = f"{saving:.2f} against {without:.2f} CPU-seconds: {cost:+.1%}"
    report("count 20 with a checkpoint", figures, "2%", cost < 0.02)


def ranks(options: Namespace) -> None:
    over_mpi: Command = [*MPIRUN, options.build / "nqueens-mpi", "--threads", 1]
    local: Command = [options.program, "count", "--threads", 2]
    runs = race([[*local, options.mpi_size], [*over_mpi, options.mpi_size]], options.repeats)
    check("both", [one.output for one in runs], [COUNTS[options.mpi_size]] * 2)
    threads, two_ranks = (one.seconds for one in runs)
    launch = run([*over_mpi, 1]).seconds
    cost = two_ranks / threads - 1
    figures = f"{two_ranks:.2f} s ({launch:.2f} s to launch) against {threads:.2f} s: {cost:+.1%}"
    report(f"count {options.mpi_size}, two ranks against two threads", figures, "5%", cost < 0.05)


def sixteen_parts(options: Namespace) -> tuple[list[Path], list[Command]]:
    files = [options.checkpoint.with_name(f"part{index}") for index in range(1, 17)]
    for file in files:
        file.unlink(missing_ok=True)
    return files, [
        [options.program, "count", 20, "--checkpoint", file, "--part", f"{index}/16"]
        for index, file in enumerate(files, start=1)
    ]


def balance(options: Namespace) -> None:
    files, commands = sixteen_parts(options)
    seconds = [taken for taken, _ in share_a_core(commands)]
    check("16 parts", run([options.program, "merge", *files]).output, COUNTS[20])
    gap = max(seconds) / min(seconds) - 1
    figures = f"{min(seconds):.2f} to {max(seconds):.2f} CPU-seconds: {gap:.1%} apart"
    report("sixteen parts of 20", figures, "10%", gap <= 0.1)


def parts(options: Namespace) -> None:
    files, commands = sixteen_parts(options)
    in_turn = " && ".join(shlex.join(map(str, command)) for command in commands)
    (parts_time, _), (whole_time, count) = share_a_core(
        [["sh", "-c", in_turn], [options.program, "count", 20]]
    )
    check("16 parts", [run([options.program, "merge", *files]).output, count], [COUNTS[20]] * 2)
    cost = parts_time / whole_time - 1
    figures = f"{parts_time:.2f} against {whole_time:.2f} CPU-seconds: {cost:+.1%}"
    report("sixteen parts of 20 against one run", figures, "15%", cost <= 0.15)


def plan(options: Namespace) -> None:
    for size in options.plan_sizes:
        planned = json.loads(run([options.program, "count", size, "--plan", "--json"]).output)
        actual = run([options.program, "count", size, "--threads", planned["threads"]])
        check(f"size {size}", actual.output, COUNTS[size])
        expected, taken = 3600 * planned["core_hours"], actual.seconds * planned["threads"]
        error = expected / taken - 1
        figures = f"{expected:.1f} core-seconds for {taken:.1f}: {error:+.0%}"
        report(f"plan for {size}", figures, "25%", abs(error) <= 0.25)


def requests(options: Namespace) -> None:
    """At size 30 a request brings one unit, so this also fills a checkpoint with such rows."""
    options.checkpoint.unlink(missing_ok=True)
    program = build_target(options.build, "bench_mpi_requests")
    rate = float(run([*MPIRUN, program, 30, 300_000, options.checkpoint]).output)
    report("requests that rank 0 serves and records", f"{rate:,.0f} a second")
    with closing(sqlite3.connect(options.checkpoint)) as checkpoint:
        units, rows = checkpoint.execute(
            "SELECT units, (SELECT count(*) FROM finished) FROM problem"
        ).fetchone()
    mib = options.checkpoint.stat().st_size / rows * units / 2**20
    figures = f"{mib:.0f} MiB for {units:,} units, from {rows:,} rows"
    report("checkpoint for 30", figures, "1 GiB", mib < 1024)


def main() -> None:
    benchmarks = {one.__name__: one for one in (checkpoint, ranks, balance, parts, plan, requests)}
    parser = option_parser(__doc__)
    parser.add_argument("--only", nargs="+", choices=benchmarks, default=benchmarks)
    parser.add_argument("--plan-sizes", type=int, nargs="+", default=[20, 21])
    parser.add_argument("--mpi-size", type=int, default=21)
    options = parser.parse_args()
    options.program = options.build / "nqueens"
    print_machine()
    with tempfile.TemporaryDirectory(dir=options.build) as folder:
        options.checkpoint = Path(folder) / "checkpoint"
        for name in options.only:
            benchmarks[name](options)


if __name__ == "__main__":
    main()
