#include "api/cluster/job.hpp"

#include <fmt/core.h>

#include "api/counters.hpp"
#include "api/limits.hpp"
#include "nqueens/error.hpp"
#include "support/quote.hpp"

namespace nqueens::detail {
namespace {

SmallBoard checked(const Board& board) {
  check_exhaustive_size(board.size(), Algorithm::color_split);
  return SmallBoard(board);
}

std::string describe_difference(const Problem& saved, const Problem& wanted) {
  if (saved.free_columns.size() != wanted.free_columns.size()) {
    return fmt::format("size {}, not {}", saved.free_columns.size(), wanted.free_columns.size());
  }
  if (saved.free_columns != wanted.free_columns) return "a board with other queens or holes";
  return fmt::format("scheme {} of work units, which this release lacks", saved.scheme);
}

}  // namespace

Problem problem_of(const color_split::Scheme& scheme) {
  Problem problem{{}, color_split::Scheme::id, scheme.unit_count()};
  for (int row = 0; row < scheme.board().size(); ++row) {
    problem.free_columns.push_back(scheme.board().free_columns(row));
  }
  return problem;
}

Job::Job(const Board& board, const JobOptions& options, Monitor& monitor)
    : scheme_(checked(board)),
      agenda_(scheme_, options.part.index - 1, options.part.count),
      monitor_(monitor),
      is_whole_(options.part.count == 1) {
  if (!options.checkpoint) return;
  ledger_.emplace(*options.checkpoint, Access::write);
  resume(options.part.count);
  monitor.resume_from(agenda_.fraction_done());
  recorder_.emplace(*ledger_, monitor);
}

void Job::resume(std::uint64_t parts) {
  const Problem problem = problem_of(scheme_);
  const auto saved = ledger_->read([&](const UnitSum& row) {
    if (row.unit < problem.units) agenda_.finish(row.unit, row.sum);
  });
  if (!saved) return ledger_->create({problem, parts});
  if (saved->problem != problem) {
    throw Error(fmt::format("{} is a checkpoint for {}; name another file", quote(ledger_->path()),
                            describe_difference(saved->problem, problem)));
  }
  if (saved->parts != parts) ledger_->set_parts(parts);
}

void Job::add_workers(std::size_t workers) {
  const std::scoped_lock lock(mutex_);
  workers_ += workers;
}

std::vector<std::uint64_t> Job::claim() {
  const std::scoped_lock lock(mutex_);
  return agenda_.claim(workers_);
}

void Job::finish(std::uint64_t unit, Wide sum) {
  const std::scoped_lock lock(mutex_);
  agenda_.finish(unit, sum);
  if (recorder_) recorder_->add({unit, sum});
}

void Job::tick(double cost_under_way) {
  const std::scoped_lock lock(mutex_);
  monitor_.report(agenda_.fraction_done(cost_under_way));
}

CountResult Job::close() {
  if (recorder_) recorder_->close();
  const bool complete = agenda_.units_left() == 0;
  return {.count = complete && is_whole_ ? agenda_.count() : 0,
          .complete = complete,
          .algorithm = Algorithm::color_split};
}

CountResult run_job(const Board& board, const JobOptions& options, const Control& control) {
  Monitor monitor(control);
  Job job(board, options, monitor);
  const color_split::Counters counters = make_counters(job.scheme(), options.device, monitor);
  job.add_workers(counters.size());
  run_units(job.scheme(), counters, job, monitor);
  return job.close();
}

}  // namespace nqueens::detail
