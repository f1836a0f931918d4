#include "common/counterparts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace nqueens::cli {

ExitCode Counterparts::add(variants::ReadProblem& read) {
  check_boards_held(problems_.size() + 1);
  most_stars_ = std::max(most_stars_, read.problem.rules().stars);
  problems_.push_back(std::move(read.problem));
  return ExitCode::done;
}

std::optional<variants::Shape> Counterparts::shape() const {
  return problems_.size() == 1 ? std::optional(problems_.front().shape()) : std::nullopt;
}

const variants::Problem& Counterparts::next() {
  if (problems_.size() != 1 && used_ == problems_.size()) refuse("more");
  return problems_[std::min(used_++, problems_.size() - 1)];
}

void Counterparts::check_all_used() const {
  if (used_ < problems_.size()) refuse("fewer");
}

void Counterparts::refuse(std::string_view comparison) const {
  throw Error(fmt::format("there are {} {} than the {} {}; give one for all, or one each",
                          comparison, others_, problems_.size(), name_));
}

}  // namespace nqueens::cli
