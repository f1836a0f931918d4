#include "cli/cases.hpp"

#include "cli/options.hpp"

namespace nqueens::cli {

std::vector<Option> case_options() { return {kUntilZero, kBase}; }

ExitCode for_each_board(const Arguments& arguments, const SizeCheck& check,
                        const std::function<ExitCode(const Board&)>& answer) {
  return for_each_size(arguments, check, [&](std::uint64_t size) {
    return answer(Board(static_cast<std::int64_t>(size)));
  });
}

}  // namespace nqueens::cli
