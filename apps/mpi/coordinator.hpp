#pragma once

#include "api/cluster/job.hpp"
#include "mpi/messages.hpp"

namespace nqueens::mpi {

/// Rank 0's side of a count: it hands out units, alone writes the ledger, and counts on its own
/// cores meanwhile. Whatever happens, the other ranks are idle again when it returns or throws.
CountResult coordinate(const Session& session, const Board& board,
                       const detail::JobOptions& options, const Control& control);

/// The part of that which deals with the other ranks, until all are done.
void serve_ranks(const Session& session, detail::Job& job, Device device, int threads,
                 detail::Monitor& monitor);

}  // namespace nqueens::mpi
