"""Times the search over permutations on a tour of 12 cities, against std::next_permutation."""

import harness


def main() -> None:
    options = harness.option_parser(__doc__).parse_args()
    harness.print_machine()
    program = harness.build_target(options.build, "bench_tour")
    cities = (harness.ROOT / "examples/shortest_tour.in").read_text()
    best: dict[str, float] = {}
    for _ in range(options.repeats):
        rows = [line.split(",") for line in harness.run([program], cities).output.splitlines()]
        for name, seconds, tour in rows:
            harness.check(name, tour, rows[0][2])
            best[name] = min(float(seconds), best.get(name, float("inf")))

    def against_loop(name: str) -> str:
        return f"{best[name]:.3f} s, {best['standard'] / best[name]:.1f}x"

    harness.report("std::next_permutation", f"{best['standard']:.3f} s")
    harness.report("permutation_slice", against_loop("slice"))
    met = best["standard"] >= 3 * best["one thread"]
    harness.report("search, one thread", against_loop("one thread"), "3x", met)
    scaling = best["one thread"] / best["two threads"] / 2
    measured = f"{against_loop('two threads')}, scaling {scaling:.0%}"
    harness.report("search, two threads", measured, "90%", scaling >= 0.9)
    harness.report("search with pruning, one thread", against_loop("pruned"))


if __name__ == "__main__":
    main()
