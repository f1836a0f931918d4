"""A plugin for pytest, which takes one message of wine's own out of what a program printed.

About one run in a thousand ends while one of its threads is starting, and wine then complains.
"""

import re
import subprocess

import pytest

COMPLAINT = "wine client error:.*\n?"


@pytest.fixture(autouse=True)
def without_complaints(monkeypatch):
    communicate = subprocess.Popen.communicate

    def quietly(*arguments, **options):
        output, errors = communicate(*arguments, **options)
        if isinstance(errors, bytes):
            return output, re.sub(COMPLAINT.encode(), b"", errors)
        return output, errors and re.sub(COMPLAINT, "", errors)

    monkeypatch.setattr(subprocess.Popen, "communicate", quietly)
