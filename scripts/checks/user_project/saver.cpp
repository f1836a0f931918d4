#include <iostream>
#include <nqueens/checkpoint.hpp>

int main() {
  std::cout << nqueens::count_with_checkpoint(nqueens::Board(12), "12.db").count << '\n';
}
