#pragma once

#include "mpi/messages.hpp"

namespace nqueens::mpi {

/// The life of every rank but 0: it works on each count that rank 0 starts, until told to exit.
/// Its errors go to rank 0, which reports them once.
void work_for_rank_zero(Session& session);

}  // namespace nqueens::mpi
