#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "support/monitor.hpp"
#include "system.hpp"
#include "tasks/checkpoint/format.hpp"

namespace SQLite {
class Database;
}

namespace nqueens::detail::checkpoint {

enum class Access { read, write };

/// A checkpoint: a Cut, and a sum for each finished unit. Every member throws Error: cause
/// input for a wrong or damaged file, system for a failing disk.
class File {
 public:
  /// For writing, creates a missing file, and refuses one that has another writer.
  File(std::string path, Access access);
  ~File();

  const std::string& path() const { return path_; }

  struct Contents {
    Cut cut;
    std::uint64_t parts;  ///< how many the latest run was one of
  };

  /// Passes on every sum, and only then knows that the file is whole: use nothing until it returns.
  /// Empty if the file is. Throws Stopped if the monitor stops it.
  std::optional<Contents> read(const std::function<void(const UnitSum&)>& take, Monitor& monitor);

  /// Fills an empty file.
  void create(const Contents& contents);
  void set_parts(std::uint64_t parts);
  /// Saves all of the sums or none. Their units must be new to the file.
  /// Returns false, unless it `must_save`, if a reader holds the file.
  bool append(std::span<const UnitSum> sums, bool must_save);

 private:
  template <class Action>
  auto guarded(Action action);
  std::optional<int> read_format();
  Contents read_tables(int format, const std::function<void(const UnitSum&)>& take);

  std::string path_;
  system::File lock_;
  std::unique_ptr<SQLite::Database> database_;
  std::uint64_t digest_ = 0;
};

}  // namespace nqueens::detail::checkpoint
