#include "nqueens/permute/search.hpp"

#include <fmt/format.h>

#include <atomic>

#include "nqueens/error.hpp"
#include "support/workers.hpp"

namespace nqueens::detail {

void check_searched_items(std::size_t items) {
  if (items <= kMostSearchedItems) return;
  throw Error(fmt::format("a search takes at most {} items, not {}", kMostSearchedItems, items));
}

std::optional<StoppedBy> run_pieces(
    std::size_t pieces, const Control& control,
    const std::function<void(std::size_t, const StopCheck&)>& work) {
  Monitor monitor(control);
  const StopCheck should_stop = [&] { return monitor.should_stop(); };
  std::atomic<std::size_t> claimed = 0;
  std::atomic<std::size_t> finished = 0;
  run_workers(monitor.threads(), monitor, [&](int /*worker*/) {
    for (std::size_t piece = claimed++; piece < pieces && !should_stop(); piece = claimed++) {
      work(piece, should_stop);
      if (!monitor.stopped()) {
        monitor.report(static_cast<double>(++finished) / static_cast<double>(pieces));
      }
    }
  });
  return monitor.stopped_by();
}

}  // namespace nqueens::detail
