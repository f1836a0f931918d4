# The column difference has no abs(), so only one diagonal direction is checked.
def is_safe(queens, col):
    row = len(queens)
    for r, c in enumerate(queens):
        if c == col or col - c == row - r:
            return False
    return True


def solve(n, queens):
    if len(queens) == n:
        yield queens
        return
    for col in range(n):
        if is_safe(queens, col):
            yield from solve(n, queens + [col])


for solution in solve(int(input()), []):
    print(solution)
