#pragma once

#include <functional>

#include "common/board_file.hpp"
#include "common/sizes.hpp"
#include "nqueens/board.hpp"

// The cases that the user names, by board_options() or as sizes. Each call flushes each answer, and
// returns the highest exit code.
namespace nqueens::cli {

/// Throws Error for a case that the command cannot take. It applies to SIZES, and not to the boards
/// of --board. A classic case comes as its size, which may be larger than a Problem can be.
struct CaseCheck {
  template <class Check>
  CaseCheck(const Check& check) : size(check), problem(check) {}
  CaseCheck(SizeCheck size, std::function<void(const variants::Problem&)> problem)
      : size(std::move(size)), problem(std::move(problem)) {}

  SizeCheck size;
  std::function<void(const variants::Problem&)> problem;
};

/// For a command with rule_options(). With `answer_size`, the classic cases among SIZES go to that.
ExitCode for_each_problem(const Arguments& arguments, const CaseCheck& check,
                          const std::function<ExitCode(const variants::ReadProblem&)>& answer,
                          const std::function<ExitCode(std::uint64_t)>& answer_size = {});

/// For a command of the classic problem alone, which refuses a rectangle.
ExitCode for_each_board(const Arguments& arguments, const SizeCheck& check,
                        const std::function<ExitCode(const Board&)>& answer);

/// The same as a problem that is known to be classic, with the notation that it was written in.
ExitCode for_each_classic_problem(
    const Arguments& arguments, const SizeCheck& check,
    const std::function<ExitCode(const variants::ReadProblem&)>& answer);

}  // namespace nqueens::cli
