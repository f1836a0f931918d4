import itertools
import json

import pytest

ALL = sorted(set(itertools.permutations("aabc")))
LINES = ["".join(each) for each in ALL]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(reversed(LINES)),
        " ".join(LINES),
        "\ufeff" + "\r\n".join(map(" ".join, ALL)),
        "\n".join(map(str, ALL)),
        str([list(each) for each in ALL]),
        json.dumps(LINES, indent=2),
        "Enter a word: " + "".join(f"{k}. {x}\n" for k, x in enumerate(LINES, 1)) + "Total: 12",
        "12",
    ],
)
def test_a_right_answer_is_correct_however_it_is_printed(nqueens, text):
    result = nqueens("permute", "aabc", "--check", stdin=text)
    assert result.returncode == 0 and result.stdout.startswith("correct: ")


def test_a_wrong_answer_has_each_kind_of_fault(nqueens):
    text = "\n".join([*LINES[1:], LINES[3], "abbc"])
    result = nqueens("permute", "aabc", "--check", "--json", stdin=text)
    report = json.loads(result.stdout)
    assert [report[kind] for kind in ("invalid", "repeated", "missing")] == ["1", "1", "1"]
    assert (result.returncode, report["first_missing"]) == (1, ["a a b c"])
    assert nqueens("permute", "aabc", "--check", stdin="24").returncode == 1


@pytest.mark.parametrize(
    "items", ["abcd --order heap", "1 11 10 0 --length 3", "aabbc --derangements", "é ü 字"]
)
def test_the_commands_own_list_is_correct_and_not_with_a_line_less(nqueens, items):
    lines = nqueens("permute", *items.split()).stdout.splitlines(keepends=True)
    for kept, code in (lines, 0), (lines[1:], 1):
        assert nqueens("permute", *items.split(), "--check", stdin="".join(kept)).returncode == code


def test_a_number_that_may_echo_the_input_is_no_wrong_total(refusal):
    assert "may be the total" in refusal(
        "permute", "aabc", "--check", stdin=" \n".join(["4", *LINES])
    )


def test_the_order_counts_only_if_one_is_named(nqueens):
    heap = nqueens("permute", "abcd", "--order", "heap").stdout
    assert nqueens("permute", "abcd", "--check", stdin=heap).returncode == 0
    assert "order" in nqueens("permute", "abcd", "--check", "--order", "lex", stdin=heap).stdout


def test_derangements_leave_no_item_in_its_place(nqueens):
    assert nqueens("permute", "abcd", "--derangements", "--count").stdout == "9\n"
    assert nqueens("permute", "baac", "--derangements").stdout == "abca\nacba\n"
    result = nqueens("permute", "aabc", "--derangements", "--check", stdin="\n".join(LINES))
    assert result.stdout.startswith("wrong: 10 invalid") and "still holds" in result.stdout
