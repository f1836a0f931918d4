# The "return True" is inside the loop, so only the diagonals of the first queen are checked.
def can_place(x, k, col):
    if k == 0:
        return True
    for j in range(k):
        if abs(x[j] - col) == k - j:
            return False
        return True


def count(x, k):
    if k == len(x):
        return 1
    total = 0
    for col in range(len(x)):
        if col not in x[:k] and can_place(x, k, col):
            x[k] = col
            total += count(x, k + 1)
    return total


print("Number of solutions:", count([0] * int(input()), 0))
