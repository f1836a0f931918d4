// The column loop starts at 1 although columns are numbered from 0.
#include <stdio.h>
#include <stdlib.h>
static int n, q[16];
static int is_safe(int row, int col) {
  for (int i = 0; i < row; i++)
    if (q[i] == col || abs(q[i] - col) == row - i) return 0;
  return 1;
}
static void solve(int row) {
  if (row == n) {
    for (int i = 0; i < n; i++) printf("%d ", q[i]);
    printf("\n");
    return;
  }
  for (int col = 1; col < n; col++)
    if (is_safe(row, col)) {
      q[row] = col;
      solve(row + 1);
    }
}
int main(void) {
  if (scanf("%d", &n) != 1 || n < 1 || n > 15) return 1;
  solve(0);
  return 0;
}
