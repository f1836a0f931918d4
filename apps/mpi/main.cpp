#include "api/limits.hpp"
#include "cli/case_control.hpp"
#include "cli/cases.hpp"
#include "cli/interrupt.hpp"
#include "cli/job_options.hpp"
#include "cli/options.hpp"
#include "cli/parser.hpp"
#include "cli/program.hpp"
#include "mpi/coordinator.hpp"
#include "mpi/worker.hpp"

namespace nqueens::mpi {
namespace {

using namespace cli;

ExitCode count_on_ranks(const Session& session, std::vector<std::string> words) {
  const Command command{
      .name = "count",
      .summary = "Count the solutions exactly, on every rank of an MPI job",
      .operands = "SIZES",
      .operands_help = kSizesHelp,
      .options = {{kCheckpoint, kPart, kDevice, kJson}, control_options(), case_options()},
      .examples = {"mpirun --map-by node --bind-to none nqueens-mpi 24 --checkpoint q24.db"}};
  if (!words.empty() && words.front() == command.name) words.erase(words.begin());
  const auto arguments = parse_arguments("nqueens-mpi", command, std::move(words));
  if (!arguments) return ExitCode::done;

  const detail::JobOptions job = chosen_job(*arguments);
  const auto check = [](std::uint64_t size) {
    detail::check_exhaustive_size(size, Algorithm::color_split);
  };
  return for_each_board(*arguments, check, [&](const Board& board) {
    CaseControl run(*arguments);
    const CountResult result = coordinate(session, board, job, run.control());
    return print_job(*arguments, board.size(), result, run.finish());
  });
}

/// Lets the other ranks go however rank 0 ends, since MPI cannot finish without them.
class Dismissal {
 public:
  explicit Dismissal(int ranks) : ranks_(ranks) {}
  ~Dismissal() {
    for (int rank = 1; rank < ranks_; ++rank) send(rank, Tag::exit);
  }

 private:
  int ranks_;
};

ExitCode run_rank(std::vector<std::string> words) {
  const Session session;
  if (session.rank() != 0) {
    // The launcher ends the whole job when one rank exits early, and rank 0 may have yet to save.
    set_interrupt_grace(kTimeToSave);
    work_for_rank_zero(session);
    return ExitCode::done;
  }
  const Dismissal dismissal(session.ranks());
  return count_on_ranks(session, std::move(words));
}

}  // namespace
}  // namespace nqueens::mpi

int main(int argc, char** argv) {
  return nqueens::cli::run_program([&] { return nqueens::mpi::run_rank({argv + 1, argv + argc}); });
}
