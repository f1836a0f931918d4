#pragma once

#include "common/command.hpp"
#include "common/json.hpp"
#include "nqueens/variants/text.hpp"

namespace nqueens::cli {

/// Prints problems themselves, unsolved, one after another. Under --json each is an object whose
/// "text" is in the chosen format.
class ProblemPrinter {
 public:
  /// The options that it reads, beside --base.
  static OptionGroup option_group();

  explicit ProblemPrinter(const Arguments& arguments);

  const WriteOptions& options() const { return options_; }

  /// Throws Error if the format cannot show it. The fields are for --json.
  void print(const variants::Problem& problem, JsonFields fields = {});
  /// Throws Error if the format cannot hold this many.
  void expect(std::uint64_t problems) const;
  /// Prints the book, which waits for the last problem.
  ExitCode finish();

 private:
  const Arguments& arguments_;
  bool is_book_;
  std::vector<variants::Problem> book_;
  WriteOptions options_;
  bool json_;
  bool states_sizes_ = false;
  bool is_first_ = true;
};

}  // namespace nqueens::cli
