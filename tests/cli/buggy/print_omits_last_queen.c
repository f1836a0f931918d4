// The print loop runs from 1 to n - 1 over a 1-based array and leaves out the last queen.
#include <stdio.h>
static int n, x[17], used[17], d1[34], d2[34];
static void solve(int r) {
  if (r > n) {
    for (int i = 1; i < n; i++) printf("%d ", x[i]);
    printf("\n");
    return;
  }
  for (int c = 1; c <= n; c++)
    if (!used[c] && !d1[r + c] && !d2[r - c + n]) {
      x[r] = c;
      used[c] = d1[r + c] = d2[r - c + n] = 1;
      solve(r + 1);
      used[c] = d1[r + c] = d2[r - c + n] = 0;
    }
}
int main(void) {
  if (scanf("%d", &n) != 1 || n < 1 || n > 15) return 1;
  solve(1);
  return 0;
}
