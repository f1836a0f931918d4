#include "nqueens/grade.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "engines/large/construction.hpp"
#include "model/limits.hpp"
#include "nqueens/count.hpp"
#include "nqueens/variants/text.hpp"
#include "support/process.hpp"
#include "tasks/judge/judgement.hpp"

namespace nqueens {
namespace {

using namespace detail;
using Status = SizeGrade::Status;

std::vector<std::string> with_size(std::vector<std::string> command, int size) {
  for (std::string& word : command) {
    for (std::size_t at = 0; (at = word.find("{}", at)) != word.npos;)
      word.replace(at, 2, std::to_string(size));
  }
  return command;
}

/// Room for every solution as a wide grid under a heading, and for much other text.
std::size_t most_output_for(int size, const GradeOptions& options) {
  constexpr int kLargestListed = 16;
  const double boards = options.one             ? 1
                        : size > kLargestListed ? 0
                                                : nqueens::count(Board(size)).count.get_d();
  return static_cast<std::size_t>(std::min(16e6 + boards * (200 + 8.0 * size * size), 2e9));
}

std::optional<double> growth_to(const SizeGrade& graded, std::span<const SizeGrade> earlier) {
  const auto ran_to_end = [](const SizeGrade& each) { return each.status <= Status::unreadable; };
  const SizeGrade* nearest = nullptr;
  double start = graded.seconds;
  for (const SizeGrade& each : earlier) {
    if (!ran_to_end(each) || each.size >= graded.size) continue;
    start = std::min(start, each.seconds);
    if (nearest == nullptr || each.size > nearest->size) nearest = &each;
  }
  // The quickest run is taken for the time to start, unless it is too long for that.
  constexpr double kLongestStart = 0.5;
  if (start > kLongestStart) start = 0;
  constexpr double kNoise = 0.01;
  if (!ran_to_end(graded) || nearest == nullptr ||
      std::min(graded.seconds, nearest->seconds) < 2 * start + kNoise)
    return std::nullopt;
  return std::pow((graded.seconds - start) / (nearest->seconds - start),
                  1.0 / (graded.size - nearest->size));
}

class Grader {
 public:
  Grader(const GradeOptions& options, Monitor& monitor) : options_(options), monitor_(monitor) {}

  SizeGrade grade(std::span<const std::string> command, int size) {
    const std::size_t most_output = most_output_for(size, options_);
    ProcessResult run = run_process({with_size({command.begin(), command.end()}, size),
                                     fmt::format("{}\n", size), options_.time_limit, most_output},
                                    monitor_);
    const auto graded = [&](Status status, std::string text) {
      if (run.left_behind > 0)
        text.insert(std::min(text.find('\n'), text.size()),
                    " (the processes that it left running were ended)");
      return SizeGrade{size, status, run.seconds, std::move(text)};
    };
    if (run.ending == ProcessResult::Ending::too_slow)
      return graded(Status::too_slow,
                    fmt::format("too slow: it was ended after {} s", options_.time_limit));
    if (run.ending == ProcessResult::Ending::flooded)
      return graded(Status::flooded, fmt::format("flooded: it was ended after {} MB of output",
                                                 most_output / 1'000'000));
    // A program may also say by its exit code that there is no solution.
    const bool may_say_none = run.ending == ProcessResult::Ending::exited && !run.output.empty() &&
                              !large::empty_board_has_solution(size);
    const std::string crash =
        fmt::format("crashed: {}{}", run.failure,
                    run.last_error.empty() ? "" : ", after " + quote(run.last_error));
    if (!run.failure.empty() && !may_say_none) return graded(Status::crashed, crash);
    try {
      std::istringstream output(std::move(run.output));
      const auto [is_right, text] =
          options_.one ? judge_one(output, size) : judge_all(output, size);
      if (is_right || run.failure.empty())
        return graded(is_right ? Status::correct : Status::wrong, text);
    } catch (const Error& error) {
      if (error.cause() == Error::Cause::system) throw;
      if (run.failure.empty())
        return graded(Status::unreadable, std::string("unreadable: ") + error.what());
    }
    return graded(Status::crashed, crash);
  }

  std::vector<std::string> likely_causes() { return diagnosis_.likely_causes(monitor_); }

