#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ledger/file_guard.hpp"
#include "support/wide.hpp"

namespace SQLite {
class Database;
}

namespace nqueens::detail {

/// What a ledger's sums are sums of.
struct Problem {
  std::vector<std::uint32_t> free_columns;  ///< by row, so its length is the board's size
  std::int64_t scheme = 0;
  std::uint64_t units = 0;

  friend bool operator==(const Problem&, const Problem&) = default;
};

struct UnitSum {
  std::uint64_t unit;
  Wide sum;
};

/// A checkpoint file: a problem, and a sum for each finished unit. docs/clusters.md has the format.
/// Every member throws Error: cause input for a wrong or damaged file, system for a failing disk.
class Ledger {
 public:
  Ledger(std::string path, Access access);
  ~Ledger();

  const std::string& path() const { return path_; }

  struct Contents {
    Problem problem;
    std::uint64_t parts;  ///< the K of the latest --part I/K, or 1
  };

  /// Passes on every sum, and only then knows that the file is whole: use nothing until it returns.
  /// Empty if the file is.
  std::optional<Contents> read(const std::function<void(const UnitSum&)>& take);

  /// Fills an empty file.
  void create(const Contents& contents);
  void set_parts(std::uint64_t parts);

  /// Saves all of the sums or none. Their units must be new to the file.
  void append(std::span<const UnitSum> sums);

 private:
  template <class Action>
  auto guarded(Action action);

  std::string path_;
  FileGuard guard_;
  std::unique_ptr<SQLite::Database> database_;
  std::uint64_t digest_ = 0;
};

}  // namespace nqueens::detail
