import pickle
import subprocess

import nqueens
import pytest

TEXT = "AAAAAAA\nBBAAAAA\nCBADAAD\nCCCDDDD\nEEDDDFD\nEDDDGFF\nEEEEGGF"


def test_a_puzzle_is_a_board():
    [puzzle] = nqueens.read_regions(TEXT)
    assert puzzle == nqueens.Board(7, regions=TEXT.split()) == pickle.loads(pickle.dumps(puzzle))
    assert str(puzzle) == TEXT and puzzle._repr_svg_().startswith("<svg")
    assert list(nqueens.solutions(puzzle)) == [(3, 1, 6, 2, 5, 0, 4)]
    assert "touch" in str(nqueens.verify((3, 1, 6, 2, 5, 4, 0), puzzle))


def test_hints_count_from_zero_and_draw_themselves():
    [puzzle] = nqueens.read_regions(TEXT)
    everything = nqueens.hints(puzzle)
    placed = sorted(step.place for step in everything.steps if step.place)
    assert (placed, everything.difficulty) == (list(enumerate(nqueens.solve(puzzle))), "hard")
    first = nqueens.hints(puzzle, 1)
    assert (first.steps, first.outcome) == (everything.steps[:1], "unfinished")
    assert str(first).startswith("A queen at (row 0, column 1)") and "<svg" in first._repr_svg_()
    assert nqueens.hints(puzzle.with_queen(0, 0)).mistake == (0, 0)


def test_generators_give_what_the_command_gives(program):
    for board, arguments in [
        (nqueens.generate_regions(6, "hard", seed=2), "regions 6 --difficulty hard"),
        (nqueens.generate_clues(8, seed=2), "clues 8"),
        (nqueens.generate_blocked(8, 0.5, seed=2), "holes 8 --density 0.5"),
        (nqueens.generate_queens(8, 5, seed=2), "queens 8 --place 5"),
    ]:
        command = [program, "generate", *arguments.split(), "--seed", "2"]
        assert subprocess.check_output(command, text=True) == f"{board}\n"


def test_bad_puzzles_and_requests_are_value_errors():
    with pytest.raises(ValueError, match="read_regions"):
        nqueens.read_boards(TEXT)
    with pytest.raises(ValueError, match="needs 2 regions"):
        nqueens.Board(2, regions=["AA", "AA"])
    with pytest.raises(ValueError, match="size 3"):
        nqueens.generate_regions(3)


def test_a_solution_has_as_many_columns_for_each_row_as_there_are_stars():
    puzzle = nqueens.generate_regions(9, stars=2, seed=1)
    assert nqueens.read_regions(puzzle.to_text("sbn")) == [puzzle]
    assert nqueens.read_regions(str(puzzle), stars=1) == [puzzle.with_rules(stars=1)]
    solution = nqueens.solve(puzzle)
    assert nqueens.solutions(puzzle).to_numpy().tolist() == [list(solution)]
    assert nqueens.verify(solution, puzzle) and nqueens.verify_all([solution], puzzle).correct
    steps = nqueens.hints(puzzle).steps
    assert tuple(sorted(s.place for s in steps if s.place)) == puzzle.with_solution(solution).queens
    assert any(step.blocks for step in steps)
    assert "2 stars, medium" in nqueens.book([puzzle])


def test_a_screenshot_has_its_marks_only_on_request(data):
    path = data / "screenshots/phone-5.jpg"
    marked = nqueens.read_screenshot(path, marks=True)
    puzzle = nqueens.read_screenshot(path.read_bytes())
    assert puzzle.queens == () and marked.queens == tuple(enumerate(nqueens.solve(puzzle)))