 private:
  std::pair<bool, std::string> judge_all(std::istream& output, int size) {
    const auto [report, symptoms] = judge::judge_answer(
        output, Board(size), {options_.reading, monitor_.quiet_control(), options_.required});
    if (symptoms) diagnosis_.add(*symptoms);
    return {report.correct, describe(report)};
  }

  std::pair<bool, std::string> judge_one(std::istream& output, int size) const {
    ReadOptions reading = options_.reading;
    reading.whole_solutions = true;
    variants::ProblemReader reader(output, {}, {}, reading);
    bool has_board = false;
    try {
      while (const auto read = reader.next()) {
        if (read->outcome != Outcome::solved) continue;
        has_board = true;
        const Verdict verdict =
            read->problem.shape() == size ? verify(read->problem) : Verdict{Fault::wrong_size};
        if (!verdict.valid())
          return {false, "wrong: " + reason_for(verdict, read->problem,
                                                coordinates_of(read->notation, read->base))};
      }
    } catch (const Error&) {
      if (has_board || large::empty_board_has_solution(size))
        throw;  // any other words may say that there is none
    }
    if (has_board) return {true, "correct: a solution"};
    return {!large::empty_board_has_solution(size),
            large::empty_board_has_solution(size)
                ? "wrong: it shows no solution, though there are some"
                : "correct: there is no solution"};
  }

  const GradeOptions& options_;
  Monitor& monitor_;
  judge::Diagnosis diagnosis_;
};

}  // namespace

std::string_view name(Status status) {
  constexpr std::array<std::string_view, 6> kNames = {"correct", "wrong",    "unreadable",
                                                      "crashed", "too-slow", "flooded"};
  return kNames.at(static_cast<std::size_t>(status));
}

void check_limits(const Extent& problem, const GradeOptions& options) {
  check_is_classic(problem, "grading");
  if (!(options.time_limit > 0)) throw Error("the time limit must be above 0");
  if (options.one && options.required != Required::either)
    throw Error("one solution is no list or total to require");
  options.one ? check_size(problem, 100'000'000, "grading")
              : check_limits(problem, VerifyAllOptions{});
}

GradeReport grade(std::span<const std::string> command, std::span<const int> sizes,
                  const GradeVisitor& visit, const GradeOptions& options) {
  if (command.empty()) throw Error("there is no command to grade");
  for (const int size : sizes) check_limits(Board(size), options);
  Monitor monitor(options.control);
  Grader grader(options, monitor);
  GradeReport report;
  bool is_explicable = true;
  unless_stopped([&] {
    for (const int size : sizes) {
      SizeGrade graded = grader.grade(command, size);
      graded.time_growth = growth_to(graded, report.sizes);
      if (!graded.correct())
        report.smallest_failure = std::min(report.smallest_failure.value_or(size), size);
      // No mutation crashes, or prints what cannot be read.
      is_explicable &= graded.status != Status::crashed && graded.status != Status::unreadable;
      report.likely_causes = is_explicable ? grader.likely_causes() : std::vector<std::string>();
      if (!graded.correct()) graded.likely_causes = report.likely_causes;
      report.sizes.push_back(graded);
      if (visit && !monitor.visit(visit, graded)) throw Stopped();
    }
    return true;
  });
  if (options.control.stopped_by()) monitor.should_stop();
  return monitor.conclude(std::move(report));
}

std::string describe(const SizeGrade& graded) {
  return fmt::format("size {}, {:.3f} s: {}", graded.size, graded.seconds, graded.text);
}

std::string describe(const GradeReport& report) {
  const auto failures = std::ranges::count_if(report.sizes, std::not_fn(&SizeGrade::correct));
  std::string text = report.smallest_failure
                         ? fmt::format("Failed {} of {}; the smallest size that fails is {}.",
                                       failures, report.sizes.size(), *report.smallest_failure)
                         : fmt::format("Passed {0} of {0}.", report.sizes.size());
  const auto last = std::ranges::max_element(
      report.sizes, {}, [](const SizeGrade& each) { return each.time_growth ? each.size : 0; });
  text += last != report.sizes.end() && last->time_growth
              ? fmt::format(" At size {}, the time grows {:.1f} times for each added row.",
                            last->size, last->time_growth.value_or(0))
              : " The runs are too short to show how the time grows.";
  return text + judge::describe_causes(report.likely_causes);
}

}  // namespace nqueens
