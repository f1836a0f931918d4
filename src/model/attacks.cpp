#include <algorithm>
#include <vector>

#include "nqueens/error.hpp"
#include "nqueens/verify.hpp"

namespace nqueens {

std::uint64_t count_attacks(const variants::Problem& position) {
  const variants::Rules& rules = position.rules();
  if (rules != variants::Rules{.place = rules.place})
    throw Error("attacks are not counted for a problem with " + variant_of(position));
  std::uint64_t pairs = 0;
  // A line is the squares on which down x row + across x column is the same.
  for (const auto& [down, across] :
       {std::pair<std::int64_t, std::int64_t>(1, 0), {0, 1}, {1, 1}, {1, -1}}) {
    std::vector<std::int64_t> lines;
    lines.reserve(position.queens().size());
    for (const Square queen : position.queens())
      lines.push_back(down * queen.row + across * queen.column);
    std::ranges::sort(lines);
    for (std::size_t i = 1, before = 0; i < lines.size(); ++i)
      pairs += before = lines[i] == lines[i - 1] ? before + 1 : 0;
  }
  return pairs;
}

}  // namespace nqueens
