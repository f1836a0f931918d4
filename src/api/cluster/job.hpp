#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "color_split/agenda.hpp"
#include "color_split/unit_runner.hpp"
#include "ledger/recorder.hpp"
#include "nqueens/count.hpp"

namespace nqueens::detail {

/// Part `index` of `count` holds the units whose number leaves index - 1 when divided by count.
struct Part {
  static constexpr std::uint64_t max_count = 1'000'000'000;

  std::uint64_t index = 1;
  std::uint64_t count = 1;
};

struct JobOptions {
  std::optional<std::string> checkpoint{};
  Part part{};
  Device device = Device::cpu;
};

Problem problem_of(const color_split::Scheme& scheme);

/// A count, or a part of one, that may resume from a ledger and save to it. Any threads may share
/// it.
class Job final : public color_split::UnitSource {
 public:
  /// Throws Error for a board past the limit, or a checkpoint that cannot be used for it.
  Job(const Board& board, const JobOptions& options, Monitor& monitor);

  const color_split::Scheme& scheme() const { return scheme_; }
  /// Makes room for more workers in the size of batches. Call before they claim.
  void add_workers(std::size_t workers);

  std::vector<std::uint64_t> claim() override;
  void finish(std::uint64_t unit, Wide sum) override;
  void tick(double cost_under_way) override;

  /// Saves what is left to save. A part's result says whether the part is complete, and counts 0.
  CountResult close();

 private:
  void resume(std::uint64_t parts);

  color_split::Scheme scheme_;
  color_split::Agenda agenda_;
  Monitor& monitor_;
  bool is_whole_;
  std::size_t workers_ = 0;
  std::mutex mutex_;
  std::optional<Ledger> ledger_;
  std::optional<Recorder> recorder_;
};

/// Runs a job in this process alone.
CountResult run_job(const Board& board, const JobOptions& options, const Control& control);

}  // namespace nqueens::detail
