#include "tasks/puzzle/region_map.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "nqueens/solve.hpp"

namespace nqueens::detail::puzzle {
namespace {

constexpr int kNoRegion = -1;

}  // namespace

// With one square less, a region could only have its queens in a row, and would give them away.
RegionMap::RegionMap(int size, int stars, Random& random, Monitor& monitor)
    : size_(size), stars_(stars), smallest_region_(2 * stars) {
  do {
    while (!link_queens(random_queens(random, monitor), random)) monitor.throw_if_stopped();
    choose_sizes(random);
    grow(random);
  } while (size > 1 && std::ranges::min(sizes_) < smallest_region_);
}

Placement RegionMap::random_queens(Random& random, Monitor& monitor) const {
  if (stars_ > 1) {
    // Where each row is a region, the regions ask for nothing more.
    std::vector<int> rows(size_ * size_);
    for (int square = 0; square < size_ * size_; ++square) rows[square] = square / size_;
    const variants::Problem open(
        size_, {.regions = variants::Regions::lettered(size_, rows), .stars = stars_});
    SolveResult solved = solve(open, {.seed = random.next(), .control = monitor.quiet_control()});
    if (solved.outcome != Outcome::solved) throw Stopped();
    return solved.placement;
  }
  Placement columns(size_);
  std::iota(columns.begin(), columns.end(), 0);
  const auto touch = [](int above, int below) { return std::abs(above - below) == 1; };
  do {
    random.shuffle(columns);
  } while (std::adjacent_find(columns.begin(), columns.end(), touch) != columns.end());
  return columns;
}

/// Starts each region as its queens with thin paths between them. Going in reading order leaves few
/// queens behind, but it returns false if one is walled in.
bool RegionMap::link_queens(const Placement& columns, Random& random) {
  has_queen_.assign(size_ * size_, false);
  region_of_.assign(size_ * size_, kNoRegion);
  sizes_.assign(size_, 1);
  queen_of_.clear();
  for (int entry = 0; entry < std::ssize(columns); ++entry)
    has_queen_[entry / stars_ * size_ + columns[entry]] = true;
  for (int square = 0; square < size_ * size_; ++square) {
    if (!has_queen_[square] || region_of_[square] != kNoRegion) continue;
    const int region = region_of_[square] = static_cast<int>(queen_of_.size());
    queen_of_.push_back(square);
    for (int linked = 1; linked < stars_; ++linked) {
      if (!reach_queen(region, random)) return false;
    }
  }
  return true;
}

/// Adds a shortest path to the nearest queen that has no region.
bool RegionMap::reach_queen(int region, Random& random) {
  std::vector<int> reached;
  for (int square = 0; square < size_ * size_; ++square) {
    if (region_of_[square] == region) reached.push_back(square);
  }
  std::vector<int> came_from(size_ * size_, -1);
  for (std::size_t next = 0; next < reached.size(); ++next) {
    std::vector<int> neighbors = neighbors_of(reached[next]);
    random.shuffle(neighbors);
    for (int square : neighbors) {
      if (region_of_[square] != kNoRegion || came_from[square] >= 0) continue;
      came_from[square] = reached[next];
      reached.push_back(square);
      if (!has_queen_[square]) continue;
      for (; region_of_[square] != region; square = came_from[square], ++sizes_[region])
        region_of_[square] = region;
      return true;
    }
  }
  return false;
}

/// In published puzzles each region is about a third larger than the next smaller one, from two or
/// three squares to about a quarter of the board.
void RegionMap::choose_sizes(Random& random) {
  wanted_sizes_.assign(size_, smallest_region_);
  std::vector<int> shares(size_);
  for (int rank = 0; rank < size_; ++rank) shares[rank] = size_ + 2 * rank * rank;
  std::partial_sum(shares.begin(), shares.end(), shares.begin());
  for (int squares = size_ * smallest_region_; squares < size_ * size_; ++squares) {
    const auto drawn = static_cast<int>(random.below(shares.back()));
    ++wanted_sizes_[std::upper_bound(shares.begin(), shares.end(), drawn) - shares.begin()];
  }
  random.shuffle(wanted_sizes_);
}

/// Each free square beside a region may join it, and most likely where the region lacks the most.
void RegionMap::grow(Random& random) {
  for (auto left = std::ranges::count(region_of_, kNoRegion); left > 0; --left) {
    Move chosen{};
    std::uint64_t total = 0;
    for (int square = 0; square < size_ * size_; ++square) {
      if (region_of_[square] != kNoRegion) continue;
      for (const int neighbor : neighbors_of(square)) {
        const int region = region_of_[neighbor];
        if (region == kNoRegion) continue;
        const int lacks = sizes_[region] < smallest_region_
                              ? size_ * size_
                              : wanted_sizes_[region] - sizes_[region];
        const std::uint64_t weight = 1 + 20 * std::max(lacks, 0);
        if (random.below(total += weight) < weight) chosen = {square, region};
      }
    }
    region_of_[chosen.square] = chosen.region;
    ++sizes_[chosen.region];
  }
}

std::vector<int> RegionMap::neighbors_of(int square) const {
  std::vector<int> neighbors;
  neighbors.reserve(4);
  if (square >= size_) neighbors.push_back(square - size_);
  if (square % size_ > 0) neighbors.push_back(square - 1);
  if (square % size_ < size_ - 1) neighbors.push_back(square + 1);
  if (square < size_ * (size_ - 1)) neighbors.push_back(square + size_);
  return neighbors;
}

std::optional<RegionMap::Move> RegionMap::move_of(int square, Random& random) const {
  const int own = region_of_[square];
  if (has_queen_[square] || sizes_[own] <= smallest_region_) return std::nullopt;
  std::vector<int> others = neighbors_of(square);
  std::erase_if(others, [&](int neighbor) { return region_of_[neighbor] == own; });
  if (others.empty() || !stays_connected_without(square)) return std::nullopt;
  return Move{square, region_of_[others[random.below(others.size())]]};
}

bool RegionMap::stays_connected_without(int square) const {
  const int region = region_of_[square];
  std::vector<bool> is_met(region_of_.size());
  std::vector<int> reached = {queen_of_[region]};
  is_met[square] = is_met[reached[0]] = true;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const int neighbor : neighbors_of(reached[next])) {
      if (region_of_[neighbor] != region || is_met[neighbor]) continue;
      is_met[neighbor] = true;
      reached.push_back(neighbor);
    }
  }
  return std::ssize(reached) == sizes_[region] - 1;
}

RegionMap::Move RegionMap::make(Move move) {
  const int before = std::exchange(region_of_[move.square], move.region);
  --sizes_[before];
  ++sizes_[move.region];
  return {move.square, before};
}

int RegionMap::ugliness() const {
  int borders = 0;
  for (int square = 0; square < size_ * size_; ++square) {
    borders += square % size_ > 0 && region_of_[square] != region_of_[square - 1] ? 1 : 0;
    borders += square >= size_ && region_of_[square] != region_of_[square - size_] ? 1 : 0;
  }
  // It is the spread of the sizes that matters, and not which region has which.
  std::vector<int> sizes = sizes_;
  std::vector<int> wanted = wanted_sizes_;
  std::sort(sizes.begin(), sizes.end());
  std::sort(wanted.begin(), wanted.end());
  int misfit = 0;
  for (int rank = 0; rank < size_; ++rank) {
    const int off = sizes[rank] - wanted[rank];
    misfit += 4 * off * off / wanted[rank];
  }
  return borders + misfit;
}

variants::Problem RegionMap::puzzle() const {
  return variants::Problem(
      size_, {.regions = variants::Regions::lettered(size_, region_of_), .stars = stars_});
}

}  // namespace nqueens::detail::puzzle
