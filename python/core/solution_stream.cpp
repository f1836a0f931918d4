#include <condition_variable>
#include <exception>
#include <mutex>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "bindings.hpp"
#include "convert.hpp"
#include "long_call.hpp"
#include "nqueens/list.hpp"

namespace nqueens::python {
namespace {

/// Turns list(), which pushes, into batches to pull. A worker runs a little ahead of the reader,
/// from the first pull until the stream is destroyed.
class SolutionStream {
 public:
  SolutionStream(Board board, const std::string& algorithm, bool unique, bool any_order)
      : board_(std::move(board)),
        // One thread, since a paused stream would keep the pool's threads from every other call.
        options_{.algorithm = algorithm_named(algorithm),
                 .unique = unique,
                 .any_order = any_order,
                 .control = {.threads = 1}} {
    refuse_bad_arguments();
  }

  /// Empty after the last solution.
  py::list next_batch() {
    if (!worker_.joinable()) {
      worker_ = std::jthread([this](const std::stop_token& stop) { produce(stop); });
    }
    std::vector<int> columns;
    wait_interruptibly([&](auto time) {
      std::unique_lock lock(mutex_);
      if (!changed_.wait_for(lock, time, [&] { return ended_ || !queued_.empty(); })) return false;
      columns.swap(queued_);
      changed_.notify_all();
      return true;
    });
    if (columns.empty() && failure_) std::rethrow_exception(failure_);
    return to_tuples(columns, board_.size());
  }

 private:
  static constexpr std::size_t kMostQueuedColumns = 1 << 14;

  /// list() checks its arguments first, and with no time left it does nothing else.
  void refuse_bad_arguments() const {
    ListOptions expired = options_;
    expired.control.deadline = std::chrono::steady_clock::now();
    list(
        board_, [](PlacementView) { return false; }, expired);
  }

  void produce(const std::stop_token& stop) {
    options_.control.stop = stop;
    try {
      list(
          board_, [&](PlacementView solution) { return push(solution, stop); }, options_);
    } catch (...) {
      failure_ = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    ended_ = true;
    changed_.notify_all();
  }

  bool push(PlacementView solution, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (queued_.empty()) changed_.notify_all();
    queued_.insert(queued_.end(), solution.begin(), solution.end());
    return changed_.wait(lock, stop, [&] { return queued_.size() < kMostQueuedColumns; });
  }

  Board board_;
  ListOptions options_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::vector<int> queued_;
  bool ended_ = false;
  std::exception_ptr failure_;  // read only once ended_ is set
  std::jthread worker_;         // last, so that it is joined before the rest is destroyed
};

}  // namespace

void bind_solution_stream(py::module_& module) {
  py::class_<SolutionStream>(module, "SolutionStream")
      .def(py::init<Board, const std::string&, bool, bool>())
      .def("next_batch", &SolutionStream::next_batch);
}

}  // namespace nqueens::python
