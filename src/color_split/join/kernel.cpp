#include "color_split/join/kernel.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstring>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "color_split/join/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "support/lane_filter-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nqueens::detail::color_split::HWY_NAMESPACE {

using namespace detail::HWY_NAMESPACE;
using Bytes = hn::CappedTag<std::uint8_t, kWidestVector>;
using Longs = hn::CappedTag<std::uint64_t, kWidestVector / 8>;

static_assert(std::endian::native == std::endian::little, "a word's bits must follow its bytes");

constexpr std::size_t kUnit = ProbeList::kUnit;
constexpr int kChunk = ProbeList::kChunk;
using Chunks = std::span<const std::uint32_t>;

// Only the scalar target has vectors narrower than this, so only there do the loops over the
// `part`s of a width run more than once.
HWY_INLINE std::size_t width() { return std::max(hn::Lanes(Bytes()), kUnit); }

HWY_INLINE void prefetch(const void* start, std::size_t bytes) {
  for (std::size_t i = 0; i < bytes; i += 64)
    __builtin_prefetch(static_cast<const char*>(start) + i);
}

/// For one tile, the placements that agree with each pair of queens that a probe may have.
class Tables {
 public:
  Tables(const ProbeList& probes, const std::uint8_t* planes) {
    const std::size_t row_bytes = probes.columns() * width();
    std::fill_n(entries_, width(), 0);
    std::uint8_t* entry = entries_ + width();
    if (probes.rows() == 0) std::copy_n(planes, width(), entry);
    for (int row = probes.rows() - 1; row > 0; row -= 2) {
      alignas(kWidestVector) std::uint8_t upper[kMostLines * kWidestVector];
      alignas(kWidestVector) std::uint8_t lower[kMostLines * kWidestVector];
      fill_row(probes, planes, row - 1, upper);
      fill_row(probes, planes, row, lower);
      for (std::size_t first = 0; first < row_bytes; first += width(), entry += row_bytes) {
        for (std::size_t part = 0; part < width(); part += hn::Lanes(Bytes())) {
          const auto square = hn::Load(Bytes(), upper + first + part);
#pragma GCC unroll 16
          for (std::size_t second = part; second < row_bytes; second += width()) {
            hn::Store(hn::And(square, hn::Load(Bytes(), lower + second)), Bytes(), entry + second);
          }
        }
      }
    }
    if (probes.rows() % 2 != 0) fill_row(probes, planes, 0, entry);
  }

  const std::uint8_t* entry(std::size_t word) const { return entries_ + kUnit * word; }

  template <int kTables, class Tag>
  HWY_INLINE auto matches(Tag tag, const std::uint16_t* probe, std::size_t part) const {
    auto agree = load(tag, entry(probe[0]) + part);
    for (int i = 1; i < kTables; ++i) agree = hn::And(agree, load(tag, entry(probe[i]) + part));
    return agree;
  }

 private:
  template <class Tag>
  static HWY_INLINE auto load(Tag tag, const std::uint8_t* bytes) {
    return hn::Load(tag, reinterpret_cast<const hn::TFromD<Tag>*>(bytes));
  }

  static HWY_INLINE void fill_row(const ProbeList& probes, const std::uint8_t* planes, int row,
                                  std::uint8_t* squares) {
    for (int column = 0; column < probes.columns(); ++column, squares += width()) {
      const auto [first, second] = probes.diagonals(row, column);
      for (std::size_t part = 0; part < width(); part += hn::Lanes(Bytes())) {
        hn::Store(hn::And(hn::LoadU(Bytes(), planes + (1 + first) * width() + part),
                          hn::LoadU(Bytes(), planes + (1 + second) * width() + part)),
                  Bytes(), squares + part);
      }
    }
  }

  alignas(kWidestVector)
      std::uint8_t entries_[(1 + kMostLines / 2 * kMostLines * kMostLines) * kWidestVector];
};

