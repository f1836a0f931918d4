#include "ledger/ledger.hpp"

#include <SQLiteCpp/Column.h>
#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <utility>

#include "board/small_board.hpp"
#include "nqueens/error.hpp"
#include "support/quote.hpp"
#include "support/random.hpp"

namespace nqueens::detail {
namespace {

constexpr int kWaitForReadersMs = 120'000;

constexpr const char* kSchema = R"(
  CREATE TABLE problem (size INTEGER NOT NULL, squares TEXT NOT NULL, scheme INTEGER NOT NULL,
                        units INTEGER NOT NULL, parts INTEGER NOT NULL, digest INTEGER NOT NULL);
  CREATE TABLE finished (unit INTEGER PRIMARY KEY, sum TEXT NOT NULL))";

// SQLite checks its own structure but not the values in it. The digest is the sum of a hash of the
// problem and a hash of each row, so a changed, lost or added row shows.
std::uint64_t hash(std::span<const std::uint64_t> words) {
  std::uint64_t state = 0;
  for (const std::uint64_t word : words) state = Random::mix(state + word + 1);
  return state;
}

std::uint64_t hash(const Problem& problem) {
  std::vector<std::uint64_t> words(problem.free_columns.begin(), problem.free_columns.end());
  words.push_back(problem.scheme);
  words.push_back(problem.units);
  return hash(words);
}

std::uint64_t hash(const UnitSum& row) {
  return hash(std::array{row.unit, static_cast<std::uint64_t>(row.sum),
                         static_cast<std::uint64_t>(row.sum >> 64)});
}

std::string draw_squares(const Problem& problem) {
  std::string squares;
  for (const std::uint32_t free : problem.free_columns) {
    for (std::size_t column = 0; column < problem.free_columns.size(); ++column) {
      squares += (free >> column & 1) != 0 ? '.' : '#';
    }
    squares += '\n';
  }
  return squares;
}

[[noreturn]] void damaged(const char* evidence) {
  throw SQLite::Exception(evidence, SQLITE_CORRUPT);
}

std::vector<std::uint32_t> parse_squares(std::int64_t size, const std::string& squares) {
  if (size < 0 || size > SmallBoard::max_size || std::ssize(squares) != size * (size + 1)) {
    damaged("its board has the wrong size");
  }
  std::vector<std::uint32_t> free_columns(size);
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      if (squares[row * (size + 1) + column] == '.') free_columns[row] |= 1U << column;
    }
  }
  return free_columns;
}

Wide parse_sum(std::string_view digits) {
  Wide sum = 0;
  for (const char digit : digits) {
    if (digit < '0' || digit > '9') damaged("a sum is not a number");
    sum = 10 * sum + (digit - '0');
  }
  return sum;
}

}  // namespace

template <class Action>
auto Ledger::guarded(Action action) {
  try {
    return action();
  } catch (const SQLite::Exception& error) {
    const int code = error.getErrorCode();
    // SQLITE_ERROR is a missing table or column, and -1 a missing row.
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR || code == -1) {
      throw Error(fmt::format(
          "the checkpoint {} is damaged ({}); restore a copy, or remove it and count again",
          quote(path_), error.what()));
    }
    throw Error(fmt::format("cannot use the checkpoint {}: {}; what it had saved is safe",
                            quote(path_), error.what()),
                Error::Cause::system);
  }
}

Ledger::Ledger(std::string path, Access access) : path_(std::move(path)), guard_(path_, access) {
  // SQLite gives names like ":memory:" and "file:x" meanings of their own.
  const std::string name = path_.starts_with('/') ? path_ : "./" + path_;
  guarded([&] {
    // A reader too may have to roll back the write that a killed process left half done. SQLite
    // opens a write-protected file for reading alone.
    database_ = std::make_unique<SQLite::Database>(name, SQLite::OPEN_READWRITE, kWaitForReadersMs);
  });
}

Ledger::~Ledger() = default;

std::optional<Ledger::Contents> Ledger::read(const std::function<void(const UnitSum&)>& take) {
  return guarded([&]() -> std::optional<Contents> {
    const SQLite::Transaction snapshot(*database_);
    if (database_->execAndGet("PRAGMA page_count").getInt64() == 0) return std::nullopt;
    if (database_->execAndGet("PRAGMA quick_check(1)").getString() != "ok")
      damaged("its pages do not fit together");

    SQLite::Statement header(*database_,
                             "SELECT size, squares, scheme, units, parts, digest FROM problem");
    if (!header.executeStep()) damaged("it names no problem");
    const Contents contents{
        {parse_squares(header.getColumn(0).getInt64(), header.getColumn(1).getString()),
         header.getColumn(2).getInt64(),
         static_cast<std::uint64_t>(header.getColumn(3).getInt64())},
        static_cast<std::uint64_t>(std::max<std::int64_t>(header.getColumn(4).getInt64(), 1))};

    digest_ = hash(contents.problem);
    SQLite::Statement rows(*database_, "SELECT unit, sum FROM finished");
    while (rows.executeStep()) {
      const UnitSum row{static_cast<std::uint64_t>(rows.getColumn(0).getInt64()),
                        parse_sum(rows.getColumn(1).getText())};
      if (row.unit >= contents.problem.units) damaged("a unit is out of range");
      digest_ += hash(row);
      take(row);
    }
    if (static_cast<std::int64_t>(digest_) != header.getColumn(5).getInt64())
      damaged("its sums do not match its digest");
    return contents;
  });
}

void Ledger::create(const Contents& contents) {
  guarded([&] {
    SQLite::Transaction transaction(*database_);
    database_->exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}",
                                kLedgerApplicationId, kLedgerFormat, kSchema));
    digest_ = hash(contents.problem);
    SQLite::Statement insert(*database_, "INSERT INTO problem VALUES (?, ?, ?, ?, ?, ?)");
    insert.bind(1, static_cast<std::int64_t>(contents.problem.free_columns.size()));
    insert.bind(2, draw_squares(contents.problem));
    insert.bind(3, contents.problem.scheme);
    insert.bind(4, static_cast<std::int64_t>(contents.problem.units));
    insert.bind(5, static_cast<std::int64_t>(contents.parts));
    insert.bind(6, static_cast<std::int64_t>(digest_));
    insert.exec();
    transaction.commit();
  });
}

void Ledger::set_parts(std::uint64_t parts) {
  guarded([&] { database_->exec(fmt::format("UPDATE problem SET parts = {}", parts)); });
}

void Ledger::append(std::span<const UnitSum> sums) {
  guarded([&] {
    SQLite::Transaction transaction(*database_);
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
    transaction.commit();
    digest_ = digest;
  });
}

}  // namespace nqueens::detail
