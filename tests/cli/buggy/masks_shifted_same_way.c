// Both diagonal masks are shifted left, so one diagonal direction is never blocked.
#include <stdio.h>
static int n;
static long solve(unsigned cols, unsigned ld, unsigned rd) {
  unsigned all = (1u << n) - 1;
  if (cols == all) return 1;
  long total = 0;
  unsigned open = all & ~(cols | ld | rd);
  while (open) {
    unsigned bit = open & -open;
    open -= bit;
    total += solve(cols | bit, (ld | bit) << 1, (rd | bit) << 1);
  }
  return total;
}
int main(void) {
  if (scanf("%d", &n) != 1 || n < 1 || n > 15) return 1;
  printf("%ld\n", solve(0, 0, 0));
  return 0;
}
