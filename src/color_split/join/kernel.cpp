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

HWY_BEFORE_NAMESPACE();
namespace nqueens::detail::color_split::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<std::uint8_t, kWidestVector>;
using Words = hn::CappedTag<std::uint32_t, kWidestVector / 4>;

static_assert(std::endian::native == std::endian::little, "a word's bits must follow its bytes");

constexpr std::size_t kUnit = ProbeList::kUnit;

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
    std::uint8_t* entry = entries_;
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
      std::uint8_t entries_[kMostLines / 2 * kMostLines * kMostLines * kWidestVector];
};

/// Passes the probes that avoid the shared diagonals to sink.take<tables>(first, end).
template <int kTables = 1, class Sink>
HWY_INLINE void feed(const ProbeList& probes, Key shared, Sink& sink) {
  if constexpr (2 * kTables < kMostLines) {
    if (probes.tables() > kTables) return feed<kTables + 1>(probes, shared, sink);
  }
  // Their keys come in runs, one for each choice of the bits above the lowest shared one.
  const Key keys = Key{1} << probes.key_bits();
  const Key run = (shared | keys) & -(shared | keys);
  const Key choices = (keys - run) & ~shared;
  Key key = 0;
  do {
    sink.template take<kTables>(probes.first_with(key), probes.first_with(key + run));
    key = (key - choices) & choices;
  } while (key != 0);
}

/// For matches that are too many to handle one by one.
struct MatchCounter {
  const Tables& tables;
  std::uint8_t* counters;

  template <int kTables>
  HWY_INLINE void take(const std::uint16_t* probe, const std::uint16_t* end) const {
    constexpr int kWords = kTables + 1;
    const Tables& from = tables;
    std::uint8_t* const to = counters;
    for (std::size_t part = 0; part < width(); part += hn::Lanes(Bytes())) {
      const std::uint16_t* next = probe;
      for (; end - next >= 4 * kWords; next += 4 * kWords) add<kTables, 4>(from, next, to, part);
      for (; next != end; next += kWords) add<kTables, 1>(from, next, to, part);
    }
  }

  /// Recursive, so that every probe is read before any counter is written.
  template <int kTables, int kCount>
  static HWY_INLINE void add(const Tables& from, const std::uint16_t* probe, std::uint8_t* to,
                             std::size_t part) {
    std::uint8_t* const row = to + kUnit * probe[kTables] + part;
    const auto found = hn::PopulationCount(from.matches<kTables>(Bytes(), probe, part));
    if constexpr (kCount > 1) add<kTables, kCount - 1>(from, probe + kTables + 1, to, part);
    hn::Store(hn::SaturatedAdd(found, hn::Load(Bytes(), row)), Bytes(), row);
  }
};

/// For each mask of eight lanes, the lanes whose bit is set, as 16-bit fields from the lowest up.
constexpr auto kSetLanes = [] {
  std::array<std::array<std::uint64_t, 2>, 256> lanes{};
  for (int mask = 0; mask < 256; ++mask) {
    for (std::uint64_t lane = 0, kept = 0; lane < 8; ++lane) {
      if ((mask >> lane & 1) == 0) continue;
      lanes[mask][kept / 4] |= lane << kept % 4 * 16;
      ++kept;
    }
  }
  return lanes;
}();

/// For matches that are rare. It saves a batch of result vectors, lists without a branch which of
/// their 32-bit words are not zero, and then visits those alone.
///
/// The steps are separate loops, and load before they store, because a load may have to wait until
/// the addresses of all earlier stores are known.
class MatchSummer {
 public:
  MatchSummer(const Tables& tables, const std::uint32_t* labels, const std::uint32_t* values,
              std::size_t row_length)
      : tables_(tables),
        labels_(labels),
        values_(values),
        row_scale_(row_length * kUnit / width()) {}

  template <int kTables>
  HWY_INLINE void take(const std::uint16_t* probe, const std::uint16_t* end) {
    const Tables& tables = tables_;
    std::size_t saved = saved_;
    for (; probe != end; probe += kTables + 1) {
      const std::uint16_t cell = probe[kTables];
      std::uint32_t nonzero = 0;
      for (std::size_t word = 0; word < width() / 4; word += hn::Lanes(Words())) {
        const auto matches = tables.matches<kTables>(Words(), probe, 4 * word);
        hn::Store(matches, Words(), results_ + saved * kWordsPerProbe + word);
        nonzero |= nonzero_lanes(matches) << word;
      }
      cells_[saved] = cell;
      masks_[saved] = nonzero;
      if (HWY_UNLIKELY(++saved == kBatch)) drain(std::exchange(saved, 0));
    }
    saved_ = saved;
  }

  Wide finish() {
    drain(saved_);
    return sum_;
  }

 private:
  static constexpr std::size_t kBatch = 128;
  static constexpr std::size_t kWordsPerProbe = hn::MaxLanes(Words()) > 8 ? 16 : 8;
  using Mask = std::conditional_t<kWordsPerProbe == 16, std::uint16_t, std::uint8_t>;

  static HWY_INLINE std::uint32_t nonzero_lanes(hn::Vec<Words> words) {
    std::array<std::uint8_t, 8> zero{};
    hn::StoreMaskBits(Words(), hn::Eq(words, hn::Zero(Words())), zero.data());
    return (zero[0] | zero[1] << 8) ^ ((1U << hn::Lanes(Words())) - 1);
  }

