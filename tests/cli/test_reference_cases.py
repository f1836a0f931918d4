import json

import pytest


@pytest.mark.parametrize("area", ["count", "permute", "boards", "large"])
def test_reference_cases_give_their_output_and_exit_code(nqueens, data, area):
    cases = [json.loads(line) for line in (data / "cases.jsonl").read_text().splitlines()]
    cases = [case for case in cases if case["area"] == area]
    assert cases
    for case in cases:
        result = nqueens(*case["args"], stdin=case["stdin"])
        assert result.returncode == case["exit"], (case, result.stderr)
        if "stdout" in case:
            assert result.stdout == case["stdout"], case
        else:
            assert result.stdout.startswith(case["stdout_starts"]), case


def test_star_battle_forms_are_read(nqueens, data, tmp_path):
    for case in map(json.loads, (data / "stars/forms.jsonl").read_text().splitlines()):
        (tmp_path / "FILE").write_text(case.get("file", ""))
        result = nqueens(*case["args"], stdin=case["stdin"], cwd=tmp_path)
        assert (result.returncode, result.stdout) == (case["exit"], case["stdout"]), case
