"""Rules of docs/architecture.md that the compiler cannot keep."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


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
