import subprocess
from pathlib import Path

import pytest

INCLUDE = Path(__file__).parents[2] / "include"
CALLS = [
    "for (const auto& each : nqueens::permutations(items)) items = each",
    "nqueens::for_each_permutation(items, [](auto) {})",
    "nqueens::next_arrangement(items, 2)",
    "nqueens::permutation_slice(items, 0, 2)",
]


def compiled(calls):
    source = f"""
        #include <nqueens/permute.hpp>
        #include <nqueens/permute/rank.hpp>
        struct Point {{ int x; }};
        void use(std::vector<Point> items) {{ {calls}; }}"""
    command = ["c++", "-std=c++20", "-fsyntax-only", f"-I{INCLUDE}", "-xc++", "-"]
    return subprocess.run(command, input=source, capture_output=True, text=True)


@pytest.mark.slow
@pytest.mark.parametrize("call", CALLS)
def test_items_without_an_order_get_one_error_that_says_what_to_do(call):
    lines = compiled(call).stderr.splitlines()
    (error,) = [line for line in lines if "error:" in line]
    assert "no operator<; pass a comparator" in error and len(lines) < 12


@pytest.mark.slow
def test_what_the_error_advises_compiles():
    advised = "nqueens::permutations(items, [](Point a, Point b) { return a.x < b.x; })"
    assert compiled(advised + "; nqueens::heap_permutations(items)").returncode == 0
