#include "common/job_options.hpp"

#include <climits>

#include "common/case_report.hpp"
#include "common/interrupt.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

constexpr std::string_view kPartMark = "{part}";

}  // namespace

JobOptions chosen_job(const Arguments& arguments) {
  JobOptions job{.checkpoint = arguments.text(kCheckpoint),
                 .part = arguments.part(kPart),
                 .device = arguments.text(kDevice) == "cuda" ? Device::cuda : Device::cpu,
                 .scheme = arguments.whole_number(kScheme, 0, INT_MAX)};
  if (!job.checkpoint) {
    if (job.part) throw Error("--part needs --checkpoint FILE, to keep its sums for merge");
    return job;
  }

  const std::vector<std::string>& sizes = arguments.operands;
  if (sizes.size() > 1 || (sizes.size() == 1 && sizes[0].find("..") != std::string::npos)) {
    throw Error("a checkpoint holds one count; give one size");
  }
  std::string& path = *job.checkpoint;
  for (std::size_t mark = 0; (mark = path.find(kPartMark)) != std::string::npos;) {
    if (!job.part) throw Error("the checkpoint's name has {part}; add --part I/K");
    path.replace(mark, kPartMark.size(), std::to_string(job.part->index + 1));
  }
  set_interrupt_grace(kTimeToSave);
  return job;
}

ExitCode print_job(const Arguments& arguments, const variants::Problem& problem,
                   const CountResult& result, double seconds, const std::string& label) {
  if (arguments.has(kPart) && result.complete) return ExitCode::done;
  return print_count(arguments, problem, result, seconds, label);
}

}  // namespace nqueens::cli
