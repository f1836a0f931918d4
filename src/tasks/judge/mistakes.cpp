#include "tasks/judge/mistakes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "model/small_board.hpp"
#include "model/symmetry.hpp"
#include "tasks/judge/mutations.hpp"

namespace nqueens::detail::judge {
namespace {

constexpr std::uint64_t kFewNodes = 1'500'000;
constexpr std::uint64_t kMostNodes = 12'000'000;

/// A mutation's search on one board.
class Mutant {
 public:
  Mutant(const Mutation& mutation, const Symptoms& seen, Monitor& monitor)
      : mutation_(mutation),
        seen_(seen),
        monitor_(monitor),
        size_(mutation.size_for(seen.board.size())),
        end_row_(size_ - (mutation.skipped_row < 0 ? 1 : 0)),
        printed_rows_(end_row_ - (mutation.reports == Reports::without_last_queen ? 1 : 0)),
        columns_(size_) {}

  /// Empty if the search is too long to tell.
  std::optional<bool> gives_output() {
    const bool is_resized = size_ != seen_.board.size();
    if (printed_rows_ < 1) return std::nullopt;
    if (is_resized && !seen_.board.is_empty()) return false;
    const SmallBoard board(mutation_.obeys_board && !is_resized ? seen_.board : Board(size_));
    Rows free{};
    for (int row = 0; row < size_; ++row) {
      free[row] = board.free_columns(row);
      for (int column = 0; column < size_; ++column) {
        if (mutation_.tries != nullptr && !mutation_.tries({row, column}, size_))
          free[row] &= ~(1U << column);
        attacked_.push_back(ruled_out(mutation_.attacks, {row, column}));
        lingering_.push_back(ruled_out(mutation_.lingers, {row, column}));
      }
    }
    extend(mutation_.skipped_row > 0 ? 1 : 0, free);
    if (number() > seen_.number) return false;
    if (nodes_ > most_nodes()) return std::nullopt;
    if (mutation_.reports == Reports::one_board)
      return number() == seen_.number && (!seen_.fingerprint || seen_.are_all_alike);
    // A program may as well fill the columns, one after another.
    return number() == seen_.number &&
           (!seen_.fingerprint || seen_.fingerprint == fingerprints_[0] ||
            seen_.fingerprint == fingerprints_[1]);
  }

 private:
  using Rows = std::array<std::uint16_t, 16>;
  using Quits = Mutation::Quits;
  using Reports = Mutation::Reports;

  Rows ruled_out(bool (*test)(Meeting), Square queen) const {
    Rows squares{};
    for (int square = 0; test != nullptr && square < size_ * size_; ++square) {
      if (test({size_, queen, {square / size_, square % size_}}))
        squares[square / size_] |= 1U << square % size_;
    }
    return squares;
  }

  std::uint64_t most_nodes() const {
    return std::min(kFewNodes + 4 * std::min(seen_.number, kMostNodes), kMostNodes);
  }

  /// What it would print so far.
  std::uint64_t number() const {
    switch (mutation_.reports) {
      case Reports::twice:
        return 2 * boards_;
      case Reports::in_every_order: {
        std::uint64_t copies = boards_;
        for (int queens = 2; queens <= size_; ++queens) copies *= queens;
        return copies;
      }
      case Reports::nodes:
        return nodes_;
      case Reports::placements:
        return nodes_ - 1;
      case Reports::nothing:
        return 0;
      default:
        return boards_;
    }
  }

  /// Returns whether it found a board.
  bool extend(int row, const Rows& free) {
    if (++nodes_ % 65536 == 0) monitor_.throw_if_stopped();
    if (row >= end_row_) return keep();
    const Quits quits = mutation_.quits;
    bool has_found = false;
    for (int column = 0; column < size_ && !is_settled_; ++column) {
      if (((free[row] & ~stale_[row]) >> column & 1) == 0) {
        if (quits == Quits::at_attacked_column) break;
        continue;
      }
      columns_[row] = column;
      Rows left;
      for (std::size_t below = 0; below < left.size(); ++below)
        left[below] = free[below] & ~attacked_[row * size_ + column][below];
      has_found |= extend(row + 1, left);
      for (std::size_t any = 0; any < left.size(); ++any)
        stale_[any] |= lingering_[row * size_ + column][any];
      is_settled_ |= nodes_ > most_nodes();
      if (quits == Quits::after_safe_column ||
          (has_found &&
           (quits == Quits::at_solution || (quits == Quits::below_first_row && row > 0))))
        break;
    }
    return has_found;
  }

  bool keep() {
    if (mutation_.reports == Reports::first_of_class && !is_first_of_class(columns_)) return true;
    ++boards_;
    is_settled_ |= number() > seen_.number || mutation_.reports == Reports::nothing;
    std::array<std::uint64_t, 2> keys{};
    for (int row = mutation_.skipped_row > 0 ? 1 : 0; seen_.fingerprint && row < printed_rows_;
         ++row) {
      keys[0] += key_of({row, columns_[row]});
      keys[1] += key_of({columns_[row], row});
    }
    for (const int way : {0, 1}) fingerprints_[way] += Random::mix(keys[way]);
    return true;
  }

  const Mutation& mutation_;
  const Symptoms& seen_;
  Monitor& monitor_;
  int size_;
  int end_row_;
  int printed_rows_;
  std::vector<Rows> attacked_;  // by square
  std::vector<Rows> lingering_;
  Rows stale_{};
  Placement columns_;
  std::uint64_t nodes_ = 0;
  std::uint64_t boards_ = 0;
  std::array<std::uint64_t, 2> fingerprints_{};
  bool is_settled_ = false;
};

}  // namespace

std::vector<std::string> Diagnosis::likely_causes(Monitor& monitor) {
  if (fits_.empty() && std::ranges::none_of(waiting_, &Symptoms::is_wrong)) return {};
  fits_.resize(mutations().size());
  for (const Symptoms& output : std::exchange(waiting_, {})) {
    // Mistakes that are not in the table give small totals too.
    is_telling_ |= output.is_wrong &&
                   (output.fingerprint || output.number >= (output.board.size() < 6 ? 20 : 1));
    for (std::size_t i = 0; i < fits_.size(); ++i) {
      if (fits_[i] == Fit::refuted) continue;
      const std::optional<bool> matches = Mutant(mutations()[i], output, monitor).gives_output();
      if (matches == false) fits_[i] = Fit::refuted;
      if (matches == true && output.is_wrong) fits_[i] = Fit::fits;
    }
  }
  std::vector<std::string_view> causes;
  for (std::size_t i = 0; i < fits_.size(); ++i) {
    if (fits_[i] == Fit::fits && std::ranges::count(causes, mutations()[i].cause) == 0)
      causes.push_back(mutations()[i].cause);
  }
  if (causes.size() == 1 && is_telling_) return {std::string(causes[0])};
  std::vector<std::string> names;
  for (const std::string_view cause : causes) {
    const std::string_view name = cause.substr(0, cause.find(':'));
    if (std::ranges::count(names, name) == 0) names.emplace_back(name);
  }
  if (names.size() == 1 && !is_telling_) return {};
  return names;
}

std::string describe_causes(const std::vector<std::string>& causes) {
  if (causes.size() < 2) return causes.empty() ? "" : "\n  likely cause: " + causes[0];
  return fmt::format("\n  several mistakes give this output, such as these:\n    {}",
                     fmt::join(causes, "\n    "));
}

}  // namespace nqueens::detail::judge
