#include "nqueens/solutions.hpp"

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>

#include "nqueens/error.hpp"
#include "system.hpp"

namespace nqueens {

/// Turns list(), which pushes, into batches to pull. The recursive method cannot pause without a
/// stack of its own, hence the thread.
class SolutionRange::Producer {
 public:
  Producer(variants::Problem problem, ListOptions options)
      : problem_(std::move(problem)), options_(std::move(options)) {
    check_limits(problem_, options_);
    // A paused search would keep the pool's threads from every other call.
    options_.control.threads = 1;
  }

  bool was_left_behind_by_fork() const {
    return worker_.joinable() && system::process_id() != process_;
  }

  bool wait_for(std::chrono::milliseconds time) {
    if (next_ < batch_.size() || drained_) return true;
    if (!worker_.joinable()) {
      process_ = system::process_id();
      worker_ = std::jthread([this](const std::stop_token& closing) { produce(closing); });
    }
    if (was_left_behind_by_fork()) {
      throw Error("a list of solutions cannot go on in a child of fork(); start a new one there",
                  Error::Cause::system);
    }
    std::unique_lock lock(mutex_);
    if (!changed_.wait_for(lock, time, [&] { return ended_ || !queued_.empty(); })) return false;
    batch_.clear();
    batch_.swap(queued_);
    next_ = 0;
    drained_ = batch_.empty();
    changed_.notify_all();
    return true;
  }

  const Placement* next() {
    while (!wait_for(std::chrono::hours(1))) continue;
    if (drained_ && failure_) std::rethrow_exception(failure_);
    if (drained_) return nullptr;
    solution_.assign(batch_.data() + next_, batch_.data() + next_ + problem_.placement_size());
    next_ += problem_.placement_size();
    return &solution_;
  }

  ListResult result() const { return drained_ ? result_ : ListResult{}; }

 private:
  static constexpr std::size_t kMostQueuedColumns = 1 << 14;

  void produce(const std::stop_token& closing) {
    std::stop_source either;
    const auto stop = [&] { either.request_stop(); };
    const std::stop_callback on_closing(closing, stop);
    const std::stop_callback on_request(std::exchange(options_.control.stop, either.get_token()),
                                        stop);
    try {
      result_ = list(
          problem_, [&](PlacementView solution) { return push(solution, closing); }, options_);
    } catch (...) {
      failure_ = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    ended_ = true;
    changed_.notify_all();
  }

  bool push(PlacementView solution, const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    if (queued_.empty()) changed_.notify_all();
    queued_.insert(queued_.end(), solution.begin(), solution.end());
    return changed_.wait(lock, closing, [&] { return queued_.size() < kMostQueuedColumns; });
  }

  variants::Problem problem_;
  ListOptions options_;

  // The reader's own.
  std::vector<int> batch_;
  std::size_t next_ = 0;
  bool drained_ = false;
  Placement solution_;
  int process_ = 0;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::vector<int> queued_;
  bool ended_ = false;
  ListResult result_;  // these two are read only once ended_ is set
  std::exception_ptr failure_;
  std::jthread worker_;  // last, so that it is joined before the rest is destroyed
};

// After a fork the thread would never end, and its locks may be held, so the memory is given up.
void SolutionRange::EndProducer::operator()(Producer* producer) const {
  if (!producer->was_left_behind_by_fork()) delete producer;
}

SolutionRange::SolutionRange(variants::Problem problem, ListOptions options)
    : producer_(new Producer(std::move(problem), std::move(options))) {}
SolutionRange::SolutionRange(SolutionRange&&) noexcept = default;
SolutionRange& SolutionRange::operator=(SolutionRange&&) noexcept = default;
SolutionRange::~SolutionRange() = default;

const Placement* SolutionRange::next() { return producer_->next(); }
bool SolutionRange::wait_for(std::chrono::milliseconds time) { return producer_->wait_for(time); }
ListResult SolutionRange::result() const { return producer_->result(); }

}  // namespace nqueens
