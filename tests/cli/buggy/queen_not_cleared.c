// The queen is not cleared from the grid on the way back.
#include <stdio.h>
static int n, board[16][16];
static int is_safe(int row, int col) {
  for (int k = 1; k <= row; k++) {
    if (board[row - k][col]) return 0;
    if (col >= k && board[row - k][col - k]) return 0;
    if (col + k < n && board[row - k][col + k]) return 0;
  }
  return 1;
}
static int solve(int row) {
  if (row == n) return 1;
  int total = 0;
  for (int col = 0; col < n; col++)
    if (is_safe(row, col)) {
      board[row][col] = 1;
      total += solve(row + 1);
    }
  return total;
}
int main(void) {
  if (scanf("%d", &n) != 1 || n < 1 || n > 15) return 1;
  printf("%d\n", solve(0));
  return 0;
}
