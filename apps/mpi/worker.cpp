#include "mpi/worker.hpp"

#include <string_view>

#include "api/counters.hpp"
#include "cli/interrupt.hpp"
#include "nqueens/error.hpp"

namespace nqueens::mpi {
namespace {

using detail::color_split::Scheme;

class RankZeroSource final : public detail::color_split::UnitSource {
 public:
  explicit RankZeroSource(detail::Monitor& monitor) : monitor_(monitor) {}

  std::vector<std::uint64_t> claim() override {
    send(0, Tag::claim);
    for (;;) {
      const auto message = wait_briefly();
      if (message && message->tag == Tag::units) return message->words;
      if (message) monitor_.stop();
    }
  }

  void finish(std::uint64_t unit, detail::Wide sum) override {
    send(0, Tag::sum,
         {unit, static_cast<std::uint64_t>(sum), static_cast<std::uint64_t>(sum >> 64)});
  }

  // Only a stop comes unasked.
  void tick(double /*cost_under_way*/) override {
    if (poll()) monitor_.stop();
  }

 private:
  detail::Monitor& monitor_;
};

/// Returns whether it was stopped.
bool work_on(const std::vector<std::uint64_t>& job, int rank_on_host) {
  constexpr std::size_t kFirstRow = 4;
  detail::SmallBoard board{Board(std::ssize(job) - static_cast<std::int64_t>(kFirstRow))};
  for (int row = 0; row < board.size(); ++row) board.restrict_row(row, job[kFirstRow + row]);
  const Scheme scheme(board);
  if (job[0] != Scheme::id || job[1] != scheme.unit_count()) {
    throw Error("its nqueens-mpi divides the work differently; run one release on every machine");
  }

  detail::Monitor monitor({.threads = static_cast<int>(job[3]), .stop = cli::interrupt_token()});
  const auto counters = make_counters(scheme, static_cast<Device>(job[2]), monitor, rank_on_host);
  send(0, Tag::ready, {counters.size()});
  RankZeroSource source(monitor);
  run_units(scheme, counters, source, monitor);
  return monitor.stopped();
}

}  // namespace

void work_for_rank_zero(const Session& session) {
  for (;;) {
    const auto message = wait_briefly();
    if (message && message->tag == Tag::exit) return;
    if (!message || message->tag != Tag::job) continue;
    try {
      send(0, Tag::done, {work_on(message->words, session.rank_on_host()) ? 1U : 0U});
    } catch (const std::exception& error) {
      const std::string_view text = error.what();
      send(0, Tag::failed, {text.begin(), text.end()});
    }
  }
}

}  // namespace nqueens::mpi
