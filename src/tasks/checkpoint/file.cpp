#include "tasks/checkpoint/file.hpp"

#include <SQLiteCpp/Column.h>
#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <chrono>
#include <system_error>
#include <thread>
#include <utility>

#include "nqueens/error.hpp"

namespace nqueens::detail::checkpoint {
namespace {

constexpr int kWaitForOthersMs = 120'000;

constexpr const char* kSchema = R"(
  CREATE TABLE problem (size INTEGER NOT NULL, squares TEXT NOT NULL, scheme INTEGER NOT NULL,
                        units INTEGER NOT NULL, parts INTEGER NOT NULL, digest INTEGER NOT NULL);
  CREATE TABLE finished (unit INTEGER PRIMARY KEY, sum TEXT NOT NULL))";

[[noreturn]] void damaged(const std::string& evidence) {
  throw SQLite::Exception(evidence, SQLITE_CORRUPT);
}

[[noreturn]] void refuse_stranger(const std::string& path) {
  throw Error(quote(path) +
              " is not an nqueens checkpoint, or its start is damaged; name another file");
}

system::File open_for(Access access, const std::string& path) try {
  using Mode = system::File::Mode;
  system::File file(path, access == Access::write ? Mode::update : Mode::read);
  if (!file.is_regular()) refuse_stranger(path);
  if (access == Access::write && !file.try_lock())
    throw Error(quote(path) + " is in use by another process; give each one a file of its own");
  return file;
} catch (const std::system_error& error) {
  using enum std::errc;
  const std::error_code code = error.code();
  const bool wrong_name =
      code == no_such_file_or_directory || code == is_a_directory || code == not_a_directory;
  throw Error(fmt::format("cannot open {}: {}", quote(path), code.message()),
              wrong_name ? Error::Cause::input : Error::Cause::system);
}

/// While this lives, a stop cuts SQLite's work and waits short. Writes go without, since finished
/// work must be saved after a stop too.
class Interruptible {
 public:
  Interruptible(SQLite::Database& database, Monitor& monitor) : handle_(database.getHandle()) {
    constexpr int kInstructionsPerCheck = 10'000;
    sqlite3_progress_handler(handle_, kInstructionsPerCheck, should_stop, &monitor);
    sqlite3_busy_handler(handle_, wait_a_little, &monitor);
  }
  Interruptible(const Interruptible&) = delete;
  Interruptible& operator=(const Interruptible&) = delete;
  ~Interruptible() {
    sqlite3_progress_handler(handle_, 0, nullptr, nullptr);
    sqlite3_busy_timeout(handle_, kWaitForOthersMs);
  }

 private:
  static int should_stop(void* monitor) { return static_cast<Monitor*>(monitor)->should_stop(); }

  /// Returns whether to try again.
  static int wait_a_little(void* monitor, int waits) {
    constexpr int kPauseMs = 10;
    std::this_thread::sleep_for(std::chrono::milliseconds(kPauseMs));
    return should_stop(monitor) == 0 && waits < kWaitForOthersMs / kPauseMs;
  }

  sqlite3* handle_;
};

}  // namespace

template <class Action>
auto File::guarded(Action action) {
  try {
    return action();
  } catch (const SQLite::Exception& error) {
    const int code = error.getErrorCode();
    if (code == SQLITE_NOTADB) refuse_stranger(path_);
    // SQLITE_ERROR is a missing table or column, and -1 a missing row.
    if (code == SQLITE_CORRUPT || code == SQLITE_ERROR || code == -1) {
      throw Error(fmt::format(
          "the checkpoint {} is damaged ({}); restore a copy, or remove it and count again",
          quote(path_), error.what()));
    }
    throw Error(fmt::format("cannot use the checkpoint {}: {}; what it had saved is safe",
                            quote(path_), error.what()),
                Error::Cause::system);
  }
}

File::File(std::string path, Access access)
    : path_(std::move(path)), lock_(open_for(access, path_)) {
  // SQLite gives names like ":memory:" and "file:x" meanings of their own.
  const std::string name =
      path_.starts_with(':') || path_.starts_with("file:") ? "./" + path_ : path_;
  guarded([&] {
    // A reader too may have to roll back the write that a killed process left half done. SQLite
    // opens a write-protected file for reading alone.
    database_ = std::make_unique<SQLite::Database>(name, SQLite::OPEN_READWRITE, kWaitForOthersMs,
                                                   system::sqlite_file_system());
  });
}

File::~File() = default;

std::optional<File::Contents> File::read(const std::function<void(const UnitSum&)>& take,
                                         Monitor& monitor) {
  return guarded([&]() -> std::optional<Contents> {
    const SQLite::Transaction snapshot(*database_);
    const Interruptible interruptible(*database_, monitor);
    try {
      const auto format = read_format();
      return format ? std::optional(read_tables(*format, take)) : std::nullopt;
    } catch (const SQLite::Exception&) {
      if (monitor.stopped()) throw Stopped();
      throw;
    }
  });
}

