import csv
import json
import math
import signal
import subprocess
from xml.etree import ElementTree

import pytest

TEXTBOOK = ["permutation", "recursive", "iterative", "forward-checking", "fewest-values"]
ALGORITHMS = [*TEXTBOOK, "search", "bitboard", "color-split"]
SOLUTIONS = [0, 1, 0, 0, 2, 10, 4, 40, 92]  # OEIS A000170, but for size 0
SVG = "{http://www.w3.org/2000/svg}"


def rows(result):
    return {(int(r["n"]), r["algorithm"]): r for r in csv.DictReader(result.stdout.splitlines())}


def test_json_has_one_count_object_for_each_size_and_algorithm(nqueens):
    result = nqueens("compare", "0..8", "--json")
    objects = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.returncode == 0
    assert [(o["n"], o["algorithm"], o["count"], o["complete"]) for o in objects] == [
        (n, algorithm, str(count), True)
        for n, count in enumerate(SOLUTIONS)
        for algorithm in ALGORITHMS
    ]


def test_the_table_has_a_header_and_a_line_for_each_run(nqueens):
    header, *lines = nqueens("compare", stdin="7 8\n").stdout.splitlines()
    assert header.split() == "n algorithm count nodes growth attack tests time growth".split()
    assert len(lines) == 16
    assert lines[9].split()[:5] == ["8", "recursive", "92", "2057", "x3.73"]  # size 7 has 552


def test_growth_is_for_each_added_row_since_the_nearest_smaller_size(nqueens):
    table = rows(nqueens("compare", 6, 4, 8, "--format", "csv"))
    six, four, eight = (table[n, "recursive"] for n in (6, 4, 8))
    assert six["node_growth"] == four["node_growth"] == ""
    assert float(eight["node_growth"]) == pytest.approx(math.sqrt(2057 / 153), abs=1e-3)
    time_growth = math.sqrt(float(eight["seconds"]) / float(six["seconds"]))
    assert float(eight["time_growth"]) == pytest.approx(time_growth, rel=1e-2)


def test_an_algorithm_that_timed_out_skips_larger_sizes_only(nqueens):
    result = nqueens("compare", 12, 13, 4, "--time-limit", 0.5, "--format", "csv")
    slowest = [rows(result)[n, "permutation"] for n in (12, 13, 4)]
    assert [row["status"] for row in slowest] == ["timed out", "skipped", "done"]
    assert [(row["count"], row["nodes"]) for row in slowest] == [("", ""), ("", ""), ("2", "65")]


def test_timeouts_are_exit_3_only_when_no_algorithm_finishes(nqueens):
    assert nqueens("compare", 12, "--time-limit", 0.5).returncode == 0
    result = nqueens("compare", 24, "--time-limit", 0.01, "--json")
    assert result.returncode == 3
    assert [json.loads(line)["count"] for line in result.stdout.splitlines()] == [None] * 8


def test_the_chart_puts_nodes_and_references_on_one_log_scale(nqueens):
    chart = ElementTree.fromstring(nqueens("compare", "4..8", "--format", "svg").stdout)
    nodes, seconds = (
        {
            line.findtext(f"{SVG}title"): line.find(f"{SVG}polyline").get("points").split()[1::2]
            for line in panel.findall(f"{SVG}g[{SVG}polyline]")
        }
        for panel in chart.findall(f"{SVG}g")
    )
    assert set(seconds) == {*ALGORITHMS, "n³", "n!"}
    cube, factorial, recursive = (float(nodes[name][-1]) for name in ("n³", "n!", "recursive"))
    expected = math.log(2057 / 8**3) / math.log(math.factorial(8) / 8**3)
    assert (recursive - cube) / (factorial - cube) == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("sizes", ["", "0", "1", "8"])
def test_a_chart_of_one_size_or_none_is_still_a_picture(nqueens, sizes):
    text = nqueens("compare", "--format", "svg", stdin=sizes).stdout
    assert ElementTree.fromstring(text).tag == f"{SVG}svg"
    assert "nan " not in text and "inf" not in text


def test_bad_usage_is_refused_before_any_output(refusal):
    assert "limit" in refusal("compare", 4, 100)
    assert "--format" in refusal("compare", 4, "--json", "--format", "csv")
    assert "--time-limit" in refusal("compare", 4, "--time-limit", 0)


def test_an_interrupted_run_is_not_shown_as_a_timeout(program):
    command = [program, "compare", "4", "16", "--time-limit", "100", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        for _ in ALGORITHMS:
            process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.stdout.read(), process.wait()) == (b"", 130)
