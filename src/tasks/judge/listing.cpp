#include "tasks/judge/listing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <functional>
#include <utility>

#include "text/read/reader.hpp"

namespace nqueens::detail::judge {
namespace {

/// Larger empty boards have more solutions than check_boards_held() allows, and take long to count.
constexpr int kLargestEmptyBoardListed = 16;

bool has_a_queen_in_each_row(const std::vector<Square>& queens, int rows) {
  int row = 0;
  const auto is_next = [&](Square queen) { return queen.row == row++; };
  return std::all_of(queens.begin(), queens.end(), is_next) && row == rows;
}

}  // namespace

Listing::Listing(std::istream& answer, const variants::Problem& problem, const ReadOptions& options,
                 Monitor& monitor)
    : coder(problem), problem_(problem), base_(options.base.value_or(options.usual_base)) {
  Ledger ledger(problem.shape().rows);
  text::Reader reader(answer, options, problem.rules(), problem.shape(),
                      std::bind_front(&Ledger::add, &ledger));
  const Board* classic = problem.classic();
  for (std::uint64_t turn = 0;; ++turn) {
    if (turn % 1024 == 0) monitor.throw_if_stopped();
    if (const std::uint64_t line = classic != nullptr ? reader.take_permutation(columns_) : 0) {
      check_boards_held(++listed);
      ledger.add_board();
      if (verify(columns_, problem).valid()) {
        solutions.push_back({coder.code_of(columns_), static_cast<int>(Notation::vector), line});
      } else {
        add({Board::from_placement(columns_), Notation::vector, line, Outcome::solved, base_});
      }
      continue;
    }
    std::optional<variants::ReadProblem> read;
    try {
      read = reader.next();
      if (!read) break;
    } catch (const text::FaultyBoard& error) {
      if (++invalid.count <= kExamples) invalid.first.emplace_back(error.what());
      const std::string_view message = error.what();
      note_invalid(std::hash<std::string_view>()(message.substr(message.find('(') + 1)));
    }
    if (read && read->outcome != Outcome::solved) continue;
    if (listed == 0) {
      check_can_list();
      coder.prepare(problem, monitor.quiet_control());
    }
    check_boards_held(++listed);
    ledger.add_board();
    if (read) add(*read);
  }
  claims = ledger.claims();
  drop_repeats(monitor);
  are_all_alike = are_all_alike && solutions.size() <= (invalid.count > 0 ? 0 : 1);
}

void Listing::check_can_list() const {
  const variants::Shape shape = problem_.shape();
  if (problem_.classic() != nullptr && problem_.is_empty() &&
      shape.rows > kLargestEmptyBoardListed) {
    throw Error(
        fmt::format("size {} is past the limit of {} for judging a list of all solutions; "
                    "a total alone is judged up to 32",
                    shape.rows, kLargestEmptyBoardListed));
  }
}

PlacementView Listing::columns_of(const variants::Problem& position) {
  columns_.assign(position.placement_size(), variants::no_queen);
  for (int entry = 0; const Square queen : position.queens())
    columns_[position.rules().stars > 1 ? entry++ : queen.row] = queen.column;
  return columns_;
}

void Listing::add(const variants::ReadProblem& read) {
  const variants::Problem& position = read.problem;
  const bool has_shape = position.shape() == problem_.shape();
  const Verdict verdict = has_shape ? verify(position, problem_) : Verdict{Fault::wrong_size};
  base_ = read.base;
  if (verdict.valid()) {
    const auto notation = static_cast<std::uint64_t>(read.notation);
    return solutions.push_back({coder.code_of(columns_of(position)), notation, read.line});
  }
  std::uint64_t key = 0;
  for (const Square queen : position.queens()) key += key_of(queen);
  ++invalid.count;
  note_invalid(key);
  if (invalid.count > kExamples) return;
  const bool shows = has_shape && problem_.rules().stars == 1 &&
                     has_a_queen_in_each_row(position.queens(), position.shape().rows);
  invalid.first.push_back(fmt::format(
      "line {}{}: {}", read.line, shows ? fmt::format(" ({})", text_of(columns_of(position))) : "",
      reason_for(verdict, position, coordinates_of(read.notation, base_))));
}

void Listing::note_invalid(std::uint64_t key) {
  are_all_alike = are_all_alike && (std::exchange(last_invalid_, key) == key || invalid.count == 1);
  of_invalid_ += Random::mix(key);
}

void Listing::drop_repeats(Monitor& monitor) {
  std::uint64_t comparisons = 0;
  const auto in_order = [&](const Entry& a, const Entry& b) {
    if (++comparisons % 65536 == 0) monitor.throw_if_stopped();
    return a < b;
  };
  if (!std::is_sorted(solutions.begin(), solutions.end())) {
    std::sort(solutions.begin(), solutions.end(), in_order);
  }
  auto kept = solutions.begin();
  std::optional<Entry> first;  // of the entries with this code and notation
  for (const Entry entry : solutions) {
    const bool is_new = !first || first->code != entry.code;
    if (is_new) *kept++ = entry;
    if (is_new || first->notation != entry.notation) {
      listed -= is_new ? 0 : 1;
      first = entry;
    } else if (++repeated.count <= kExamples) {
      repeated.first.push_back(
          fmt::format("line {} ({}) repeats line {}", std::uint64_t{entry.line},
                      text_of(coder.placement_of(entry.code)), std::uint64_t{first->line}));
    }
  }
  solutions.erase(kept, solutions.end());
}

std::uint64_t Listing::fingerprint() const {
  std::uint64_t sum = of_invalid_;
  for (const Entry& entry : solutions) {
    std::uint64_t key = 0;
    for (int row = 0; const int column : coder.placement_of(entry.code))
      key += key_of({row++, column});
    sum += Random::mix(key);
  }
  return sum;
}

std::string Listing::text_of(PlacementView columns) const {
  std::string text;
  const int stars = problem_.rules().stars;
  for (int entry = 0; const int column : columns) {
    text += (column == variants::no_queen ? "." : std::to_string(column + base_)) +
            (++entry % stars == 0 ? ' ' : '+');
  }
  text.pop_back();
  return text;
}

}  // namespace nqueens::detail::judge
