#include "cli/job_options.hpp"

#include <fmt/core.h>

#include "cli/count_report.hpp"
#include "cli/interrupt.hpp"
#include "cli/whole_number.hpp"
#include "nqueens/error.hpp"
#include "support/quote.hpp"

namespace nqueens::cli {
namespace {

constexpr std::string_view kPartMark = "{part}";

detail::Part parse_part(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto index = parse_whole_number(text.substr(0, slash));
  const auto count = slash == text.npos ? std::nullopt : parse_whole_number(text.substr(slash + 1));
  if (!index || !count || *index < 1 || *index > *count || *count > detail::Part::max_count) {
    throw Error(
        fmt::format("--part takes I/K, such as 2/16, with I from 1 to K and K up to {}; not {}",
                    detail::Part::max_count, detail::quote(text)));
  }
  return {*index, *count};
}

}  // namespace

detail::JobOptions chosen_job(const Arguments& arguments) {
  detail::JobOptions job{.checkpoint = arguments.text(kCheckpoint),
                         .device = arguments.text(kDevice) == "cuda" ? Device::cuda : Device::cpu};
  if (const auto part = arguments.text(kPart)) job.part = parse_part(*part);
  if (!job.checkpoint) {
    if (arguments.has(kPart))
      throw Error("--part needs --checkpoint FILE, to keep its sums for merge");
    return job;
  }

  const std::vector<std::string>& sizes = arguments.operands;
  if (sizes.size() > 1 || (sizes.size() == 1 && sizes[0].find("..") != std::string::npos)) {
    throw Error("a checkpoint holds one count; give one size");
  }
  std::string& path = *job.checkpoint;
  for (std::size_t mark = 0; (mark = path.find(kPartMark)) != std::string::npos;) {
    if (!arguments.has(kPart)) throw Error("the checkpoint's name has {part}; add --part I/K");
    path.replace(mark, kPartMark.size(), std::to_string(job.part.index));
  }
  set_interrupt_grace(kTimeToSave);
  return job;
}

ExitCode print_job(const Arguments& arguments, int size, const CountResult& result,
                   double seconds) {
  if (arguments.has(kPart) && result.complete) return ExitCode::done;
  return print_count(arguments, size, result, seconds);
}

}  // namespace nqueens::cli
