"""What the command line of release 1.0 took and printed. The recorded files never change."""

import json
import re
from pathlib import Path

import pytest

HERE = Path(__file__).parent
OPTIONS = json.loads((HERE / "options_1_0.json").read_text())


@pytest.mark.parametrize("command", OPTIONS)
def test_every_option_and_choice_is_still_offered(nqueens, command):
    text = nqueens(command, "--help").stdout
    for option, value in OPTIONS[command].items():
        entry = re.search(rf"^ +{option}\b(?!-)( [A-Z/]+\b)?(.*?)(?=^ +--|\Z)", text, re.M | re.S)
        assert entry and bool(entry[1]) == bool(value), option
        if isinstance(value, list):
            assert set(value) <= set(re.findall(r"[\w-]+", entry[2])), option


def test_recorded_command_lines_give_the_same_output(nqueens, tmp_path):
    # In one folder and in order, since merge reads what count wrote.
    for case in map(json.loads, (HERE / "command_lines_1_0.jsonl").read_text().splitlines()):
        result = nqueens(*case["args"].split(), stdin=case["stdin"], cwd=tmp_path)
        assert result.returncode == case["exit"], (case, result.stderr)
        if "stdout" in case:
            assert result.stdout == case["stdout"], case
            continue
        objects = map(json.loads, result.stdout.splitlines())
        for found, recorded in zip(objects, case["json"], strict=True):
            assert {key: found[key] for key in recorded} == recorded, case


@pytest.mark.parametrize(
    "arguments, keys",
    [
        ("info", "version vector_target cores gpus"),
        ("count 8", "seconds"),
        ("estimate 8", "ln_count"),
        ("compare 5", "n count complete algorithm nodes attack_tests seconds"),
        (
            "count 14 --plan",
            "n complete core_hours core_hours_low core_hours_high threads memory_bytes units "
            "checkpoint_bytes",
        ),
    ],
)
def test_reports_that_vary_by_machine_keep_their_keys(nqueens, arguments, keys):
    first = nqueens(*arguments.split(), "--json").stdout.splitlines()[0]
    assert set(keys.split()) <= set(json.loads(first))
