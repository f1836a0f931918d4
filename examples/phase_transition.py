"""Plots the phase transition of boards with random blocked squares, as SVG on standard output.

With few squares blocked nearly every board has a solution, and with many nearly none has. Both
kinds are quick to decide. The search works hardest in between, where about half have one.

    python3 examples/phase_transition.py > transition.svg
"""

import argparse
import json
import statistics
import subprocess

WIDTH, HEIGHT, MARGIN = 640, 360, 60
SOLVABLE_COLOR, NODES_COLOR = "#0072b2", "#d55e00"


def measure(program: str, size: int, density: float, boards: int) -> tuple[float, float]:
    """The share of the boards that have a solution, and the mean number of nodes searched."""
    generate = ["generate", "holes", str(size), f"--density={density}", f"--limit={boards}"]
    grids = subprocess.run([program, *generate, "--seed=1"], stdout=subprocess.PIPE, check=True)
    solve = [program, "solve", "--board", "-", "--json"]
    solved = subprocess.run(solve, input=grids.stdout, stdout=subprocess.PIPE)
    if solved.returncode > 1:  # 1 only says that some board has no solution
        raise SystemExit(solved.returncode)
    answers = [json.loads(line) for line in solved.stdout.splitlines()]
    share = statistics.fmean(answer["outcome"] == "solved" for answer in answers)
    return share, statistics.fmean(int(answer.get("nodes", 0)) for answer in answers)


def label(x: float, y: float, text: str, anchor: str = "middle", color: str = "#000") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{color}">{text}</text>'


def plot(title: str, densities: list[float], shares: list[float], nodes: list[float]) -> str:
    xs = [MARGIN + (WIDTH - 2 * MARGIN) * i / (len(densities) - 1) for i in range(len(densities))]
    bottom, right, most = HEIGHT - MARGIN, WIDTH - MARGIN, max(*nodes, 1)

    def y_of(share: float) -> float:
        return bottom - share * (HEIGHT - 2 * MARGIN)

    def curve(values: list[float], color: str, dashes: str) -> str:
        points = " ".join(f"{x:.1f},{y_of(value):.1f}" for x, value in zip(xs, values))
        style = f'fill="none" stroke="{color}" stroke-width="2" stroke-dasharray="{dashes}"'
        return f'<polyline points="{points}" {style}/>'

    parts = [
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        f'<path d="M{MARGIN} {MARGIN}V{bottom}H{right}V{MARGIN}" fill="none" stroke="#888"/>',
        curve(shares, SOLVABLE_COLOR, "none"),
        curve([each / most for each in nodes], NODES_COLOR, "6 3"),
        label(WIDTH / 2, 22, title),
        label(MARGIN, MARGIN - 12, "boards with a solution", "start", SOLVABLE_COLOR),
        label(right, MARGIN - 12, "mean nodes searched (dashed)", "end", NODES_COLOR),
        label(WIDTH / 2, HEIGHT - 14, "chance that a square is blocked"),
        *(label(x, bottom + 20, f"{each:.2f}") for x, each in list(zip(xs, densities))[::4]),
    ]
    for share in (0, 0.5, 1):
        parts.append(label(MARGIN - 6, y_of(share) + 4, f"{share:.0%}", "end", SOLVABLE_COLOR))
        parts.append(label(right + 6, y_of(share) + 4, f"{share * most:.0f}", "start", NODES_COLOR))
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}"'
    style = f'width="{WIDTH}" font-family="sans-serif" font-size="13"'
    return "\n".join([f"{opening} {style}>", *parts, "</svg>"])


def main() -> None:
    parser = argparse.ArgumentParser(description="Plots the phase transition of blocked boards.")
    parser.add_argument("--program", default="nqueens", help="where the nqueens command is")
    parser.add_argument("--size", type=int, default=30)
    parser.add_argument("--boards", type=int, default=200, help="for each density")
    options = parser.parse_args()
    # The transition lies near seven free squares a row, whatever the size.
    densities = [max(1 - (10 - step / 4) / options.size, 0) for step in range(25)]
    results = [measure(options.program, options.size, each, options.boards) for each in densities]
    shares, nodes = (list(values) for values in zip(*results))
    print(plot(f"Size {options.size}, {options.boards} boards a point", densities, shares, nodes))


if __name__ == "__main__":
    main()
