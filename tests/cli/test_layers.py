"""Rules of docs/architecture.md that the compiler cannot keep."""

import collections
import json
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# A folder of src/ may use those before it. permute/ stands apart, on support/ alone, and only
# tasks/ uses it.
LAYERS = ["support", "model", "text", "engines", "api", "tasks"]
MAY_USE = {layer: set(LAYERS[: place + 1]) for place, layer in enumerate(LAYERS)}
MAY_USE["permute"] = {"support", "permute"}
MAY_USE["tasks"].add("permute")


def lines_matching(pattern, *folders):
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.[ch]pp")]
    assert files
    return [
        f"{file.relative_to(ROOT)}: {line.strip()}"
        for file in files
        for line in file.read_text().splitlines()
        if re.search(pattern, line)
    ]


def test_front_ends_use_nothing_from_the_detail_namespace():
    folders = "apps/cli", "apps/common", "apps/explorer", "python"
    assert lines_matching(r"\bdetail::|namespace detail", *folders) == []


def test_no_message_of_the_library_names_a_flag():
    assert lines_matching(r'^[^/]*"[^"]*(?<![\w-])--[a-z]', "src", "include") == []


def test_a_folder_includes_only_those_that_it_may_use():
    assert {path.name for path in (ROOT / "src").iterdir() if path.is_dir()} == set(MAY_USE)
    for layer, allowed in MAY_USE.items():
        others = "|".join({r"\.\.", *MAY_USE} - allowed)
        assert lines_matching(rf'#include ["<]({others})/', f"src/{layer}") == []
    assert lines_matching(rf'#include ["<]({"|".join(MAY_USE)})/', "include") == []


def test_a_folder_calls_only_those_that_it_may_use(build):
    """Public headers are open to all, for their types, so this asks the compiled code."""
    defined_in, calls = {}, set()
    object_file = rf" -o (src/\S*?({'|'.join(MAY_USE)})[/_]\S*)"
    for entry in json.loads((build / "compile_commands.json").read_text()):
        if not (found := re.search(object_file, entry["command"])):
            continue
        layer = found[2]
        symbols = subprocess.check_output(["nm", "-C", found[1]], cwd=entry["directory"], text=True)
        for kind, name in re.findall(r" ([TU]) (nqueens::.*)", symbols):
            if kind == "T":
                defined_in[name] = layer
            else:
                calls.add((layer, name))
    assert set(defined_in.values()) == set(MAY_USE)
    assert {
        call for call in calls if defined_in.get(call[1], call[0]) not in MAY_USE[call[0]]
    } == set()


def test_no_two_types_of_the_library_share_a_name():
    pattern = r"^(?:struct|class|enum|enum class) (\w+) (?:\{|: |final)"
    lines = lines_matching(pattern, "src", "include")
    names = collections.Counter(re.match(pattern, line.split(": ", 1)[1])[1] for line in lines)
    assert names and [name for name, times in names.items() if times > 1] == []
