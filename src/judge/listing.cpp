#include "judge/listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>

#include "notation/reader.hpp"
#include "nqueens/verify.hpp"
#include "nqueens/write.hpp"
#include "support/wide.hpp"

namespace nqueens::detail::judge {
namespace {

/// Larger empty boards have more solutions than check_boards_held() allows, and take long to count.
constexpr int kLargestEmptyBoardListed = 16;

bool has_a_queen_in_each_row(const Board& position) {
  int row = 0;
  const auto is_next = [&](Square queen) { return queen.row == row++; };
  return std::all_of(position.queens().begin(), position.queens().end(), is_next) &&
         row == position.size();
}

}  // namespace

Code code_of(PlacementView columns) {
  Wide place = 0;
  std::uint32_t used = 0;
  std::size_t left = columns.size();
  for (const int column : columns) {
    place = place * left-- + (column - std::popcount(used & ((1U << column) - 1)));
    used |= 1U << column;
  }
  return {static_cast<std::uint64_t>(place >> 64), static_cast<std::uint64_t>(place)};
}

Placement placement_of(Code code, int size) {
  Placement columns(size);
  Wide place = Wide{code.high} << 64 | code.low;
  for (int row = size - 1; row >= 0; place /= size - row, --row) {
    columns[row] = static_cast<int>(place % (size - row));
    for (int below = row + 1; below < size; ++below)
      columns[below] += columns[below] >= columns[row];
  }
  return columns;
}

Listing::Listing(std::istream& answer, const Board& board, const ReadOptions& options,
                 Monitor& monitor)
    : base_(options.base) {
  notation::Reader reader(answer, options, true);
  bool says_none = false;
  for (;;) {
    if (listed % 1024 == 0) monitor.throw_if_stopped();
    if (const auto line = reader.take_solution_of(board, columns_)) {
      check_boards_held(++listed);
      solutions.push_back({code_of(columns_), *line});
      continue;
    }
    std::optional<ReadBoard> read;
    try {
      read = reader.next();
      if (!read) break;
    } catch (const notation::OffBoard& error) {
      if (++invalid.count <= kExamples) invalid.first.emplace_back(error.what());
      clashes.other = true;
    }
    if (read && read->outcome != Outcome::solved) {
      says_none = says_none || read->outcome == Outcome::none;
      continue;
    }
    if (board.is_empty() && board.size() > kLargestEmptyBoardListed) {
      throw Error(
          fmt::format("size {} is past the limit of {} for judging a list of all solutions; "
                      "a total alone is judged up to 32",
                      board.size(), kLargestEmptyBoardListed));
    }
    check_boards_held(++listed);
    base_ = reader.base();
    if (read) add(*read, board);
  }
  total = reader.total();
  if (says_none && !total) total = 0;
  drop_repeats(board.size(), monitor);
}

PlacementView Listing::columns_of(const Board& position) {
  columns_.clear();
  for (const Square queen : position.queens()) columns_.push_back(queen.column);
  return columns_;
}

void Listing::add(const ReadBoard& read, const Board& board) {
  const Board& position = read.board;
  const Verdict verdict =
      position.size() == board.size() ? verify(position, board) : Verdict{Fault::wrong_size};
  if (verdict.valid()) return solutions.push_back({code_of(columns_of(position)), read.line});
  note_clashes(position, board);
  if (++invalid.count > kExamples) return;
  const bool shows = position.size() == board.size() && has_a_queen_in_each_row(position);
  invalid.first.push_back(fmt::format(
      "line {}{}: {}", read.line, shows ? fmt::format(" ({})", text_of(columns_of(position))) : "",
      reason_for(verdict, position.size(), coordinates_of(read.notation, base_))));
}

void Listing::note_clashes(const Board& position, const Board& board) {
  if (position.size() != board.size()) ++clashes.of_other_size;
  if (position.size() != board.size() || !has_a_queen_in_each_row(position)) {
    clashes.other = true;
    return;
  }
  std::uint64_t columns = 0;
  std::uint64_t rising = 0;
  std::uint64_t falling = 0;
  const auto is_taken = [](std::uint64_t& lines, int line) {
    return std::exchange(lines, lines | std::uint64_t{1} << line) >> line & 1;
  };
  for (const auto [row, column] : position.queens()) {
    clashes.column |= is_taken(columns, column);
    clashes.rising |= is_taken(rising, row + column);
    clashes.falling |= is_taken(falling, row - column + board.size());
    clashes.between_neighbors |=
        row > 0 && std::abs(column - position.queens()[row - 1].column) == 1;
  }
}

void Listing::drop_repeats(int size, Monitor& monitor) {
  std::uint64_t comparisons = 0;
  const auto in_order = [&](const Entry& a, const Entry& b) {
    if (++comparisons % 65536 == 0) monitor.throw_if_stopped();
    return a < b;
  };
  if (!std::is_sorted(solutions.begin(), solutions.end())) {
    std::sort(solutions.begin(), solutions.end(), in_order);
  }
  const auto repeats = [&](const Entry& first, const Entry& again) {
    if (first.code == again.code && ++repeated.count <= kExamples) {
      repeated.first.push_back(fmt::format("line {} ({}) repeats line {}", again.line,
                                           text_of(placement_of(again.code, size)), first.line));
    }
    return first.code == again.code;
  };
  auto kept = solutions.begin();
  for (const Entry& entry : solutions) {
    if (kept == solutions.begin() || !repeats(kept[-1], entry)) *kept++ = entry;
  }
  solutions.erase(kept, solutions.end());
}

bool Listing::contains(PlacementView solution) const {
  const Code code = code_of(solution);
  const auto found = std::lower_bound(solutions.begin(), solutions.end(), Entry{code, 0});
  return found != solutions.end() && found->code == code;
}

std::string Listing::text_of(PlacementView columns) const {
  return to_text(columns, {.base = base_});
}

}  // namespace nqueens::detail::judge
