#pragma once

#include "api/cluster/job.hpp"
#include "cli/command.hpp"

// What nqueens count and nqueens-mpi share.
namespace nqueens::cli {

inline constexpr Option kCheckpoint{
    "--checkpoint", "FILE", "Save finished work in FILE, and resume from it; {part} becomes I"};
inline constexpr Option kPart{"--part", "I/K", "Do only part I of K, for merge to add up"};
inline constexpr Option kDevice{
    "--device", "NAME", "Where to count (default cpu; cuda has not yet run on a GPU)", "cpu|cuda"};

/// Throws Error for a bad part, or for options that contradict each other. With a checkpoint, it
/// also gives the program time to save after an interrupt.
detail::JobOptions chosen_job(const Arguments& arguments);

/// Like print_count(), but a finished part prints nothing.
ExitCode print_job(const Arguments& arguments, int size, const CountResult& result, double seconds);

}  // namespace nqueens::cli
