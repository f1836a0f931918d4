#include "cli/commands/verify/drawing.hpp"

#include <array>

namespace nqueens::cli {
namespace {

constexpr int kLargestDrawn = 1000;

std::vector<Square> squares_at_fault(const Verdict& verdict, int columns) {
  switch (verdict.fault) {
    case Fault::none:
    case Fault::wrong_size:
    case Fault::wrong_number:
      return {};
    case Fault::on_blocked:
    case Fault::given_missing:
      return {verdict.first};
    case Fault::empty_row: {
      std::vector<Square> row(columns);
      for (int column = 0; column < columns; ++column) row[column] = {verdict.first.row, column};
      return row;
    }
    default:
      return {verdict.first, verdict.second};
  }
}

std::vector<std::vector<int>> pairs_from_one(const std::vector<Square>& squares) {
  std::vector<std::vector<int>> pairs;
  pairs.reserve(squares.size());
  for (const auto [row, column] : squares) pairs.push_back({row + 1, column + 1});
  return pairs;
}

}  // namespace

void add_drawing(JsonFields& fields, const variants::ReadProblem& read, const Verdict& verdict) {
  constexpr std::array kCoordinates = {"from_one", "from_zero", "chess"};
  const auto coordinates = static_cast<std::size_t>(coordinates_of(read.notation, read.base));
  fields.emplace_back("line", static_cast<std::int64_t>(read.line));
  fields.emplace_back("coordinates", std::string(kCoordinates.at(coordinates)));
  const auto [rows, columns] = read.problem.shape();
  if (rows > kLargestDrawn || columns > kLargestDrawn) return;
  fields.emplace_back("queens", pairs_from_one(read.problem.queens()));
  fields.emplace_back("at_fault", pairs_from_one(squares_at_fault(verdict, columns)));
}

}  // namespace nqueens::cli
