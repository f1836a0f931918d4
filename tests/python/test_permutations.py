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


@pytest.mark.parametrize(
    "items",
    [
        [2, "a", None, "a"],
        [{2}, {1}, {2}, {1, 2}],
        [1j, 0j, 1j],
        [{"a": 1}, {}, {"a": 1}],
        [math.nan, 1],
    ],
    ids=str,
)
def test_items_that_cannot_be_sorted_keep_the_order_given(items):
    places = [items.index(item) for item in items]
    expected = [tuple(items[i] for i in each) for each in sorted({*itertools.permutations(places)})]
    assert list(nqueens.permutations(items)) == expected
    assert nqueens.count_permutations(items) == len(expected)
    for place, each in enumerate(expected):
        assert (nqueens.rank(each, items), nqueens.unrank(items, place)) == (place, each)


def test_a_key_gives_the_order_and_says_which_items_are_repeats():
    found = list(nqueens.permutations(["bb", "c", "aa"], key=len))
    assert found == [("c", "bb", "aa"), ("bb", "c", "aa"), ("bb", "aa", "c")]
    assert [nqueens.rank(each, key=len) for each in found] == [0, 1, 2]
    assert nqueens.unrank(["bb", "c", "aa"], 2, key=len) == found[2]
    assert nqueens.count_permutations("aAb", key=str.lower) == 3


@pytest.mark.parametrize("length", [None, 0, 2, 9])
@pytest.mark.parametrize("parts", [1, 2, 7, 100])
def test_the_parts_in_turn_are_the_whole_and_differ_in_size_by_one_at_most(length, parts):
    items = [1, 1.0, 3, 2, True, 0]
    each = [list(nqueens.permutations(items, length, part=(i, parts))) for i in range(parts)]
    assert repr(sum(each, [])) == repr(list(nqueens.permutations(items, length)))
    assert max(map(len, each)) - min(map(len, each)) <= 1


def test_a_part_far_into_many_permutations_starts_at_once():
    assert next(nqueens.permutations(range(100), part=(99, 100))) == (99, *range(99))


@pytest.mark.parametrize("length", [2, 4])
def test_the_next_and_previous_are_those_of_the_walk(length):
    found = [None, *nqueens.permutations("abac", length), None]
    for before, each, after in zip(found, found[1:], found[2:]):
        assert nqueens.previous_permutation(each, "abac") == before
        assert nqueens.next_permutation(each, "abac") == after
    assert nqueens.next_permutation([1, 2, 3, 1]) == (1, 3, 1, 2)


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
        ("permutations('abc', order='gray')", "one of lex"),
        ("permutations('abc', 2, order='heap')", "no length"),
        ("permutations('abc', order='swap', part=(0, 2))", "part is for lex"),
        ("permutations('abc', order='heap', key=len)", "key is for lex"),
        ("permutations('abc', part=(2, 2))", "from 0 to k - 1"),
        ("permutations('abc', skip=-1)", "skip"),
        ("permutations('abc', seed=1)", "random"),
        ("rank([{1}, {2}])", "cannot be sorted"),
        ("rank([1, 'a'], [1, 2])", "'a' is not among"),
        ("unrank('abc', 6)", "past the last"),
        ("unrank('abc', -1)", "negative"),
        ("rank('az', 'abc')", "'z' is not among"),
        ("rank('aa', 'abc')", "not among"),
    ],
)
def test_bad_input_is_a_value_error_that_names_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        eval(call, dict(vars(nqueens)))
