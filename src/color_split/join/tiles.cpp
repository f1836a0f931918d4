#include "color_split/join/tiles.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace nqueens::detail::color_split {
namespace {

constexpr std::size_t kByteSlots = 8;

std::size_t tiles_for(std::size_t entries, std::size_t slots) {
  return (entries + slots - 1) / slots;
}

/// Turns eight rows of eight bits into eight columns.
std::uint64_t transposed(std::uint64_t bits) {
  const auto exchange = [&bits](std::uint64_t mask, int distance) {
    const std::uint64_t change = (bits ^ bits >> distance) & mask;
    bits ^= change | change << distance;
  };
  exchange(0x00aa00aa00aa00aa, 7);
  exchange(0x0000cccc0000cccc, 14);
  exchange(0x00000000f0f0f0f0, 28);
  return bits;
}

/// How many entries take each of the longest diagonals.
std::array<std::size_t, kMostKeyBits> count_takers(std::span<const Entry> entries) {
  // Eight counters of a byte each share a word, and are emptied before they can overflow.
  const auto bit_to_a_byte = [](std::uint64_t bits) {
    return (bits * 0x8040201008040201 & 0x8080808080808080) >> 7;
  };
  std::array<std::size_t, kMostKeyBits> takers{};
  while (!entries.empty()) {
    const std::size_t batch = std::min<std::size_t>(entries.size(), 255);
    std::uint64_t first = 0;
    std::uint64_t second = 0;
    for (const Entry& entry : entries.first(batch)) {
      first += bit_to_a_byte(entry.diagonals >> 56);
      second += bit_to_a_byte(entry.diagonals >> 48 & 255);
    }
    for (int i = 0; i < 8; ++i) {
      takers[i] += first >> 8 * i & 255;
      takers[8 + i] += second >> 8 * i & 255;
    }
    entries = entries.subspan(batch);
  }
  return takers;
}

struct Division {
  Diagonals diagonal;
  std::size_t tiles;  ///< how many can be given to its takers without adding to the total
};

/// The diagonal, outside `shared`, whose takers are best split off; or none, if no tile would be.
std::optional<Division> best_division(const std::vector<std::span<Entry>>& lanes, std::size_t slots,
                                      std::size_t tiles, int key_bits, Diagonals shared) {
  std::array<std::size_t, kMostKeyBits> most_others{};
  for (const auto lane : lanes) {
    const auto takers = count_takers(lane);
    for (int bit = 0; bit < key_bits; ++bit) {
      most_others[bit] = std::max(most_others[bit], lane.size() - takers[bit]);
    }
  }
  // A probe meets the takers' tiles only if it avoids the diagonal. Half of the probes avoid the
  // longest one, and more avoid a shorter one. Further divisions make a set of tiles cost less than
  // its size. Fit these by: bench/refit.py NAME VALUE... -- count 19 --threads 1
  constexpr double kShareAvoidingLongest = 0.5;
  constexpr double kShareGainedPerBit = 0.02;
  constexpr double kCostExponent = 0.7;
  const auto cost = [](std::size_t count) {
    return std::pow(static_cast<double>(count), kCostExponent);
  };
  std::optional<Division> best;
  double least = HUGE_VAL;
  for (int bit = 0; bit < key_bits; ++bit) {
    const std::size_t others = tiles_for(most_others[bit], slots);
    if ((shared & kLongestDiagonal >> bit) != 0 || others == tiles) continue;
    const double total =
        (kShareAvoidingLongest + kShareGainedPerBit * bit) * cost(tiles - others) + cost(others);
    if (total < least) {
      least = total;
      best = Division{kLongestDiagonal >> bit, tiles - others};
    }
  }
  return best;
}

/// Moves the takers of a diagonal to the front, without a branch, and returns how many they are.
std::size_t partition(std::span<Entry> entries, Diagonals diagonal) {
  std::size_t takers = 0;
  for (Entry& entry : entries) {
    const bool takes = (entry.diagonals & diagonal) != 0;
    std::swap(entry, entries[takers]);
    takers += takes ? 1 : 0;
  }
  return takers;
}

/// Removes and returns up to `count` entries from the front.
std::span<Entry> take_front(std::span<Entry>& entries, std::size_t count) {
  const std::span<Entry> front = entries.first(std::min(count, entries.size()));
  entries = entries.subspan(front.size());
  return front;
}

}  // namespace

Tiles::Tiles(int board_size, int width)
    : width_(width),
      diagonal_planes_((2 * board_size + 7) / 8 * 8),
      tile_bytes_((1 + diagonal_planes_) * width_) {}

void Tiles::clear(int key_bits) {
  key_bits_ = key_bits;
  shared_.clear();
  planes_.clear();
  labels_.clear();
}

void Tiles::add_in_lanes(std::vector<std::span<Entry>> lanes) {
  divide(std::move(lanes), kByteSlots, 0);
}

void Tiles::add_packed(std::span<Entry> entries) { divide({entries}, kByteSlots * width_, 0); }

void Tiles::divide(Lanes lanes, std::size_t slots, Diagonals shared) {
  std::size_t tiles = 0;
  for (const auto lane : lanes) tiles = std::max(tiles, tiles_for(lane.size(), slots));
  while (tiles > 1) {
    const auto division = best_division(lanes, slots, tiles, key_bits_, shared);
    if (!division) break;
    Lanes takers;
    takers.reserve(lanes.size());
    for (auto& lane : lanes) {
      const std::size_t count = partition(lane, division->diagonal);
      takers.push_back(take_front(lane, std::min(count, division->tiles * slots)));
    }
    divide(std::move(takers), slots, shared | division->diagonal);
    tiles -= division->tiles;
  }
  for (; tiles > 0; --tiles) add_tile(lanes, slots);
}

void Tiles::add_tile(Lanes& lanes, std::size_t slots) {
  planes_.resize(planes_.size() + tile_bytes_);
  std::uint8_t* byte = &planes_[size() * tile_bytes_];
  Diagonals shared = ~Diagonals{0};
  for (auto& lane : lanes) {
    std::span<Entry> entries = take_front(lane, slots);
    for (const Entry& entry : entries) shared &= entry.diagonals;
    if (slots > kByteSlots) {
      labels_.resize(labels_.size() + slots);
      std::transform(entries.begin(), entries.end(), &labels_[size() * slots],
                     [](const Entry& entry) { return entry.label; });
    }
    for (std::size_t i = 0; i < slots; i += kByteSlots) {
      fill_byte(take_front(entries, kByteSlots), byte++);
    }
  }
  shared_.push_back(key_of(shared, key_bits_));
}

void Tiles::fill_byte(std::span<const Entry> entries, std::uint8_t* byte) const {
  std::array<Diagonals, kByteSlots> avoided{};
  for (std::size_t slot = 0; slot < entries.size(); ++slot)
    avoided[slot] = ~entries[slot].diagonals;
  const std::size_t width = width_;
  *byte = (1U << entries.size()) - 1;
  for (int first = 0; first < diagonal_planes_; first += 8) {
    std::uint64_t block = 0;
    for (std::size_t slot = 0; slot < kByteSlots; ++slot) {
      block |= (avoided[slot] >> (56 - first) & 255) << 8 * slot;
    }
    block = transposed(block);
    for (int shift = 56; shift >= 0; shift -= 8) *(byte += width) = block >> shift;
  }
}

}  // namespace nqueens::detail::color_split
