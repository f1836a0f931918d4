#pragma once

#include "common/cases.hpp"
#include "common/job_options.hpp"
#include "common/options.hpp"

namespace nqueens::mpi {

/// Needs no MPI, since the writer of the man page reads it too.
inline cli::Command count_command() {
  using namespace cli;
  using enum Algorithm;
  const Option algorithm = algorithm_option({automatic, color_split, search});
  return {
      .name = "count",
      .summary = "Count the solutions exactly, on every rank of an MPI job",
      .operands = "SIZES",
      .operands_help = kSizesHelp,
      .options = {{{algorithm, kCheckpoint, kPart, kScheme, kDevice, kJson, kUntilZero}},
                  control_options(),
                  board_options()},
      .examples = {"mpirun --map-by ppr:1:node --bind-to none nqueens-mpi 24 --checkpoint q24.db"}};
}

}  // namespace nqueens::mpi
