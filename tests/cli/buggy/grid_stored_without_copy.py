# The grid is stored without a copy, so every saved solution is the same emptied board.
def is_safe(board, row, col):
    for r in range(row):
        for c in (col, col - (row - r), col + (row - r)):
            if 0 <= c < len(board) and board[r][c] == "Q":
                return False
    return True


def solve(board, row, found):
    if row == len(board):
        found.append(board)
        return
    for col in range(len(board)):
        if is_safe(board, row, col):
            board[row][col] = "Q"
            solve(board, row + 1, found)
            board[row][col] = "."


n = int(input())
solutions = []
solve([["."] * n for _ in range(n)], 0, solutions)
for solution in solutions:
    for line in solution:
        print(" ".join(line))
    print()
