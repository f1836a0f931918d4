import sys
from pathlib import Path


def pytest_configure(config):
    # The build must have been configured with -DNQUEENS_BUILD_PYTHON=ON.
    sys.path.insert(0, str(Path(config.getoption("--build")).resolve() / "python"))
