# The upper-left scan has no column bound, so negative indexes wrap around the board.
n = int(input())
board = [[0] * n for _ in range(n)]


def safe(row, col):
    for k in range(1, row + 1):
        if board[row - k][col] or board[row - k][col - k]:
            return False
        if col + k < n and board[row - k][col + k]:
            return False
    return True


def solve(row):
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if safe(row, col):
            board[row][col] = 1
            total += solve(row + 1)
            board[row][col] = 0
    return total


print(solve(0))
