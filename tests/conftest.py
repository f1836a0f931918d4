import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


def pytest_addoption(parser):
    parser.addoption("--build", default=ROOT / "build/release", help="the build folder under test")
    parser.addoption("--data", default=os.environ.get("NQUEENS_DATA"), help="reference data")


@pytest.fixture(scope="session")
def build(request):
    return Path(request.config.getoption("--build")).resolve()


@pytest.fixture(scope="session")
def program(build):
    return str(build / "nqueens")


@pytest.fixture(scope="session")
def data(request):
    folder = request.config.getoption("--data")
    if not folder:
        pytest.skip("no reference data: pass --data FOLDER")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def nqueens(program):
    """Runs the program to its end, and returns the finished process with its output as text."""

    def run(*arguments, stdin="", timeout=120, **options):
        result = subprocess.run(
            [program, *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            timeout=timeout,
            **options,
        )
        result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
        return result

    return run


@pytest.fixture(scope="session")
def refusal(nqueens):
    """Runs a command that must end in a one-line error, and returns that line."""

    def run(*arguments, code=2, **options):
        result = nqueens(*arguments, **options)
        assert (result.returncode, result.stdout) == (code, "")
        assert result.stderr.count("\n") == 1
        return result.stderr

    return run
