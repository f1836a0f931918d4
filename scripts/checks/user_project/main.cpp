// Calls enough of the library to need each of its dependencies.

#include <iostream>
#include <nqueens/nqueens.hpp>

int main() {
  const nqueens::Board board = nqueens::read_board("♛...\n....\n....\n....\n");
  std::cout << nqueens::count(nqueens::Board(12)).count << ' ' << nqueens::count(board).count << ' '
            << nqueens::count_permutations(std::string("aabac")) << '\n';
}
