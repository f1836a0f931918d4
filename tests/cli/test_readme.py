import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SESSIONS = re.findall(r"```console\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
STEPS = [step.split("\n", 1) for text in SESSIONS for step in re.split(r"(?m)^\$ ", text)[1:]]


@pytest.mark.slow
def test_the_readme_commands_print_what_it_shows(build):
    environment = {**os.environ, "PATH": f"{build}:{os.environ['PATH']}"}
    assert STEPS
    for command, expected in STEPS:
        result = subprocess.run(
            command, shell=True, env=environment, capture_output=True, text=True
        )
        assert (result.stdout, result.stderr) == (expected, ""), command


def test_every_link_between_docs_leads_to_a_file():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    links = [
        page.parent / target
        for page in pages
        for target in re.findall(r"(?<!\[)\]\((?!https?:)([^)#\s]+)[)#]", page.read_text())
    ]
    assert links and [link for link in links if not link.exists()] == []