  /// Lists the places in results_ of the words that are not zero, and returns the list's end.
  std::uint16_t* list_places(std::size_t saved) {
    constexpr std::uint64_t kEveryField = 0x0001000100010001;
    std::fill_n(masks_ + saved, 8, 0);
    std::uint16_t* end = places_;
    for (std::size_t first = 0; first < saved * sizeof(Mask); first += 8) {
      std::uint64_t masks = 0;
      std::memcpy(&masks, reinterpret_cast<const std::uint8_t*>(masks_) + first, sizeof masks);
      if (masks == 0) continue;
      std::uint64_t base = 8 * first * kEveryField;
#pragma GCC unroll 8
      for (int byte = 0; byte < 8; ++byte, masks >>= 8, base += 8 * kEveryField) {
        const auto [low, high] = kSetLanes[masks & 255];
        const std::array<std::uint64_t, 2> fields = {low + base, high + base};
        std::memcpy(end, fields.data(), sizeof fields);
        end += std::popcount(masks & 255);
      }
    }
    return end;
  }

  /// Each pass takes the lowest bit of every listed word, and keeps the words that have more.
  HWY_NOINLINE void drain(std::size_t saved) {
    const std::uint32_t* const labels = labels_;
    const std::uint32_t* const values = values_;
    const std::uint32_t row_scale = row_scale_;
    std::uint64_t sum = 0;
    for (std::size_t size = list_places(saved) - places_; size > 0;) {
      std::size_t kept = 0;
      for (std::size_t i = 0; i < size; ++i) {
        const std::size_t place = places_[i];
        const std::uint32_t word = results_[place];
        const std::size_t slot = place % kWordsPerProbe * 32 + std::countr_zero(word);
        found_[i] = cells_[place / kWordsPerProbe] * row_scale + labels[slot];
        __builtin_prefetch(values + found_[i]);
        results_[place] = word & (word - 1);
        places_[kept] = place;
        kept += (word & (word - 1)) != 0 ? 1 : 0;
      }
      for (std::size_t i = 0; i < size; ++i) sum += values[found_[i]];
      size = kept;
    }
    sum_ += sum;
  }

  std::uint32_t found_[kBatch * kWordsPerProbe];  ///< places in the values
  alignas(kWidestVector) std::uint32_t results_[kBatch * kWordsPerProbe];
  std::uint16_t cells_[kBatch];
  Mask masks_[kBatch + 8];
  std::uint16_t places_[kBatch * kWordsPerProbe + 8];
  std::size_t saved_ = 0;
  const Tables& tables_;
  const std::uint32_t* labels_;
  const std::uint32_t* values_;
  std::size_t row_scale_;
  Wide sum_ = 0;
};

int vector_width() { return static_cast<int>(width()); }

void count_matches(const ProbeList& probes, const Tiles& tiles, std::size_t tile,
                   std::uint8_t* counters) {
  if (tile + 1 < tiles.size()) prefetch(tiles.planes(tile + 1), tiles.tile_bytes());
  const Tables tables(probes, tiles.planes(tile));
  MatchCounter counter{tables, counters};
  feed(probes, tiles.shared(tile), counter);
}

void count_matches_slowly(const ProbeList& probes, const Tiles& tiles, std::size_t tile,
                          std::uint32_t* counters) {
  const Tables tables(probes, tiles.planes(tile));
  const int cell = probes.tables();
  const std::uint16_t* const end = probes.first_with(Key{1} << probes.key_bits());
  for (const std::uint16_t* probe = probes.first_with(0); probe != end; probe += cell + 1) {
    for (std::size_t byte = 0; byte < width(); ++byte) {
      std::uint8_t matches = 255;
      for (int i = 0; i < cell; ++i) matches &= tables.entry(probe[i])[byte];
      counters[kUnit * probe[cell] + byte] += std::popcount(matches);
    }
  }
}

Wide sum_over_matches(const ProbeList& probes, const Tiles& tiles, std::size_t tile,
                      const std::uint32_t* values, std::uint32_t row_length) {
  prefetch(tiles.labels(tile), 8 * width() * sizeof(std::uint32_t));
  if (tile + 1 < tiles.size()) prefetch(tiles.planes(tile + 1), tiles.tile_bytes());
  const Tables tables(probes, tiles.planes(tile));
  MatchSummer summer(tables, tiles.labels(tile), values, row_length);
  feed(probes, tiles.shared(tile), summer);
  return summer.finish();
}

}  // namespace nqueens::detail::color_split::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nqueens::detail::color_split {

HWY_EXPORT(vector_width);
HWY_EXPORT(count_matches);
HWY_EXPORT(count_matches_slowly);
HWY_EXPORT(sum_over_matches);

int vector_width() { return HWY_DYNAMIC_DISPATCH(vector_width)(); }

void count_matches(const ProbeList& probes, const Tiles& tiles, std::size_t tile,
                   std::uint8_t* counters) {
  assert(reinterpret_cast<std::uintptr_t>(counters) % vector_width() == 0);
  HWY_DYNAMIC_DISPATCH(count_matches)(probes, tiles, tile, counters);
}

void count_matches_slowly(const ProbeList& probes, const Tiles& tiles, std::size_t tile,
                          std::uint32_t* counters) {
  HWY_DYNAMIC_DISPATCH(count_matches_slowly)(probes, tiles, tile, counters);
}

Wide sum_over_matches(const ProbeList& probes, const Tiles& tiles, std::size_t tile,
                      const std::uint32_t* values, std::uint32_t row_length) {
  assert(row_length % 8 == 0);
  return HWY_DYNAMIC_DISPATCH(sum_over_matches)(probes, tiles, tile, values, row_length);
}

}  // namespace nqueens::detail::color_split
#endif
