#include <algorithm>
#include <cassert>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/color_split/join/match_counter.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engines/color_split/join/pair_tables-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nqueens::detail::color_split::HWY_NAMESPACE {

using Longs = hn::CappedTag<std::uint64_t, kWidestVector / 8>;

HWY_INLINE hn::Vec<Bytes> count_bits(hn::Vec<Bytes> bytes) {
#if HWY_TARGET == HWY_WASM
  return {wasm_i8x16_popcnt(bytes.raw)};  // which Highway 1.0 does not use
#else
  return hn::PopulationCount(bytes);
#endif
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
    const auto found = count_bits(tables_.matches<kTables>(Bytes(), probe, part));
    if constexpr (kCount > 1) add<kTables, kCount - 1>(probe + kTables + 1, part);
    hn::Store(hn::SaturatedAdd(found, hn::Load(Bytes(), row)), Bytes(), row);
  }

  HWY_INLINE void add_counts(const std::uint8_t* counts, std::uint32_t* row) const {
    const hn::CappedTag<std::uint32_t, kCellGroup> cells;
    const hn::Rebind<std::uint8_t, decltype(cells)> bytes;
#pragma GCC unroll 4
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
      auto a = hn::Load(longs, row(0));
      auto b = hn::Load(longs, row(1));
      auto c = hn::Load(longs, row(2));
      auto d = hn::Load(longs, row(3));
      auto e = hn::Load(longs, row(4));
      auto f = hn::Load(longs, row(5));
      auto g = hn::Load(longs, row(6));
      auto h = hn::Load(longs, row(7));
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

  PairTables tables_;
  alignas(kWidestVector) std::uint8_t counters_[kMostCells * kWidestVector];
  const std::uint16_t* words_;
  const std::uint32_t* labels_;
  std::size_t groups_;
};

int vector_width() { return static_cast<int>(width()); }

void tally_matches(ProbeList& probes, const Tiles& tiles, std::size_t tile, std::uint32_t* table) {
  const Chunks chunks = chunks_for(probes, tiles, tile);
  if (chunks.empty()) return;
  MatchCounter(probes, tiles, tile).add_to(table, probes.tables(), chunks);
}

}  // namespace nqueens::detail::color_split::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nqueens::detail::color_split {

HWY_EXPORT(vector_width);
HWY_EXPORT(tally_matches);

int vector_width() { return HWY_DYNAMIC_DISPATCH(vector_width)(); }

void tally_matches(ProbeList& probes, const Tiles& tiles, std::size_t tile, std::uint32_t* table) {
  assert(tiles.packing() == Packing::by_byte);
  HWY_DYNAMIC_DISPATCH(tally_matches)(probes, tiles, tile, table);
}

}  // namespace nqueens::detail::color_split
#endif
