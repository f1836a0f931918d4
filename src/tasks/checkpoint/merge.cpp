#include "nqueens/checkpoint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "engines/units/agenda.hpp"
#include "nqueens/error.hpp"
#include "support/random.hpp"
#include "tasks/checkpoint/file.hpp"

namespace nqueens {
namespace {

using namespace detail;
using namespace detail::checkpoint;

struct Record {
  Wide sum;
  std::uint64_t unit;
  const std::string* path;
};

bool by_unit(const Record& a, const Record& b) { return a.unit < b.unit; }

/// The sums of some files: one record a unit, in order.
struct Collection {
  File::Contents contents;
  std::vector<Record> records;
};

void drop_repeats(std::vector<Record>& records, Monitor& monitor) {
  std::uint64_t comparisons = 0;
  std::stable_sort(records.begin(), records.end(), [&](const Record& a, const Record& b) {
    if (++comparisons % 65536 == 0) monitor.throw_if_stopped();
    return by_unit(a, b);
  });
  const auto repeats = [](const Record& a, const Record& b) {
    if (a.unit == b.unit && a.sum != b.sum) {
      throw Error(
          fmt::format("{} and {} disagree on unit {} ({} and {}), so one must be counted again",
                      quote(*a.path), quote(*b.path), a.unit, a.sum, b.sum),
          {Remedy::recheck});
    }
    return a.unit == b.unit;
  };
  records.erase(std::unique(records.begin(), records.end(), repeats), records.end());
}

/// By scheme.
std::map<std::int64_t, Collection> collect(const std::vector<std::string>& paths,
                                           Monitor& monitor) {
  std::map<std::int64_t, Collection> collections;
  const std::string* first_path = nullptr;
  for (const std::string& path : paths) {
    std::vector<Record> records;
    const auto keep = [&](const UnitSum& row) { records.push_back({row.sum, row.unit, &path}); };
    const auto contents = File(path, Access::read).read(keep, monitor);
    // A job that is killed as it starts leaves an empty file, whose units are merely missing.
    if (!contents) continue;
    if (first_path == nullptr) first_path = &path;
    const Cut& cut = contents->cut;
    const bool is_same_board =
        collections.empty() || collections.begin()->second.contents.cut.board == cut.board;
    Collection& all = collections.try_emplace(cut.scheme, Collection{*contents, {}}).first->second;
    if (!is_same_board || all.contents.cut != cut) {
      throw Error(fmt::format(
          "{} and {} are checkpoints of different problems; merge each problem's files apart",
          quote(*first_path), quote(path)));
    }
    all.contents.parts = std::max(all.contents.parts, contents->parts);
    if (all.records.empty()) std::swap(all.records, records);
    all.records.insert(all.records.end(), records.begin(), records.end());
    if (all.records.size() > 2 * cut.units) drop_repeats(all.records, monitor);
  }
  if (collections.empty()) {
    throw Error(quote(paths.front()) + " is empty; name a checkpoint that a count wrote");
  }
  for (auto& [scheme, all] : collections) drop_repeats(all.records, monitor);
  return collections;
}

/// Hands out a random sample of the records, and compares what comes back.
class Recheck final : public units::Source {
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
    confirmed_.insert(unit);
  }

  void tick(double /*cost_under_way*/) override {
    monitor_.report(static_cast<double>(confirmed_.size()) / static_cast<double>(sample_size_));
  }

  std::vector<std::uint64_t> confirmed() const { return {confirmed_.begin(), confirmed_.end()}; }

 private:
  const std::vector<Record>& records_;
  Monitor& monitor_;
  std::vector<std::uint64_t> waiting_;
  std::uint64_t sample_size_ = 0;
  std::set<std::uint64_t> confirmed_;
};

std::vector<std::uint64_t> unfinished_parts(const units::Agenda& agenda, std::uint64_t parts) {
  std::vector<std::uint64_t> unfinished;
  for (std::uint64_t part = 0; part < std::min(parts, agenda.size()); ++part) {
    std::uint64_t unit = part;
    while (unit < agenda.size() && agenda.is_finished(unit)) unit += parts;
    if (unit < agenda.size()) unfinished.push_back(part);
  }
  return unfinished;
}

/// Sets `count` if the collection is complete.
SchemeSums add_up(const Collection& collection, const MergeOptions& options,
                  std::optional<Integer>& count, Monitor& monitor) {
  const auto& [contents, records] = collection;
  const auto work = rebuild_work(contents.cut, monitor);
  if (!work) {
    throw Error(fmt::format("the checkpoints use scheme {} of work units; use a later release",
                            contents.cut.scheme));
  }
  units::Agenda agenda(*work);
  for (const Record& record : records) {
    monitor.throw_if_stopped();
    agenda.finish(record.unit, record.sum);
  }

  Recheck recheck(records, options, monitor);
  units::Workers checkers(options.recheck > 0 ? monitor.threads() : 1);
  for (auto& checker : checkers) checker = work->make_checker();
  units::run(checkers, recheck, monitor);

  if (agenda.units_left() == 0) count = agenda.count();
  return {.scheme = work->scheme(),
          .algorithm = work->algorithm(),
          .units = agenda.size(),
          .missing_units = agenda.units_left(),
          .missing_fraction = 1 - agenda.fraction_done(),
          .subtotal = to_integer(agenda.sum()),
          .sum_per_solution = work->sum_per_solution(),
          .rechecked_units = recheck.confirmed(),
          .parts = contents.parts,
          .unfinished_parts = unfinished_parts(agenda, contents.parts)};
}

MergeResult merge(const std::vector<std::string>& paths, const MergeOptions& options,
                  Monitor& monitor) {
  MergeResult result;
  std::optional<Integer> agreed;
  std::int64_t agreed_by = 0;
  for (const auto& [scheme, collection] : collect(paths, monitor)) {
    std::optional<Integer> count;
    result.size = collection.contents.cut.board.size();
    result.schemes.push_back(add_up(collection, options, count, monitor));
    if (!count) continue;
    if (agreed && *agreed != *count) {
      throw Error(
          fmt::format(
              "schemes {} and {} disagree on the count ({} and {}), so a file of one is wrong",
              agreed_by, scheme, agreed->get_str(), count->get_str()),
          {Remedy::recheck});
    }
    agreed = count;
    agreed_by = scheme;
  }
  std::stable_sort(result.schemes.begin(), result.schemes.end(),
                   [](const SchemeSums& a, const SchemeSums& b) {
                     return std::pair(a.missing_units > 0, a.missing_fraction) <
                            std::pair(b.missing_units > 0, b.missing_fraction);
                   });
  const bool complete = agreed && !monitor.stopped();
  result.count = {.count = complete ? *agreed : 0,
                  .complete = complete,
                  .algorithm = result.schemes.front().algorithm,
                  .scheme = result.schemes.front().scheme};
  return result;
}

}  // namespace

MergeResult merge_checkpoints(const std::vector<std::string>& paths, const MergeOptions& options) {
  if (paths.empty()) throw Error("there is no checkpoint to merge");
  Monitor monitor(options.control);
  MergeResult result =
      unless_stopped([&] { return merge(paths, options, monitor); }).value_or(MergeResult{});
  result.count = monitor.conclude(result.count, result.count.complete);
  return result;
}

}  // namespace nqueens