/// Empty for an empty file. SQLite is asked, and not the file's first bytes, because it first rolls
/// back any write that a power cut tore.
std::optional<int> File::read_format() {
  if (database_->execAndGet("PRAGMA page_count").getInt64() == 0 && lock_.is_empty()) return {};
  if (database_->execAndGet("PRAGMA application_id").getInt() != kApplicationId) {
    refuse_stranger(path_);
  }
  const int format = database_->execAndGet("PRAGMA user_version").getInt();
  if (format <= kLatestFormat) return format;
  throw Error(fmt::format(
      "{} is a checkpoint of format {}, and this nqueens reads up to {}; use a later release",
      quote(path_), format, kLatestFormat));
}

File::Contents File::read_tables(int format, const std::function<void(const UnitSum&)>& take) {
  if (database_->execAndGet("PRAGMA quick_check(1)").getString() != "ok") {
    damaged("its pages do not fit together");
  }
  SQLite::Statement header(*database_,
                           "SELECT size, squares, scheme, units, parts, digest FROM problem");
  if (!header.executeStep()) damaged("it names no problem");
  auto board =
      read_squares(header.getColumn(1).getString(), header.getColumn(0).getInt64(), format);
  if (!board) damaged(fmt::format("its board is not as format {} writes it", format));
  Contents contents{
      {std::move(*board), header.getColumn(2).getInt64(),
       static_cast<std::uint64_t>(header.getColumn(3).getInt64())},
      static_cast<std::uint64_t>(std::max<std::int64_t>(header.getColumn(4).getInt64(), 1))};

  digest_ = hash(contents.cut);
  SQLite::Statement rows(*database_, "SELECT unit, sum FROM finished");
  while (rows.executeStep()) {
    const auto sum = read_sum(rows.getColumn(1).getText());
    if (!sum) damaged("a sum is not a number");
    const UnitSum row{static_cast<std::uint64_t>(rows.getColumn(0).getInt64()), *sum};
    if (row.unit >= contents.cut.units) damaged("a unit is out of range");
    digest_ += hash(row);
    take(row);
  }
  if (static_cast<std::int64_t>(digest_) != header.getColumn(5).getInt64()) {
    damaged("its sums do not match its digest");
  }
  return contents;
}

void File::create(const Contents& contents) {
  guarded([&] {
    SQLite::Transaction transaction(*database_);
    database_->exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}",
                                kApplicationId, format_for(contents.cut.board), kSchema));
    digest_ = hash(contents.cut);
    SQLite::Statement insert(*database_, "INSERT INTO problem VALUES (?, ?, ?, ?, ?, ?)");
    insert.bind(1, contents.cut.board.size());
    insert.bind(2, write_squares(contents.cut.board));
    insert.bind(3, contents.cut.scheme);
    insert.bind(4, static_cast<std::int64_t>(contents.cut.units));
    insert.bind(5, static_cast<std::int64_t>(contents.parts));
    insert.bind(6, static_cast<std::int64_t>(digest_));
    insert.exec();
    transaction.commit();
  });
}

void File::set_parts(std::uint64_t parts) {
  guarded([&] { database_->exec(fmt::format("UPDATE problem SET parts = {}", parts)); });
}

bool File::append(std::span<const UnitSum> sums, bool must_save) {
  return guarded([&] {
    // New readers are kept out meanwhile, so a save that can be put off waits only briefly.
    constexpr int kBriefWaitMs = 200;
    database_->setBusyTimeout(must_save ? kWaitForOthersMs : kBriefWaitMs);
    std::optional<SQLite::Transaction> transaction;
    try {
      transaction.emplace(*database_, SQLite::TransactionBehavior::EXCLUSIVE);
    } catch (const SQLite::Exception& error) {
      if (must_save || error.getErrorCode() != SQLITE_BUSY) throw;
      return false;
    }
    SQLite::Statement insert(*database_, "INSERT INTO finished VALUES (?, ?)");
    std::uint64_t digest = digest_;
    for (const UnitSum& row : sums) {
      insert.bind(1, static_cast<std::int64_t>(row.unit));
      insert.bind(2, fmt::format("{}", row.sum));
      insert.exec();
      insert.reset();
      digest += hash(row);
    }
    SQLite::Statement update(*database_, "UPDATE problem SET digest = ?");
    update.bind(1, static_cast<std::int64_t>(digest));
    update.exec();
    transaction->commit();
    digest_ = digest;
    return true;
  });
}

}  // namespace nqueens::detail::checkpoint