/// Calls work.run<tables>(chunks).
template <int kTables = 1, class Work>
HWY_INLINE void run_with_tables(int tables, Work& work, Chunks chunks) {
  if constexpr (2 * kTables < kMostLines) {
    if (tables > kTables) return run_with_tables<kTables + 1>(tables, work, chunks);
  }
  work.template run<kTables>(chunks);
}

/// For matches that are too many to handle one by one. It counts those of each byte of a tile with
/// each cell, and then turns the counts so that a byte's lie together.
class MatchCounter {
 public:
  MatchCounter(const ProbeList& probes, const Tiles& tiles, std::size_t tile)
      : tables_(probes, tiles.planes(tile)),
        words_(probes.words()),
        labels_(tiles.labels(tile)),
        groups_((probes.cells(tiles.demand(tile)) + kCellGroup - 1) / kCellGroup) {}

  HWY_INLINE void add_to(std::uint32_t* table, int tables, Chunks chunks) {
    // If a counter fills up, the same probes are counted again, fewer at a time.
    for (std::size_t batch = chunks.size(); !chunks.empty();) {
      batch = std::min(batch, chunks.size());
      std::fill_n(counters_, groups_ * kCellGroup * width(), 0);
      run_with_tables(tables, *this, chunks.first(batch));
      if (turn() && std::memchr(counters_, 255, groups_ * kCellGroup * width()) != nullptr) {
        batch /= 2;
        continue;
      }
      for (std::size_t byte = 0; byte < width(); ++byte) {
        add_counts(counters_ + byte % 8 * width() + byte / 8 * 8, table + labels_[byte]);
      }
      chunks = chunks.subspan(batch);
    }
  }

  template <int kTables>
  HWY_NOINLINE void run(Chunks chunks) {
    const std::uint16_t* const words = words_;
    for (std::size_t part = 0; part < width(); part += hn::Lanes(Bytes())) {
      for (const std::uint32_t& chunk : chunks) {
        __builtin_prefetch(words + (&chunk)[ProbeList::kChunksAhead]);
        add<kTables, kChunk>(words + chunk, part);
      }
    }
  }

 private:
  /// Recursive, so that every probe is read before any counter is written.
  template <int kTables, int kCount>
  HWY_INLINE void add(const std::uint16_t* probe, std::size_t part) {
    std::uint8_t* const row = counters_ + kUnit * probe[kTables] + part;
    const auto found = hn::PopulationCount(tables_.matches<kTables>(Bytes(), probe, part));
    if constexpr (kCount > 1) add<kTables, kCount - 1>(probe + kTables + 1, part);
    hn::Store(hn::SaturatedAdd(found, hn::Load(Bytes(), row)), Bytes(), row);
  }

  HWY_INLINE void add_counts(const std::uint8_t* counts, std::uint32_t* row) const {
    const hn::CappedTag<std::uint32_t, kCellGroup> cells;
    const hn::Rebind<std::uint8_t, decltype(cells)> bytes;
    for (std::size_t left = groups_; left > 0;
         --left, row += kCellGroup, counts += kCellGroup * width()) {
      for (std::size_t i = 0; i < kCellGroup; i += hn::Lanes(cells)) {
        const auto found = hn::PromoteTo(cells, hn::LoadU(bytes, counts + i));
        hn::Store(hn::Add(found, hn::Load(cells, row + i)), cells, row + i);
      }
    }
  }

  /// Trades the high kBits of each pair of fields in one for the low ones in the other.
  template <int kBits>
  static HWY_INLINE void trade(hn::Vec<Longs>& one, hn::Vec<Longs>& other) {
    const auto low = hn::Set(Longs(), ~std::uint64_t{0} / ((std::uint64_t{1} << kBits) + 1));
    const auto change = hn::And(hn::Xor(hn::ShiftRight<kBits>(one), other), low);
    one = hn::Xor(one, hn::ShiftLeft<kBits>(change));
    other = hn::Xor(other, change);
  }

