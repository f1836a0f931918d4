#include "api/cluster/merge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "api/cluster/job.hpp"
#include "color_split/counters.hpp"
#include "nqueens/error.hpp"
#include "support/quote.hpp"
#include "support/random.hpp"

namespace nqueens::detail {
namespace {

using color_split::Scheme;

struct Record {
  Wide sum;
  std::uint64_t unit;
  const std::string* path;
};

bool by_unit(const Record& a, const Record& b) { return a.unit < b.unit; }

/// The sums of some files: one record a unit, in order.
struct Collection {
  Ledger::Contents contents;
  std::vector<Record> records;
};

void drop_repeats(std::vector<Record>& records) {
  std::stable_sort(records.begin(), records.end(), by_unit);
  const auto repeats = [](const Record& a, const Record& b) {
    if (a.unit == b.unit && a.sum != b.sum) {
      throw Error(
          fmt::format("{} and {} disagree on unit {} ({} and {}); run each alone with --recheck, "
                      "and count the wrong one again",
                      quote(*a.path), quote(*b.path), a.unit, a.sum, b.sum));
    }
    return a.unit == b.unit;
  };
  records.erase(std::unique(records.begin(), records.end(), repeats), records.end());
}

Collection collect(const std::vector<std::string>& paths) {
  std::optional<Ledger::Contents> common;
  const std::string* first_path = nullptr;
  std::vector<Record> records;
  for (const std::string& path : paths) {
    const auto contents = Ledger(path, Access::read).read([&](const UnitSum& row) {
      records.push_back({row.sum, row.unit, &path});
    });
    // A job that is killed as it starts leaves an empty file, whose units are merely missing.
    if (!contents) continue;
    if (!common) {
      common = contents;
      first_path = &path;
    }
    if (contents->problem != common->problem) {
      throw Error(fmt::format(
          "{} and {} are checkpoints of different problems; merge each problem's files apart",
          quote(*first_path), quote(path)));
    }
    common->parts = std::max(common->parts, contents->parts);
    if (records.size() > 2 * common->problem.units) drop_repeats(records);
  }
  if (!common)
    throw Error(quote(paths.at(0)) + " is empty; name a file that count --checkpoint wrote");
  drop_repeats(records);
  return {*common, std::move(records)};
}

Scheme scheme_of(const Problem& problem) {
  SmallBoard board{Board(std::ssize(problem.free_columns))};
  for (int row = 0; row < board.size(); ++row) board.restrict_row(row, problem.free_columns[row]);
  Scheme scheme(board);
  if (problem_of(scheme) != problem) {
    throw Error(fmt::format("the checkpoints use scheme {} of work units; use a later release",
                            problem.scheme));
  }
  return scheme;
}

/// Hands out a random sample of the records, and compares what comes back.
class Recheck final : public color_split::UnitSource {
 public:
  Recheck(const std::vector<Record>& records, const MergeOptions& options, Monitor& monitor)
      : records_(records), monitor_(monitor) {
    Random random(options.seed);
    for (std::size_t i = 0; i < records.size(); ++i) {
      const bool chosen = random.below(records.size() - i) < options.recheck - waiting_.size();
      if (chosen) waiting_.push_back(records[i].unit);
    }
    sample_size_ = waiting_.size();
  }

  std::vector<std::uint64_t> claim() override {
    if (waiting_.empty()) return {};
    const std::uint64_t unit = waiting_.back();
    waiting_.pop_back();
    return {unit};
  }

  void finish(std::uint64_t unit, Wide sum) override {
    const Record& saved =
        *std::lower_bound(records_.begin(), records_.end(), Record{0, unit, nullptr}, by_unit);
    if (sum != saved.sum) {
      throw Error(
          fmt::format("{} is wrong: unit {} is {} there, and {} when computed again; count that "
                      "file's work again",
                      quote(*saved.path), unit, saved.sum, sum));
    }
    ++confirmed_;
  }

  void tick(double /*cost_under_way*/) override {
    monitor_.report(static_cast<double>(confirmed_) / static_cast<double>(sample_size_));
  }

  std::uint64_t confirmed() const { return confirmed_; }

 private:
  const std::vector<Record>& records_;
  Monitor& monitor_;
  std::vector<std::uint64_t> waiting_;
  std::uint64_t sample_size_ = 0;
  std::uint64_t confirmed_ = 0;
};

std::vector<std::uint64_t> unfinished_parts(const color_split::Agenda& agenda,
                                            std::uint64_t parts) {
  std::vector<std::uint64_t> unfinished;
  for (std::uint64_t part = 0; part < std::min(parts, agenda.size()); ++part) {
    std::uint64_t unit = part;
    while (unit < agenda.size() && agenda.is_finished(unit)) unit += parts;
    if (unit < agenda.size()) unfinished.push_back(part + 1);
  }
  return unfinished;
}

}  // namespace

MergeResult merge(const std::vector<std::string>& paths, const MergeOptions& options) {
  Monitor monitor(options.control);
  const auto [contents, records] = collect(paths);
  const Scheme scheme = scheme_of(contents.problem);
  color_split::Agenda agenda(scheme);
  for (const Record& record : records) agenda.finish(record.unit, record.sum);

  Recheck recheck(records, options, monitor);
  color_split::Counters counters(options.recheck > 0 ? monitor.threads() : 1);
  for (auto& counter : counters) counter = make_scalar_counter(scheme);
  run_units(scheme, counters, recheck, monitor);

  const bool complete = agenda.units_left() == 0 && !monitor.stopped();
  return {.size = scheme.board().size(),
          .count = {.count = complete ? agenda.count() : 0,
                    .complete = complete,
                    .algorithm = Algorithm::color_split},
          .units = agenda.size(),
          .missing_units = agenda.units_left(),
          .missing_fraction = 1 - agenda.fraction_done(),
          .rechecked_units = recheck.confirmed(),
          .parts = contents.parts,
          .unfinished_parts = unfinished_parts(agenda, contents.parts)};
}

}  // namespace nqueens::detail
