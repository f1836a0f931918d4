"""numpy's arrays, in and out."""

import itertools

import numpy
import pytest

import nqueens
from nqueens import Board

GIVEN = Board(6, queens=[(0, 1)], blocked=[(1, 0), (5, 5)])
LISTS = [
    (8, {}),
    (3, {}),
    (0, {}),
    (GIVEN, {}),
    (9, {"unique": True}),
    (12, {"skip": 5000, "limit": 4321}),
    (8, {"skip": 1000}),
    (8, {"limit": 0}),
    (130, {"any_order": True, "limit": 3}),
    (Board((5, 3), place=2), {}),
]


@pytest.mark.parametrize("board, options", LISTS)
def test_solutions_as_an_array_and_in_batches_are_those_of_the_iterator(board, options):
    rest = {name: value for name, value in options.items() if name not in ("skip", "limit")}
    skip, limit = options.get("skip", 0), options.get("limit", 10**6)
    expected = list(itertools.islice(nqueens.solutions(board, **rest), skip, skip + limit))
    found = nqueens.solutions(board, **options)
    assert list(found) == expected

    rows = [[-1 if column is None else column for column in each] for each in expected]
    array = found.to_numpy()
    assert array.shape == (len(rows), getattr(board, "size", board)) and array.dtype == "int64"
    assert array.tolist() == rows == numpy.asarray(found).tolist() and array.flags.writeable
    for size in 7, 10**30:
        batches = list(found.batches(size))
        assert [batch.tolist() for batch in batches] == [
            rows[start : start + size] for start in range(0, len(rows), size)
        ]


def test_a_narrow_dtype_is_taken_only_where_it_holds_the_values():
    assert nqueens.solutions(8).to_numpy("uint8").nbytes == 92 * 8
    for make in (
        lambda: nqueens.solutions(130, any_order=True, limit=1).to_numpy("int8"),
        lambda: nqueens.solutions(Board(4, place=2)).to_numpy("uint8"),
        lambda: nqueens.sample(200).to_numpy("int8"),
        lambda: nqueens.permutations([1, 300]).to_numpy("uint8"),
    ):
        with pytest.raises(ValueError, match="wider dtype"):
            make()


def test_an_array_that_cannot_fit_is_refused_before_any_of_it_is_made(monkeypatch):
    for found in nqueens.solutions(24, unique=True), nqueens.permutations(range(30)):
        with pytest.raises(MemoryError, match="batches"):
            found.to_numpy()
        assert next(found.batches(5)).shape[0] == 5
    monkeypatch.setattr("nqueens._core.free_memory", lambda: 10_000)
    with pytest.raises(MemoryError, match="78 rows"):
        nqueens.solutions(8).to_numpy()


def test_samples_as_an_array_and_in_batches():
    drawn = nqueens.sample(20, 5, seed=1)
    assert drawn.to_numpy().tolist() == list(map(list, drawn))
    assert nqueens.sample(3, 5).to_numpy().shape == (0, 3)

    batches = list(nqueens.sample_batches(20, 12, 5, seed=1))
    assert [batch.shape for batch in batches] == [(5, 20), (5, 20), (2, 20)]
    rows = numpy.concatenate(batches)
    assert all(map(nqueens.verify, rows)) and len(numpy.unique(rows, axis=0)) == 12
    assert list(nqueens.sample_batches(3, 12, 5)) == []


def test_a_board_goes_to_a_matrix_and_back():
    matrix = numpy.asarray(GIVEN)
    assert (matrix[0, 1], matrix[1, 0], matrix[5, 5], abs(matrix).sum()) == (1, -1, -1, 3)
    assert Board(matrix) == Board(matrix.astype(float)) == GIVEN
    assert nqueens.count(matrix) == nqueens.count(GIVEN) == 1
    assert numpy.asarray(Board((2, 3)), float).tolist() == [[0, 0, 0]] * 2
    assert Board(numpy.int64(4)) == Board(numpy.array([4, 4])) == Board(4)


@pytest.mark.parametrize("dtype", [bool, "uint8", float])
def test_squares_may_be_masks_or_pairs(dtype):
    matrix = numpy.asarray(GIVEN)
    assert Board(6, (matrix == 1).astype(dtype), (matrix == -1).astype(dtype)) == GIVEN
    assert Board(6, numpy.argwhere(matrix == 1), numpy.argwhere(matrix == -1)) == GIVEN