  /// Transposes each square of 8 cells by 8 bytes. Returns whether any counter is past half full.
  HWY_INLINE bool turn() {
    const Longs longs;
    auto any = hn::Zero(longs);
    for (std::size_t group = 0; group < groups_; ++group) {
      const auto row = [&](std::size_t cell) {
        return reinterpret_cast<std::uint64_t*>(counters_ + (group * kCellGroup + cell) * width());
      };
      auto a = hn::Load(longs, row(0)), b = hn::Load(longs, row(1)), c = hn::Load(longs, row(2)),
           d = hn::Load(longs, row(3)), e = hn::Load(longs, row(4)), f = hn::Load(longs, row(5)),
           g = hn::Load(longs, row(6)), h = hn::Load(longs, row(7));
      any = hn::Or3(hn::Or3(any, a, b), hn::Or3(c, d, e), hn::Or3(f, g, h));
      trade<8>(a, b), trade<8>(c, d), trade<8>(e, f), trade<8>(g, h);
      trade<16>(a, c), trade<16>(b, d), trade<16>(e, g), trade<16>(f, h);
      trade<32>(a, e), trade<32>(b, f), trade<32>(c, g), trade<32>(d, h);
      hn::Store(a, longs, row(0)), hn::Store(b, longs, row(1)), hn::Store(c, longs, row(2));
      hn::Store(d, longs, row(3)), hn::Store(e, longs, row(4)), hn::Store(f, longs, row(5));
      hn::Store(g, longs, row(6)), hn::Store(h, longs, row(7));
    }
    const auto high_bits = hn::And(any, hn::Set(longs, 0x8080808080808080));
    return !hn::AllTrue(longs, hn::Eq(high_bits, hn::Zero(longs)));
  }

  Tables tables_;
  alignas(kWidestVector) std::uint8_t counters_[kMostCells * kWidestVector];
  const std::uint16_t* words_;
  const std::uint32_t* labels_;
  std::size_t groups_;
};

/// For matches that are rare. It saves a batch of result vectors, lists without a branch which of
/// their 16-bit fields are not zero, and then visits those alone.
class MatchSummer {
 public:
  MatchSummer(const ProbeList& probes, const Tiles& tiles, std::size_t tile,
              const std::uint32_t* table)
      : tables_(probes, tiles.planes(tile)),
        words_(probes.words()),
        labels_(tiles.labels(tile)),
        table_(table) {}

  template <int kTables>
  HWY_INLINE void run(Chunks chunks) {
    for (std::size_t first = 0; first < chunks.size(); first += kBatch / kChunk) {
      const Chunks batch = chunks.subspan(first, std::min(kBatch / kChunk, chunks.size() - first));
      visit<kTables>(list_places(save<kTables>(batch)));
    }
    add_up();
  }

  Wide sum() const { return sum_; }

 private:
  static constexpr std::size_t kBatch = 512;
  static constexpr std::size_t kRound = 16;  ///< probes, one for each bit of a field
  static constexpr std::size_t kMostFields = std::max(hn::MaxLanes(Bytes()), kUnit) / 2;
  static constexpr std::size_t kMostPending = 256;
  using Fields = hn::CappedTag<std::uint16_t, kWidestVector / 2>;

  /// Fills results_, and a vector of flags_ for each round: bit i of a field says that the round's
  /// probe i has a match in that field. Returns how many rounds there are.
  template <int kTables>
  HWY_NOINLINE std::size_t save(Chunks chunks) {
    constexpr std::size_t kWords = kTables + 1;
    const Fields fields;
    const std::uint16_t* const words = words_;
    const std::size_t rounds = (chunks.size() * kChunk + kRound - 1) / kRound;
    for (std::size_t part = 0; part < width() / 2; part += hn::Lanes(fields)) {
      const std::uint32_t* chunk = chunks.data();
      for (std::size_t round = 0; round < rounds; ++round) {
        std::uint16_t* const results = results_ + round * kRound * kMostFields + part;
        auto zeros = hn::Zero(fields);
#pragma GCC unroll 4
        for (std::size_t first = 0; first < kRound; first += kChunk, ++chunk) {
          __builtin_prefetch(words + chunk[ProbeList::kChunksAhead]);
          const std::uint16_t* const probes = words + *chunk;
#pragma GCC unroll 4
          for (std::size_t i = 0; i < kChunk; ++i) {
            const auto matches = tables_.matches<kTables>(fields, probes + i * kWords, 2 * part);
            hn::Store(matches, fields, results + (first + i) * kMostFields);
            // An average with all ones or none shifts that bit in from the top.
            zeros =
                hn::AverageRound(zeros, hn::VecFromMask(fields, hn::Eq(matches, hn::Zero(fields))));
          }
          std::memcpy(probes_ + (round * kRound + first) * kWords, probes,
                      kChunk * kWords * sizeof *probes);
        }
        hn::Store(hn::Not(zeros), fields, flags_ + round * kMostFields + part);
      }
    }
    return rounds;
  }

