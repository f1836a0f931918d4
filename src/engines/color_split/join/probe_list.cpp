#include "engines/color_split/join/probe_list.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <numeric>

namespace nqueens::detail::color_split {
namespace {

template <class Item>
void grow(std::vector<Item>& items, std::size_t size) {
  if (size > items.size()) items.resize(size);
}

}  // namespace

void ProbeList::build(const Quarter& quarter, const ColumnChoice& choice, int leading_cells,
                      int key_bits, Monitor& monitor) {
  assert(choice.cells() <= kMostCells);
  cells_ = choice.cells();
  leading_cells_ = leading_cells;
  key_bits_ = key_bits;
  rows_ = quarter.size;
  columns_ = quarter.columns;
  chunks_for_.reset();
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      const Diagonals both = diagonals_of(quarter, row, column);
      diagonals_[row][column] = {static_cast<std::uint8_t>(std::countl_zero(both)),
                                 static_cast<std::uint8_t>(63 - std::countr_zero(both))};
    }
  }

  // Sizes go two places up, so that the sort leaves each bucket's start in its own place.
  const std::uint32_t half = buckets_per_half();
  starts_.assign(2 * half + 2, 0);
  std::uint32_t* const sizes = starts_.data() + 2;
  size_ = 0;
  for_each_placement(quarter, choice, monitor, [=, this, &choice](auto batch) {
    grow(found_, size_ + batch.size());
    Found* found = found_.data() + size_;
    for (const QuarterPlacement& placement : batch) {
      const int cell = choice.cell(placement.columns);
      const Key bucket = key_of(placement.diagonals, key_bits) + (cell < leading_cells ? 0 : half);
      *found++ = {placement.path, bucket, cell};
      ++sizes[bucket];
    }
    size_ += batch.size();
  });
  sizes[half - 1] = sizes[2 * half - 1] = kChunk;
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  sort_by_bucket<1>();
}

template <int kTables>
void ProbeList::sort_by_bucket() {
  if constexpr (2 * kTables < kMostLines) {
    if (tables() > kTables) return sort_by_bucket<kTables + 1>();
  }
  constexpr std::size_t kWords = kTables + 1;
  const int scale = scale_;
  const int table_size = scale * columns_ * columns_;
  std::array<std::uint16_t, 256> entries;
  for (int pair = 0; pair < 256; ++pair) {
    entries[pair] = scale * (1 + pair / 16 * columns_ + pair % 16);
  }

  grow(words_, kWords * starts_.back());
  std::uint16_t* const words = words_.data();
  std::uint32_t* const next = starts_.data() + 1;
  for (const auto [path, bucket, cell] : std::span(found_).first(size_)) {
    std::uint16_t* const probe = words + kWords * next[bucket]++;
    for (int table = 0; table < kTables; ++table) {
      probe[table] = table * table_size + entries[path >> 8 * table & 255];
    }
    probe[kTables] = scale * cell;
  }
  for (const std::uint32_t end : {buckets_per_half(), 2 * buckets_per_half()}) {
    std::fill_n(words + kWords * next[end - 1], kWords * kChunk, 0);
    next[end - 1] += kChunk;
  }
}

// A short run costs no mispredicted branch: it always writes a batch of chunks, and keeps some.
std::span<const std::uint32_t> ProbeList::chunks(ProbeDemand demand) {
  if (chunks_for_ == demand) return {chunks_.data(), chunk_count_};
  constexpr std::uint32_t kBatch = 16;
  grow(chunks_, starts_.back() / kChunk + kBatch + 2 * kChunksAhead);
  const std::uint32_t words = tables() + 1;
  std::array<std::uint32_t, kBatch> steps{};
  for (std::uint32_t i = 0; i < kBatch; ++i) steps[i] = i * kChunk * words;

  // The keys come in runs, one for each choice of the bits above the lowest avoided one.
  const Key keys = Key{1} << key_bits_;
  const Key run = (demand.avoided | keys) & -(demand.avoided | keys);
  const Key choices = (keys - run) & ~demand.avoided;
  std::uint32_t* out = chunks_.data();
  std::uint32_t taken = 0;  // a run's last chunk may reach into the next run
  for (int half = 0; half < (cells(demand) > leading_cells_ ? 2 : 1); ++half) {
    const std::uint32_t* const starts = &starts_[std::size_t{buckets_per_half()} * half];
    Key key = 0;
    do {
      const std::uint32_t first = std::max(starts[key], taken);
      const std::uint32_t count = (starts[key + run] + kChunk - 1 - first) / kChunk;
      std::uint32_t done = 0;
      do {
        const std::uint32_t place = (first + done * kChunk) * words;
        std::uint32_t* const batch = out + done;
        for (std::uint32_t i = 0; i < kBatch; ++i) batch[i] = place + steps[i];
        done += kBatch;
      } while (done < count);
      out += count;
      taken = first + count * kChunk;
      key = (key - choices) & choices;
    } while (key != 0);
  }
  std::fill_n(out, 2 * kChunksAhead, (starts_.back() - kChunk) * words);
  chunks_for_ = demand;
  chunk_count_ = out - chunks_.data();
  return {chunks_.data(), chunk_count_};
}

}  // namespace nqueens::detail::color_split
