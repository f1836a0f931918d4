#include "mpi/coordinator.hpp"

#include <fmt/core.h>

#include <future>

#include "api/counters.hpp"
#include "nqueens/error.hpp"

namespace nqueens::mpi {
namespace {

class Server {
 public:
  Server(const Session& session, detail::Job& job, detail::Monitor& monitor)
      : job_(job), monitor_(monitor), ranks_(session.ranks()), busy_(ranks_ - 1) {}

  void run(const std::vector<std::uint64_t>& description) {
    for (int rank = 1; rank < ranks_; ++rank) send(rank, Tag::job, description);
    // Until a rank says how many workers it runs, it counts as one.
    job_.add_workers(busy_);
    for (bool stop_sent = false; busy_ > 0;) {
      if (const auto message = wait_briefly()) answer(*message);
      if (!stop_sent && monitor_.should_stop()) {
        for (int rank = 1; rank < ranks_; ++rank) send(rank, Tag::stop);
        stop_sent = true;
      }
    }
    if (!failure_.empty()) throw Error(failure_, Error::Cause::system);
  }

 private:
  void answer(const Message& message) {
    const std::vector<std::uint64_t>& words = message.words;
    if (message.tag == Tag::ready) {
      job_.add_workers(words.at(0) - 1);
    } else if (message.tag == Tag::claim) {
      send(message.from, Tag::units,
           monitor_.stopped() ? std::vector<std::uint64_t>() : job_.claim());
    } else if (message.tag == Tag::sum) {
      job_.finish(words.at(0), detail::Wide{words.at(2)} << 64 | words.at(1));
    } else {
      --busy_;
      if (message.tag == Tag::failed && failure_.empty()) {
        failure_ =
            fmt::format("rank {}: {}", message.from, std::string(words.begin(), words.end()));
      }
      // The units that it had claimed will not come, so the count cannot finish in this run.
      if (message.tag == Tag::failed || words.at(0) != 0) monitor_.stop();
    }
  }

  detail::Job& job_;
  detail::Monitor& monitor_;
  int ranks_;
  int busy_;
  std::string failure_;
};

}  // namespace

void serve_ranks(const Session& session, detail::Job& job, Device device, int threads,
                 detail::Monitor& monitor) {
  const detail::Problem problem = detail::problem_of(job.scheme());
  std::vector<std::uint64_t> description = {static_cast<std::uint64_t>(problem.scheme),
                                            problem.units, static_cast<std::uint64_t>(device),
                                            static_cast<std::uint64_t>(threads)};
  description.insert(description.end(), problem.free_columns.begin(), problem.free_columns.end());
  Server(session, job, monitor).run(description);
}

CountResult coordinate(const Session& session, const Board& board,
                       const detail::JobOptions& options, const Control& control) {
  detail::Monitor monitor(control);
  detail::Job job(board, options, monitor);
  const auto counters =
      make_counters(job.scheme(), options.device, monitor, session.rank_on_host());
  job.add_workers(counters.size());
  auto own_work =
      std::async(std::launch::async, [&] { run_units(job.scheme(), counters, job, monitor); });
  serve_ranks(session, job, options.device, control.threads, monitor);
  own_work.get();
  return job.close();
}

}  // namespace nqueens::mpi
