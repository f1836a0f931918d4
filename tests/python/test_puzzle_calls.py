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