  /// Lists the flags that are set, as places in results_, and returns how many they are. Each pass
  /// takes the lowest flag of every word, and keeps the words that have more.
  HWY_NOINLINE std::size_t list_places(std::size_t rounds) {
    const Words words;
    std::size_t size = 0;
    for (std::size_t round = 0; round < rounds; ++round) {
      for (std::size_t word = 0; word < width() / 4; word += hn::Lanes(words)) {
        hn::Vec<Words> flags = hn::Load(
            words, reinterpret_cast<const std::uint32_t*>(flags_ + round * kMostFields) + word);
        const auto field = hn::ShiftLeft<1>(hn::Iota(words, 0));
        const auto base = hn::Add(field, hn::Set(words, round * kRound * kMostFields + 2 * word));
        size += store_where_nonzero(flags, flags, waiting_ + size, base, bases_ + size);
      }
    }
    std::size_t count = 0;
    while (size > 0) {
      hn::StoreU(hn::Zero(words), words, waiting_ + size);
      std::size_t kept = 0;
      for (std::size_t i = 0; i < size; i += hn::Lanes(words)) {
        auto flags = hn::Load(words, waiting_ + i);
        const auto base = hn::Load(words, bases_ + i);
        const auto lowest = hn::And(flags, hn::Sub(hn::Zero(words), flags));
        flags = hn::Xor(flags, lowest);
        const auto bit = position_of(lowest);
        const auto probe = hn::And(bit, hn::Set(words, kRound - 1));
        const auto offset =
            hn::Add(hn::ShiftLeft<std::countr_zero(kMostFields)>(probe), hn::ShiftRight<4>(bit));
        hn::StoreU(hn::Add(base, offset), words, places_ + count + i);
        kept += store_where_nonzero(flags, flags, waiting_ + kept, base, bases_ + kept);
      }
      count += std::exchange(size, kept);
    }
    return count;
  }

  /// Of a single bit, from its exponent as a float.
  static HWY_INLINE hn::Vec<Words> position_of(hn::Vec<Words> bit) {
    const auto number =
        hn::ConvertTo(hn::Rebind<float, Words>(), hn::BitCast(hn::RebindToSigned<Words>(), bit));
    const auto exponent = hn::ShiftRight<23>(hn::BitCast(Words(), number));
    return hn::And(hn::Sub(exponent, hn::Set(Words(), 127)), hn::Set(Words(), 31));
  }

  /// Where a field's first match lies in the table. That is fetched now, and read later.
  template <int kTables>
  HWY_INLINE std::uint32_t fetch(std::size_t place, std::uint32_t field) const {
    const std::size_t slot = place % kMostFields * 16 + std::countr_zero(field);
    const std::uint32_t cell = probes_[place / kMostFields * (kTables + 1) + kTables];
    const std::uint32_t index = labels_[slot] + cell / (width() / kUnit);
    __builtin_prefetch(table_ + index);
    return index;
  }

