// web/data.js and web/trace.js read what this file writes.

#include "cli/commands/explore/page.hpp"

#include <fmt/format.h>

#include <array>
#include <climits>
#include <nlohmann/json.hpp>

#include "nqueens/trace.hpp"

namespace nqueens::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array kRepairSizes = {16, 32, 64};
constexpr std::array kMethods = {Algorithm::recursive, Algorithm::iterative,
                                 Algorithm::permutation};

Json squares_json(const std::vector<Square>& squares) {
  Json pairs = Json::array();
  for (const Square square : squares) pairs.push_back({square.row, square.column});
  return pairs;
}

char letter_of(const SearchStep& step) {
  if (step.kind == SearchStep::Kind::refuse) return step.attacker ? 'X' : 'H';
  if (step.kind == SearchStep::Kind::place) return 'P';
  return step.kind == SearchStep::Kind::remove ? 'B' : 'S';
}

/// Six characters a step, from the root, R, to the end, E, which a search that was cut short lacks.
std::string steps_text(const Board& board, Algorithm method, std::size_t most_steps) {
  constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuv";
  constexpr int kRadix = kDigits.size();
  std::string text = "R00000";
  std::size_t steps = 0;
  const auto append = [&](const SearchStep& step) {
    text += letter_of(step);
    // A step has at most 32 * 31 / 2 attack tests, which two digits hold.
    for (const int digit : {step.square.row, step.square.column, step.attacker.value_or(0),
                            step.attack_tests / kRadix, step.attack_tests % kRadix}) {
      text += kDigits.at(digit);
    }
    return ++steps < most_steps;
  };
  return trace_search(board, append, {.algorithm = method}).complete ? text + "E00000" : text;
}

Json board_json(const Board& board, std::size_t most_steps) {
  Json traces;
  for (const Algorithm method : kMethods) {
    traces[std::string(name(method))] = steps_text(board, method, most_steps);
  }
  return {{"size", board.size()},
          {"queens", squares_json(board.queens())},
          {"blocked", squares_json(board.blocked())},
          {"traces", traces}};
}

/// Most runs on a board small enough to watch restart often and swap little, which shows no repair.
std::uint64_t instructive_seed(int size, std::uint64_t first_seed) {
  constexpr int kSeeds = 500;
  constexpr int kRestartPenalty = 100;
  std::uint64_t best_seed = first_seed;
  int best_score = INT_MIN;
  for (int i = 0; i < kSeeds; ++i) {
    int score = 0;
    for (const RepairStep& step : trace_repair(size, first_seed + i)) {
      if (step.kind == RepairStep::Kind::swap) ++score;
      if (step.kind == RepairStep::Kind::restart) score -= kRestartPenalty;
    }
    if (score <= best_score) continue;
    best_score = score;
    best_seed = first_seed + i;
  }
  return best_seed;
}

Json repair_json(int size, std::uint64_t first_seed) {
  constexpr std::array kKinds = {"place", "force", "swap", "restart"};
  const std::uint64_t seed = instructive_seed(size, first_seed);
  Json steps = Json::array();
  for (const RepairStep& step : trace_repair(size, seed)) {
    steps.push_back({kKinds.at(static_cast<std::size_t>(step.kind)), step.square.row,
                     step.square.column, step.other_row});
  }
  return {{"size", size}, {"seed", std::to_string(seed)}, {"steps", steps}};
}

}  // namespace

std::string explorer_page(const std::vector<Board>& boards, const PageOptions& options) {
  constexpr std::string_view kPlaceholder = "<!-- data -->";
  Json data = {{"base", options.base}};
  for (const int size : kRepairSizes) data["repairs"].push_back(repair_json(size, options.seed));
  for (const Board& board : boards) data["boards"].push_back(board_json(board, options.most_steps));
  const std::string_view page = page_template();
  const std::size_t place = page.find(kPlaceholder);
  return fmt::format(R"({}<script id="data" type="application/json">{}</script>{})",
                     page.substr(0, place), data.dump(), page.substr(place + kPlaceholder.size()));
}

}  // namespace nqueens::cli
