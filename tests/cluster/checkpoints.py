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


def forge(path, unit, change):
    """Changes a sum as faulty hardware would have: with the digest that docs/clusters.md gives."""

    def row_hash(total):
        state = 0
        for word in (unit, total % 2**64, total >> 64):
            state = (state + word + 1) % 2**64
            state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % 2**64
            state = (state ^ state >> 27) * 0x94D049BB133111EB % 2**64
            state ^= state >> 31
        return state

    old = int(query(path, f"SELECT sum FROM finished WHERE unit = {unit}")[0][0])
    digest = query(path, "SELECT digest FROM problem")[0][0]
    digest = (digest - row_hash(old) + row_hash(old + change) + 2**63) % 2**64 - 2**63
    query(path, f"UPDATE finished SET sum = '{old + change}' WHERE unit = {unit}")
    query(path, f"UPDATE problem SET digest = {digest}")
