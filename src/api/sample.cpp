#include "nqueens/sample.hpp"

#include <cmath>
#include <cstddef>
#include <optional>
#include <vector>

#include "api/estimate_limits.hpp"
#include "complete/free_squares.hpp"
#include "estimate/sampler.hpp"
#include "nqueens/solve.hpp"
#include "support/random.hpp"

namespace nqueens {
namespace {

/// A board with so few open rows is listed without asking how many solutions it has.
constexpr int kFewRows = 11;
/// Others are listed if their solutions seem to hold at most this many queens in the open rows, as
/// the empty board of size 14 does. An estimate can be wrong, so the list has a limit of its own.
constexpr double kQueensWorthListing = 8e6;
constexpr std::size_t kMostQueensKept = 1 << 26;

constexpr SampleResult kNone{.complete = true, .none = true, .exact = true};

/// Every solution of a board. Only the open rows are stored.
class SolutionTable {
 public:
  explicit SolutionTable(const Board& board) : solution_(board.size(), -1) {
    for (const Square queen : board.queens()) solution_[queen.row] = queen.column;
    for (int row = 0; row < board.size(); ++row) {
      if (solution_[row] < 0) open_rows_.push_back(row);
    }
  }

  std::size_t open_rows() const { return open_rows_.size(); }
  std::size_t size() const { return size_; }

  /// Returns false when the table is full.
  bool add(PlacementView solution) {
    for (const int row : open_rows_) columns_.push_back(static_cast<std::uint16_t>(solution[row]));
    ++size_;
    return columns_.size() <= kMostQueensKept;
  }

  /// Valid until the next call.
  PlacementView at(std::size_t index) {
    std::size_t next = index * open_rows_.size();
    for (const int row : open_rows_) solution_[row] = columns_[next++];
    return solution_;
  }

 private:
  Placement solution_;
  std::vector<int> open_rows_;
  std::vector<std::uint16_t> columns_;
  std::size_t size_ = 0;
};

/// Empty, with nothing drawn, if the board could not be listed to the end.
std::optional<SampleResult> sample_from_list(const Board& board, SolutionTable table,
                                             const SolutionVisitor& visit,
                                             const SampleOptions& options,
                                             detail::Monitor& monitor) {
  const auto keep = [&](PlacementView solution) { return table.add(solution); };
  if (!list(board, keep, {.any_order = true, .control = options.control}).complete) {
    return std::nullopt;
  }
  if (table.size() == 0) return kNone;

  detail::Random random(options.seed);
  std::uint64_t drawn = 0;
  while (drawn < options.limit && !monitor.should_stop()) {
    ++drawn;
    if (!visit(table.at(random.below(table.size())))) break;
    monitor.report(static_cast<double>(drawn) / static_cast<double>(options.limit));
  }
  return SampleResult{.complete = drawn == options.limit, .exact = true};
}

}  // namespace

SampleResult sample(const Board& board, const SolutionVisitor& visit,
                    const SampleOptions& options) {
  detail::check_estimate_size(board.size(), !board.blocked().empty());
  detail::Monitor monitor(options.control);
  const SolutionTable table(board);
  const auto from_list = [&] { return sample_from_list(board, table, visit, options, monitor); };
  if (table.open_rows() <= kFewRows) return from_list().value_or(SampleResult{});

  detail::Sampler sampler(board, options.seed, monitor);
  const double log_count = sampler.calibrate();
  if (monitor.stopped()) return {};
  const bool met_none = log_count == detail::kLogZero;
  // Only a search can prove that there is none.
  if (met_none && solve(board, {.control = options.control}).outcome == Outcome::none) return kNone;
  if (table.open_rows() <= detail::FreeSquares::max_size &&
      log_count <= std::log(kQueensWorthListing / static_cast<double>(table.open_rows()))) {
    if (const auto result = from_list()) return *result;
  }
  if (met_none) return {};
  const bool complete = sampler.draw(options.limit, visit);
  return {.complete = complete, .bias = sampler.bias()};
}

}  // namespace nqueens
