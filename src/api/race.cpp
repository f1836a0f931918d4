#include "api/race.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "api/choice.hpp"
#include "engines/bitboard/forecast.hpp"
#include "engines/complete/completion.hpp"
#include "engines/complete/search.hpp"
#include "engines/large/construction.hpp"
#include "nqueens/count.hpp"
#include "nqueens/list.hpp"
#include "nqueens/verify.hpp"

namespace nqueens::detail {
namespace {

/// The exact count gets this many times the trials' work, and the search for a first solution this
/// share of the count's. So where the count wins, it has had over half of the time.
constexpr double kCountShare = 3.5;
constexpr double kFinderShare = 0.3;
constexpr double kSecondsPerWork = 2e-9;
/// A count this short is made before any trial.
constexpr double kAtOnce = 2e-3;

estimate::PartialBoard start_of(const Board& board,
                                const std::optional<complete::FreeSquares>& part) {
  const bool is_whole = !part || part->size() == board.size() - std::ssize(board.queens());
  if (!part || (is_whole && board.blocked().empty())) return estimate::open_board(board);
  std::vector<Square> squares;
  for (int row = 0; row < part->size(); ++row) {
    part->bits().for_each(row, [&](int column) {
      squares.push_back(part->original({row, column}));
    });
  }
  return estimate::board_of_squares(board.size(), squares);
}

}  // namespace

Race::Race(const Board& board, std::optional<complete::FreeSquares> squares,
           std::optional<double> forecast, const RaceOptions& options, Monitor& monitor)
    : board_(board),
      squares_(std::move(squares)),
      forecast_(forecast),
      options_(options),
      quiet_(monitor.quiet_control(), &monitor) {
  for (int row = 0; row < (squares_ ? squares_->size() : board.size()); ++row) {
    rows_.push_back(squares_ ? squares_->original({row, 0}).row : row);
  }
  if (!squares_) {
    for (const Square queen : board.queens()) rows_[queen.row] = -1;
    std::erase(rows_, -1);
  } else if (rows_.size() == 1) {
    table_.add({squares_->original({0, 0}).column});
    exact_ = 1;
  }
}

estimate::Estimator& Race::trials() {
  return trials_
             ? *trials_
             : trials_.emplace(start_of(board_, squares_), options_.error, options_.seed, quiet_);
}

Integer Race::at_least() const {
  const bool met_one = trials_ && trials_->log_guess() > estimate::kLogZero;
  return exact_.value_or(
      to_integer(std::max<std::uint64_t>(search_ ? search_->at_least() : 0, met_one ? 1 : 0)));
}

void Race::run_count(bool before_round) {
  // A larger search is slow to set up, so the trials first tell whether that could pay.
  constexpr std::size_t kMostRowsAtOnce = 64;
  // Each queen of a list, up to the 5 million of the empty board of size 14.
  constexpr double kSecondsToKeep = 60e-9;
  if (exact_ || (!trials_ && rows_.size() > kMostRowsAtOnce)) return;
  const double work = trials_work() + (trials_ && before_round ? trials_->work_of_next_round() : 0);
  const double seconds =
      trials_ ? options_.head_start + kCountShare * kSecondsPerWork * work : kAtOnce;
  const double solutions = trials_ ? std::exp(trials_->log_guess()) : 0;
  const double keeping =
      options_.keeps_solutions ? solutions * kSecondsToKeep * static_cast<double>(rows_.size()) : 0;
  if (forecast_) {
    if (*forecast_ + keeping <= seconds) count_whole();
  } else if (squares_ && keeping <= seconds) {
    search(seconds, solutions);
  }
}

void Race::count_whole() {
  const Control control = quiet_.quiet_control();
  if (!options_.keeps_solutions) {
    if (const CountResult result = count(board_, {.control = control}); result.complete)
      exact_ = result.count;
    return;
  }
  std::uint64_t solutions = 0;
  std::vector<int> columns(rows_.size());
  const auto keep = [&](PlacementView solution) {
    std::transform(rows_.begin(), rows_.end(), columns.begin(),
                   [&](int row) { return solution[row]; });
    ++solutions;
    table_.add(columns);
    return true;
  };
  if (list(board_, keep, {.control = control}).complete) exact_ = to_integer(solutions);
}

void Race::search(double seconds, double solutions) {
  // What the search learns as it goes can make its tree far smaller than random descents find it.
  constexpr double kMostSaved = 1e5;
  constexpr int kDescents = 30;
  const double steps = seconds / complete::seconds_per_node(squares_->size());
  // It meets each solution, so it has no hope while it is due fewer steps.
  if (steps < solutions) return;
  if (!search_) {
    const auto keep = [this](std::vector<int> columns) {
      for (int& column : columns) column = squares_->original({0, column}).column;
      return table_.add(columns);
    };
    search_.emplace(*squares_,
                    options_.keeps_solutions ? complete::Enumeration::Keeper(keep) : nullptr,
                    quiet_);
    nodes_ = complete::estimate_nodes(search_->positions(), kDescents, quiet_);
  }
  const bool has_hope = steps * kMostSaved >= nodes_;
  if (has_hope)
    search_->count_until(std::min(steps, kAtOnce / complete::seconds_per_node(squares_->size())));
  if (at_least() == 0) search_->find_until(has_hope ? kFinderShare * steps : steps);
  if (has_hope) search_->count_until(steps);
  if (search_->is_finished()) exact_ = to_integer(search_->at_least());
}

Races::Races(const Board& board, const RaceOptions& options, Monitor& monitor) : monitor_(monitor) {
  if (board.is_empty()) {
    outcome_ = large::empty_board_has_solution(board.size()) ? Outcome::solved : Outcome::none;
  } else {
    outcome_ = find_obstacle(board) ? Outcome::none : complete::gamble(board, 0, monitor).outcome;
  }
  if (outcome_ != Outcome::none && !monitor.should_stop()) add_parts(board, options);
}

void Races::add_parts(const Board& board, RaceOptions options) {
  // With more open rows and no square blocked, a board is one part, with solutions past counting.
  constexpr int kMostRowsToNarrow = 1'000;
  std::optional<double> forecast;
  if (board.size() <= SmallBoard::max_size) {
    const Forecast best = quickest(board, false, monitor_);
    if (best.algorithm != Algorithm::search || board.is_empty()) {
      forecast =
          options.keeps_solutions ? bitboard::expected_seconds(SmallBoard(board)) : best.seconds;
    }
  }
  if (board.is_empty() ||
      (board.blocked().empty() && board.size() - std::ssize(board.queens()) > kMostRowsToNarrow)) {
    parts_.emplace_back(board, std::nullopt, forecast, options, monitor_);
    return;
  }
  const auto squares = complete::narrowed_squares(complete::OpenLines(board, monitor_), monitor_);
  if (!squares) {
    if (!monitor_.stopped()) outcome_ = Outcome::none;
    return;
  }
  std::vector<complete::FreeSquares> parts = squares->independent_parts();
  const auto is_open = [](const complete::FreeSquares& part) { return part.size() > 1; };
  const auto open_parts = std::count_if(parts.begin(), parts.end(), is_open);
  if (open_parts > 0 && forecast) parts = {*squares};
  if (parts.size() > 1)
    options.head_start /= static_cast<double>(std::max<std::ptrdiff_t>(open_parts, 1));
  for (complete::FreeSquares& part : parts) {
    parts_.emplace_back(board, std::move(part), forecast, options, monitor_);
    options.seed = Random::mix(options.seed + 1);
  }
  if (open_parts == 0) outcome_ = Outcome::solved;
}

bool Races::run(const std::function<bool(Race&)>& is_settled) {
  // Without an interval for each part there is no answer at all, so those that lack one come first.
  const auto urgency = [](const Race& race) {
    return std::pair(race.is_trusted(), race.trials_work());
  };
  while (!has_none() && !monitor_.stopped()) {
    parts_left_ = static_cast<int>(std::count_if(parts_.begin(), parts_.end(),
                                                 [](const Race& race) { return !race.exact(); }));
    Race* next = nullptr;
    for (Race& race : parts_) {
      if ((next == nullptr || urgency(race) < urgency(*next)) && !is_settled(race)) next = &race;
    }
    if (next == nullptr) return true;
    next->run_count(true);
    if (!is_settled(*next)) {
      next->trials().run_round([&] { return is_settled(*next); });
      if (is_settled(*next)) next->run_count(false);
    }
    monitor_.should_stop();
  }
  return has_none();
}

bool Races::has_none() const {
  return outcome_ == Outcome::none ||
         std::any_of(parts_.begin(), parts_.end(),
                     [](const Race& race) { return race.exact() == 0; });
}

Integer Races::at_least() const {
  const int known = outcome_ == Outcome::solved ? 1 : 0;
  Integer product = parts_.empty() ? known : 1;
  for (const Race& race : parts_) product *= std::max<Integer>(race.at_least(), known);
  return product;
}

}  // namespace nqueens::detail
