#pragma once

#include "board/small_board.hpp"
#include "color_split/agenda.hpp"
#include "color_split/unit_runner.hpp"

namespace nqueens::detail::color_split {

/// Feeds an agenda to the workers of this process, and reports its progress.
class AgendaSource : public UnitSource {
 public:
  AgendaSource(Agenda& agenda, std::size_t workers, Monitor& monitor);

  std::vector<std::uint64_t> claim() override { return agenda_.claim(workers_); }
  void finish(std::uint64_t unit, Wide sum) override { agenda_.finish(unit, sum); }
  void tick(double cost_under_way) override {
    monitor_.report(agenda_.fraction_done(cost_under_way));
  }

 private:
  Agenda& agenda_;
  std::size_t workers_;
  Monitor& monitor_;
};

/// A vector counter for each thread that the scheme has enough work to repay.
Counters make_cpu_counters(const Scheme& scheme, int threads);

/// The scheme's count, or 0 if the monitor stopped it.
Integer count(const Scheme& scheme, const Counters& counters, Monitor& monitor);

/// About how long one core takes for a board of size 1 or more, within a factor of a few. Holes
/// and given queens are allowed for by the share of squares that they leave free.
double expected_seconds(const SmallBoard& board);

}  // namespace nqueens::detail::color_split
