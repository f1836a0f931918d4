// The base case fires at row n - 1, before the last queen is placed.
#include <stdio.h>
static int n, count, cols[16], up[32], down[32];
static void solve(int r) {
  if (r == n - 1) {
    count++;
    return;
  }
  for (int c = 0; c < n; c++) {
    if (cols[c] || up[r + c] || down[r - c + n]) continue;
    cols[c] = up[r + c] = down[r - c + n] = 1;
    solve(r + 1);
    cols[c] = up[r + c] = down[r - c + n] = 0;
  }
}
int main(void) {
  if (scanf("%d", &n) != 1 || n < 1 || n > 15) return 1;
  solve(0);
  printf("Total solutions: %d\n", count);
  return 0;
}