  /// Takes the first match of every field, and then returns to the few fields that have more.
  template <int kTables>
  HWY_NOINLINE void visit(std::size_t count) {
    add_up();
    for (std::size_t first = 0; first < count; first += 64) {
      if (pending_count_ > kMostPending) add_up();
      const std::size_t end = std::min(first + 64, count);
      std::uint32_t* pending = pending_ + pending_count_;
      std::uint64_t crowded = 0;
#pragma GCC unroll 2
      for (std::size_t i = first; i < end; ++i) {
        const std::uint32_t field = results_[places_[i]];
        *pending++ = fetch<kTables>(places_[i], field);
        crowded = 2 * crowded + ((field & (field - 1)) != 0 ? 1 : 0);
      }
      for (; crowded != 0; crowded &= crowded - 1) {
        const std::size_t place = places_[end - 1 - std::countr_zero(crowded)];
        for (std::uint32_t field = results_[place]; (field &= field - 1) != 0;) {
          *pending++ = fetch<kTables>(place, field);
        }
      }
      pending_count_ = pending - pending_;
    }
  }

  HWY_INLINE void add_up() {
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < pending_count_; ++i) sum += table_[pending_[i]];
    sum_ += sum;
    pending_count_ = 0;
  }

  Tables tables_;
  alignas(kWidestVector) std::uint16_t results_[kBatch * kMostFields];
  alignas(kWidestVector) std::uint16_t flags_[kBatch / kRound * kMostFields];
  alignas(kWidestVector) std::uint32_t waiting_[kBatch / kRound * kMostFields / 2 + kMostWords];
  alignas(kWidestVector) std::uint32_t bases_[kBatch / kRound * kMostFields / 2 + kMostWords];
  std::uint16_t probes_[kBatch * (kMostLines / 2 + 1)];  ///< a copy, for their cells
  std::uint32_t pending_[kMostPending + 64 * 16];
  std::uint32_t places_[kBatch * kMostFields + kMostWords];
  std::size_t pending_count_ = 0;
  const std::uint16_t* words_;
  const std::uint32_t* labels_;
  const std::uint32_t* table_;
  Wide sum_ = 0;
};

int vector_width() { return static_cast<int>(width()); }

HWY_INLINE Chunks prepare(ProbeList& probes, const Tiles& tiles, std::size_t tile) {
  if (tile + 1 < tiles.size()) prefetch(tiles.planes(tile + 1), tiles.tile_bytes());
  return probes.chunks(tiles.demand(tile));
}

void tally_matches(ProbeList& probes, const Tiles& tiles, std::size_t tile, std::uint32_t* table) {
  const Chunks chunks = prepare(probes, tiles, tile);
  if (chunks.empty()) return;
  MatchCounter(probes, tiles, tile).add_to(table, probes.tables(), chunks);
}

Wide sum_over_matches(ProbeList& probes, const Tiles& tiles, std::size_t tile,
                      const std::uint32_t* table) {
  const Chunks chunks = prepare(probes, tiles, tile);
  if (chunks.empty()) return 0;
  prefetch(tiles.labels(tile), 8 * width() * sizeof(std::uint32_t));
  MatchSummer summer(probes, tiles, tile, table);
  run_with_tables(probes.tables(), summer, chunks);
  return summer.sum();
}

}  // namespace nqueens::detail::color_split::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nqueens::detail::color_split {

HWY_EXPORT(vector_width);
HWY_EXPORT(tally_matches);
HWY_EXPORT(sum_over_matches);

int vector_width() { return HWY_DYNAMIC_DISPATCH(vector_width)(); }

void tally_matches(ProbeList& probes, const Tiles& tiles, std::size_t tile, std::uint32_t* table) {
  assert(tiles.packing() == Packing::by_byte);
  HWY_DYNAMIC_DISPATCH(tally_matches)(probes, tiles, tile, table);
}

Wide sum_over_matches(ProbeList& probes, const Tiles& tiles, std::size_t tile,
                      const std::uint32_t* table) {
  assert(tiles.packing() == Packing::by_bit);
  return HWY_DYNAMIC_DISPATCH(sum_over_matches)(probes, tiles, tile, table);
}

}  // namespace nqueens::detail::color_split
#endif