def test_on_two_columns_only_booleans_are_a_mask():
    assert Board(2, numpy.array([[0, 1], [0, 0]])).queens == ((0, 0), (0, 1))
    assert Board(2, numpy.array([[0, 1], [0, 0]], bool)).queens == ((0, 1),)


def test_regions_may_be_an_array():
    labels = numpy.repeat(numpy.arange(4.0), 4).reshape(4, 4)
    assert Board(4, regions=labels) == Board(4, regions=["0000", "1111", "2222", "3333"])


def test_the_checks_take_arrays():
    found = nqueens.solutions(6).to_numpy()
    matrix = numpy.eye(6)[found[0]]
    for position in found[0], found[0].astype(float), matrix, matrix == 1:
        assert nqueens.verify(position) and nqueens.verify(position, GIVEN)
    assert not nqueens.verify(found[1], numpy.asarray(GIVEN))
    assert nqueens.verify(numpy.eye(6)).squares == ((0, 0), (1, 1))
    for answer in found, found.astype(float), list(found), numpy.eye(6)[found]:
        assert nqueens.verify_all(answer, 6)

    variant = Board((5, 3), place=2)
    found = nqueens.solutions(variant).to_numpy()
    assert nqueens.verify_all(found, variant) and nqueens.verify(found[-1], variant)
    assert len(variant.with_solution(found[-1]).queens) == 2


def test_counts_by_square_are_numbers_that_a_plot_takes():
    counts = numpy.asarray(nqueens.by_square(8))
    assert counts.dtype == numpy.int64 and (counts.sum(axis=0) == 92).all()
    assert numpy.asarray(nqueens.BySquare([[2**70, 1]])).dtype == float


@pytest.mark.parametrize(
    "call, cause",
    [
        ("Board(4, blocked=numpy.zeros((3, 3), bool))", r"mask of shape \(4, 4\)"),
        ("Board(3, blocked=numpy.full((3, 3), 2))", "only 0 and 1"),
        ("Board(numpy.full((3, 3), 7))", "has 7"),
        ("Board(numpy.zeros((3, 3, 3)))", "two dimensions"),
        ("verify(numpy.array([0.5, 1]))", "0.5"),
        ("verify(numpy.array([numpy.nan]))", "nan"),
        ("verify(solutions(4).to_numpy())", "verify_all"),
        ("solutions(8).batches(0)", "1 row or more"),
    ],
)
def test_a_bad_array_is_a_value_error_that_names_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        eval(call, {**vars(nqueens), "numpy": numpy})


@pytest.mark.parametrize(
    "items",
    [
        [],
        range(5),
        "banana",
        ["red", "green", "blue"],
        [0.5, -1.0, 0.5, 2.0],
        numpy.array([3, 1, 2, 1], "int8"),
        numpy.array([3, 1, 2], "int16"),
        numpy.array([[1, 2], [0, 5], [1, 2]]),
        [None, {"a": 1}, 3],
    ],
    ids=str,
)
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"length": 0},
        {"length": 2, "part": (1, 2)},
        {"length": 9},
        {"skip": 1, "limit": 4},
        {"skip": 10**30},
        {"key": str},
        {"order": "heap"},
        {"order": "swap", "length": 2},
        {"order": "random", "seed": 1, "limit": 9},
    ],
    ids=str,
)
def test_permutations_as_an_array_and_in_batches_are_those_of_the_iterator(items, options):
    found = nqueens.permutations(items, **options)
    expected = [numpy.array(each).tolist() for each in found]
    array = found.to_numpy()
    assert array.tolist() == expected and array.dtype == numpy.array(list(items)).dtype
    assert [batch.tolist() for batch in found.batches(4)] == [
        expected[start : start + 4] for start in range(0, len(expected), 4)
    ]


@pytest.mark.parametrize("threads", [1, 0])
def test_an_array_of_many_chunks_has_no_seam(threads):
    array = nqueens.permutations(range(9), skip=3, threads=threads).to_numpy()
    assert (array == numpy.array(list(itertools.permutations(range(9))))[3:]).all()
    heap = nqueens.permutations(range(9), order="heap", threads=threads)
    assert (heap.to_numpy() == numpy.array(list(heap))).all()
