import itertools
import math
import random
import sys

import pytest

import nqueens


@pytest.mark.parametrize("items", ["", "a", "aabac", "abcdef", "banana", [3, 10, 2, 2], [[2], [1]]])
def test_walks_counts_and_ranks_agree_with_itertools_at_every_length(items):
    for length in [None, *range(len(items) + 2)]:
        with_repeats = sorted(itertools.permutations(items, length))
        expected = [each for each, _ in itertools.groupby(with_repeats)]
        assert list(nqueens.permutations(iter(items), length)) == expected
        assert nqueens.count_permutations(items, length) == len(expected)
        for place, arrangement in enumerate(expected):
            assert nqueens.rank(arrangement, items) == place
            assert nqueens.unrank(items, place, length) == arrangement


def test_ranks_pass_the_limit_on_decimal_digits():
    items = list(range(3000))
    last = math.factorial(len(items)) - 1
    assert nqueens.count_permutations(items) - 1 == last == nqueens.rank(reversed(items))
    random.Random(1).shuffle(items)
    assert nqueens.unrank(range(3000), nqueens.rank(items)) == tuple(items)


def test_permutations_are_lazy():
    assert next(nqueens.permutations(range(5000))) == tuple(range(5000))


def test_equal_items_are_each_handed_out_once():
    items = [1, 1.0, True, 0]
    for result in [*nqueens.permutations(items), nqueens.unrank(items, 2)]:
        assert sorted(map(repr, result)) == ["0", "1", "1.0", "True"]


def test_no_reference_to_an_item_is_lost_or_leaked():
    item = [1]
    before = sys.getrefcount(item)
    kept = list(nqueens.permutations([item, [2], [3]]))
    assert sys.getrefcount(item) == before + len(kept)


@pytest.mark.parametrize(
    "call, cause",
    [
        ("permutations('abc', -1)", "length"),
        ("permutations([{1}, {2}])", "order"),
        ("permutations([1.0, float('nan')])", "order"),
        ("unrank('abc', 6)", "past the last"),
        ("unrank('abc', -1)", "negative"),
        ("rank('az', 'abc')", "'z' is not among"),
        ("rank('aa', 'abc')", "not among"),
    ],
)
def test_bad_input_is_a_value_error_that_names_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        eval(call, dict(vars(nqueens)))
