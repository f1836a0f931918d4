// The upper-left scan uses j > 0, so it misses a queen in column 0.
#include <stdio.h>
static int n, b[16][16];
static int safe(int r, int c) {
  for (int i = 0; i < r; i++)
    if (b[i][c]) return 0;
  for (int i = r, j = c; i >= 0 && j > 0; i--, j--)
    if (b[i][j]) return 0;
  for (int i = r, j = c; i >= 0 && j < n; i--, j++)
    if (b[i][j]) return 0;
  return 1;
}
static void solve(int r) {
  if (r == n) {
    for (int i = 0; i < n * n; i++) printf("%d%c", b[i / n][i % n], i % n == n - 1 ? '\n' : ' ');
    printf("\n");
    return;
  }
  for (int c = 0; c < n; c++)
    if (safe(r, c)) {
      b[r][c] = 1;
      solve(r + 1);
      b[r][c] = 0;
    }
}
int main(void) {
  if (scanf("%d", &n) != 1 || n < 1 || n > 15) return 1;
  solve(0);
  return 0;
}
