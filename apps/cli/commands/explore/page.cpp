// web/data.js reads what this file writes.

#include "cli/commands/explore/page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/json.hpp"

namespace nqueens::cli {
namespace {

/// Each square's row and column as digits in base 32, as in a link to a board.
std::string squares_code(const std::vector<Square>& squares) {
  constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuv";
  std::string code;
  for (const auto [row, column] : squares) code += {kDigits.at(row), kDigits.at(column)};
  return code;
}

}  // namespace

std::string explorer_page(const std::vector<Board>& boards, const PageOptions& options) {
  constexpr std::string_view kPlaceholder = "<!-- data -->";
  std::vector<std::string> objects;
  objects.reserve(boards.size());
  for (const Board& board : boards) {
    objects.push_back(json_object({{"size", board.size()},
                                   {"queens", squares_code(board.queens())},
                                   {"blocked", squares_code(board.blocked())}}));
  }
  const JsonFields settings = {{"base", options.base},
                               {"mostSteps", static_cast<std::int64_t>(options.most_steps)},
                               {"seed", std::to_string(options.seed)}};
  const std::string_view page = page_template();
  const std::size_t place = page.find(kPlaceholder);
  return fmt::format(R"({}<script id="data" type="application/json">{}[{}]{}</script>{})",
                     page.substr(0, place), json_opening(settings, "boards"),
                     fmt::join(objects, ","), json_closing({}),
                     page.substr(place + kPlaceholder.size()));
}

}  // namespace nqueens::cli
