import pickle

import nqueens
import pytest
from nqueens import Board


def test_published_counts():
    assert nqueens.count(Board(8, place=5)) == 46736
    assert nqueens.count((4, 6)) == 46
    assert nqueens.count(Board(13, torus=True)) == 4524
    assert nqueens.count(Board(12, piece="amazon"), unique=True) == 22
    assert nqueens.count(Board(12, symmetry="half")) == 80


def test_an_empty_row_is_none_in_every_call():
    board = Board(3, place=2).with_blocked(0, 0)
    found = list(nqueens.solutions(board))
    assert found[:2] == [(1, None, 0), (1, None, 2)]
    assert nqueens.solve(board) in found
    assert all(nqueens.verify(solution, board) for solution in found)
    assert "not 2" in str(nqueens.verify((1, None, None), board))
    assert nqueens.verify_all(found, board)
    assert str(board.with_solution(found[0])) == "#Q.\n...\nQ.."


def test_a_position_is_checked_under_the_rules_of_the_board():
    assert "knight" in str(
        nqueens.verify(Board.from_solution([1, 3, 0, 2]), Board(4, piece="amazon"))
    )


def test_rules_are_part_of_a_board():
    board = Board((4, 6), [(0, 5)], place=3, piece="amazon")
    assert pickle.loads(pickle.dumps(board)) == eval(repr(board)) == board
    assert board != board.with_rules(place=None)
    assert (board.shape, board.rules.place) == ((4, 6), 3)
    assert nqueens.read_boards(str(board), size=(4, 6)) == [Board((4, 6), [(0, 5)])]


def test_by_square():
    counts = nqueens.by_square(8)
    assert counts[0] == [4, 8, 16, 18, 18, 16, 8, 4]
    assert counts._repr_svg_().startswith("<svg")


@pytest.mark.parametrize("call", [nqueens.estimate, nqueens.sample])
def test_random_methods_refuse_a_variant_by_name(call):
    with pytest.raises(ValueError, match="a torus"):
        call(Board(13, torus=True))


@pytest.mark.parametrize("rules", [{"torus": True}, {"place": -1}, {"piece": "rook"}])
def test_bad_rules_are_value_errors(rules):
    with pytest.raises(ValueError):
        Board((4, 6), **rules)
