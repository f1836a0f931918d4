#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "nqueens/count.hpp"
#include "nqueens/part.hpp"

// Counts that save their work as they go. A checkpoint is a file with the sums of the finished
// units of one count. These calls need SQLite, so they are in the target nqueens::checkpoint.
namespace nqueens {

/// As count(), but resumes from the file, or creates it, and saves to it twice a second. A file
/// goes on with the algorithm that started it. Takes the algorithms automatic, color_split and
/// search, and not `unique`. Throws Error for a file that is damaged, in use, or of another board.
CountResult count_with_checkpoint(const Board& board, const std::string& path,
                                  const CountOptions& options = {});

struct PartResult {
  bool complete = false;  ///< the file holds every unit of the part
  Algorithm algorithm = Algorithm::automatic;
  std::optional<StoppedBy> stopped_by{};
};

/// The same for one part of the units, of at most a billion parts. merge_checkpoints() adds the
/// parts up.
PartResult count_part(const Board& board, const std::string& path, Part part,
                      const CountOptions& options = {});

struct MergeOptions {
  std::uint64_t recheck = 0;  ///< how many random units to compute again, by slower, plainer code
  std::uint64_t seed = 0;
  Control control{};
};

struct MergeResult {
  int size = 0;
  /// Incomplete if units are missing, or if the control ended the call, which `stopped_by` tells.
  /// If that came before the files were read, the other members say nothing.
  CountResult count{};
  std::uint64_t units = 0;
  std::uint64_t missing_units = 0;
  double missing_fraction = 0;  ///< of the work
  std::uint64_t rechecked_units = 0;
  std::uint64_t parts = 1;                        ///< the largest Part::count among the files,
  std::vector<std::uint64_t> unfinished_parts{};  ///< and each index of it that lacks a unit
};

/// Adds up checkpoints of one count, which may repeat and overlap. Throws Error if one is damaged
/// or of another count, if two disagree on a unit, or if a recheck disagrees with one.
MergeResult merge_checkpoints(const std::vector<std::string>& paths,
                              const MergeOptions& options = {});

}  // namespace nqueens
