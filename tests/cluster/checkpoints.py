"""What the checkpoint and MPI tests share."""

import sqlite3
import time
from contextlib import closing

# OEIS A000170
COUNTS = {12: "14200\n", 16: "14772512\n", 17: "95815104\n", 19: "4968057848\n"}


def query(path, statement):
    with closing(sqlite3.connect(path, timeout=60)) as database, database:
        return database.execute(statement).fetchall()


def finished_units(path):
    if not path.exists() or not query(path, "SELECT * FROM sqlite_master"):
        return 0
    return query(path, "SELECT count(*) FROM finished")[0][0]


def wait_for_more_units(path, units, process):
    """Returns once the checkpoint has grown, or the process has ended."""
    for _ in range(6000):
        if process.poll() is not None or finished_units(path) > units:
            return
        time.sleep(0.02)
    raise TimeoutError(f"{path} did not grow")
