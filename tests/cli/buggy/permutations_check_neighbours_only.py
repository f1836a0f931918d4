# The diagonal test compares only queens in neighbouring rows.
from itertools import permutations


def valid(perm):
    for i in range(len(perm) - 1):
        if abs(perm[i] - perm[i + 1]) == 1:
            return False
    return True


n = int(input())
count = 0
for perm in permutations(range(n)):
    if valid(perm):
        count += 1
print(count)
