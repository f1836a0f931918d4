#include "color_split/count.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "color_split/counters.hpp"

namespace nqueens::detail::color_split {

AgendaSource::AgendaSource(Agenda& agenda, std::size_t workers, Monitor& monitor)
    : agenda_(agenda), workers_(workers), monitor_(monitor) {
  monitor.resume_from(agenda.fraction_done());
}

Counters make_cpu_counters(const Scheme& scheme, int threads) {
  constexpr double kLeastCostPerThread = 2e6;
  Counters counters(std::clamp<double>(scheme.total_cost() / kLeastCostPerThread, 1, threads));
  for (auto& counter : counters) counter = make_vector_counter(scheme);
  return counters;
}

Integer count(const Scheme& scheme, const Counters& counters, Monitor& monitor) {
  Agenda agenda(scheme);
  AgendaSource source(agenda, counters.size(), monitor);
  run_units(scheme, counters, source, monitor);
  return agenda.units_left() == 0 ? agenda.count() : 0;
}

double expected_seconds(const SmallBoard& board) {
  // A color has about half of the rows. Some work on each slice remains however few squares do.
  constexpr double kLeastShare = 0.03;
  double share = 1;
  for (int row = 0; row < board.size(); ++row) {
    share *= std::sqrt(std::popcount(board.free_columns(row)) / static_cast<double>(board.size()));
  }
  return Scheme(board).total_cost() * 1e-9 * std::max(share, kLeastShare);
}

}  // namespace nqueens::detail::color_split
