# The falling diagonal is keyed by abs(row - col), so two different diagonals share a key.
n = int(input())
cols, diag, anti = set(), set(), set()
queens = []


def place(row):
    if row == n:
        print(queens)
        return 1
    total = 0
    for col in range(n):
        if col in cols or abs(row - col) in diag or row + col in anti:
            continue
        cols.add(col)
        diag.add(abs(row - col))
        anti.add(row + col)
        queens.append(col)
        total += place(row + 1)
        queens.pop()
        cols.remove(col)
        diag.remove(abs(row - col))
        anti.remove(row + col)
    return total


print("Total:", place(0))
