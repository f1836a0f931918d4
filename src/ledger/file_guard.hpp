#pragma once

#include <string>

namespace nqueens::detail {

inline constexpr int kLedgerApplicationId = 0x4e51554e;  // "NQUN"
inline constexpr int kLedgerFormat = 1;

enum class Access { read, write };

/// Looks at a file before SQLite may change it, and makes sure that it has one writer.
/// It must outlive the connection: closing any descriptor of a file drops SQLite's locks on it.
class FileGuard {
 public:
  /// For writing, creates a missing file. Throws Error unless the file is empty, or begins like a
  /// ledger of a known format.
  FileGuard(const std::string& path, Access access);
  FileGuard(const FileGuard&) = delete;
  FileGuard& operator=(const FileGuard&) = delete;
  ~FileGuard();

 private:
  void check(const std::string& path, Access access) const;

  int descriptor_;
};

}  // namespace nqueens::detail
