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

std::optional<StoppedBy> run_pieces(const Pieces& pieces, const Control& control) {
  Monitor monitor(control);
  const StopCheck should_stop = [&] { return monitor.should_stop(); };
  std::atomic<std::size_t> finished = 0;
  for (std::size_t first = 0, end = 0; first < pieces.count; first = end) {
    end = pieces.in_rounds ? std::min(2 * first + 1, pieces.count) : pieces.count;
    std::atomic<std::size_t> claimed = first;
    run_workers(monitor.threads(), monitor, [&](int /*worker*/) {
      for (std::size_t piece = claimed++; piece < end && !should_stop(); piece = claimed++) {
        pieces.work(piece, should_stop);
        if (monitor.stopped()) return;
        monitor.report(static_cast<double>(++finished) / static_cast<double>(pieces.count));
      }
    });
    for (std::size_t piece = first; piece < end; ++piece) pieces.gather(piece);
  }
  return monitor.stopped_by();
}

}  // namespace nqueens::detail
