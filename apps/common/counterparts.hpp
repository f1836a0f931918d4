#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/exit_code.hpp"
#include "nqueens/variants/text.hpp"

namespace nqueens::cli {

/// Problems to go with the boards of another file: one for all of them, or one for each.
class Counterparts {
 public:
  /// A message calls them "boards of --board", say, and the others "solutions".
  Counterparts(std::string name, std::string others)
      : name_(std::move(name)), others_(std::move(others)) {}

  ExitCode add(variants::ReadProblem& read);

  /// That of the one problem, if there is just one.
  std::optional<variants::Shape> shape() const;
  int most_stars() const { return most_stars_; }
  /// These two throw Error if the numbers do not match.
  const variants::Problem& next();
  void check_all_used() const;

 private:
  [[noreturn]] void refuse(std::string_view comparison) const;

  std::string name_;
  std::string others_;
  std::vector<variants::Problem> problems_;
  std::size_t used_ = 0;
  int most_stars_ = 1;
};

}  // namespace nqueens::cli
