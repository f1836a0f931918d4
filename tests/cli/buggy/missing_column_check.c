// The placement test checks the diagonals but forgets the column.
#include <stdio.h>
#include <stdlib.h>
static int n, x[17];
static int place(int k, int i) {
  for (int j = 1; j < k; j++)
    if (abs(x[j] - i) == k - j) return 0;
  return 1;
}
static int queens(int k) {
  if (k > n) return 1;
  int count = 0;
  for (int i = 1; i <= n; i++)
    if (place(k, i)) {
      x[k] = i;
      count += queens(k + 1);
    }
  return count;
}
int main(void) {
  if (scanf("%d", &n) != 1 || n < 1 || n > 15) return 1;
  printf("%d solutions\n", queens(1));
  return 0;
}
