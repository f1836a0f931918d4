# The search returns as soon as a recursive call succeeds, so only one solution is printed.
def solve(n, pos):
    row = len(pos)
    if row == n:
        for col in pos:
            print("." * col + "Q" + "." * (n - col - 1))
        print()
        return True
    for col in range(n):
        if all(c != col and abs(c - col) != row - r for r, c in enumerate(pos)):
            pos.append(col)
            if solve(n, pos):
                return True
            pos.pop()
    return False


if not solve(int(input()), []):
    print("No solution")
