// web/data.js and web/trace.js read what this file writes.
#include "cli/explore_page.hpp"

#include <fmt/core.h>

#include <array>
#include <climits>

#include "api/trace.hpp"

namespace nqueens::cli {
namespace {

constexpr std::array kRepairSizes = {16, 32, 64};
constexpr std::array kMethods = {Algorithm::recursive, Algorithm::iterative,
                                 Algorithm::permutation};

template <class Items, class Write>
std::string comma_separated(const Items& items, const Write& write) {
  std::string text;
  for (const auto& item : items) text.append(text.empty() ? "" : ",").append(write(item));
  return text;
}

std::string square_json(Square square) { return fmt::format("[{},{}]", square.row, square.column); }

/// Six characters a step. A step has at most 32 * 31 / 2 attack tests, which two digits hold.
std::string steps_text(const std::vector<detail::SearchStep>& steps) {
  constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuv";
  constexpr int kRadix = kDigits.size();
  std::string text;
  for (const detail::SearchStep& step : steps) {
    text += static_cast<char>(step.kind);
    for (const int digit : {step.square.row, step.square.column, step.attacker,
                            step.attack_tests / kRadix, step.attack_tests % kRadix}) {
      text += kDigits.at(digit);
    }
  }
  return text;
}

std::string board_json(const Board& board, std::size_t most_steps) {
  const auto trace_json = [&](Algorithm method) {
    return fmt::format("\n\"{}\":\"{}\"", name(method),
                       steps_text(detail::trace_search(board, method, most_steps)));
  };
  return fmt::format(R"({{"size":{},"queens":[{}],"blocked":[{}],"traces":{{{}}}}})", board.size(),
                     comma_separated(board.queens(), square_json),
                     comma_separated(board.blocked(), square_json),
                     comma_separated(kMethods, trace_json));
}

/// Most runs on a board small enough to watch restart often and swap little, which shows no repair.
std::uint64_t instructive_seed(int size, std::uint64_t first_seed) {
  constexpr int kSeeds = 500;
  constexpr int kRestartPenalty = 100;
  std::uint64_t best_seed = first_seed;
  int best_score = INT_MIN;
  for (int i = 0; i < kSeeds; ++i) {
    int score = 0;
    for (const detail::RepairStep& step : detail::trace_repair(size, first_seed + i)) {
      if (step.kind == detail::RepairStep::Kind::swap) ++score;
      if (step.kind == detail::RepairStep::Kind::restart) score -= kRestartPenalty;
    }
    if (score <= best_score) continue;
    best_score = score;
    best_seed = first_seed + i;
  }
  return best_seed;
}

std::string repair_json(int size, std::uint64_t first_seed) {
  const std::uint64_t seed = instructive_seed(size, first_seed);
  const auto step_json = [](const detail::RepairStep& step) {
    constexpr std::array kKinds = {"place", "force", "swap", "restart"};
    return fmt::format(R"(["{}",{},{},{}])", kKinds.at(static_cast<std::size_t>(step.kind)),
                       step.square.row, step.square.column, step.other_row);
  };
  return fmt::format(R"({{"size":{},"seed":"{}","steps":[{}]}})", size, seed,
                     comma_separated(detail::trace_repair(size, seed), step_json));
}

}  // namespace

std::string explorer_page(const std::vector<Board>& boards, const PageOptions& options) {
  constexpr std::string_view kPlaceholder = "<!-- data -->";
  const std::string_view page = page_template();
  const std::size_t place = page.find(kPlaceholder);
  const auto board = [&](const Board& one) { return board_json(one, options.most_steps); };
  const auto repair = [&](int size) { return repair_json(size, options.seed); };
  return fmt::format(
      R"({}<script id="data" type="application/json">{{"base":{},"repairs":[{}],"boards":[{}]}})"
      "</script>{}",
      page.substr(0, place), options.base, comma_separated(kRepairSizes, repair),
      comma_separated(boards, board), page.substr(place + kPlaceholder.size()));
}

}  // namespace nqueens::cli
