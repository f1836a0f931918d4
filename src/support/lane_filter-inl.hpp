// Included once for each Highway target, hence this kind of guard.
#if defined(NQUEENS_SUPPORT_LANE_FILTER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NQUEENS_SUPPORT_LANE_FILTER_INL
#undef NQUEENS_SUPPORT_LANE_FILTER_INL
#else
#define NQUEENS_SUPPORT_LANE_FILTER_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace nqueens::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr std::size_t kMostWords = 16;
using Words = hn::CappedTag<std::uint32_t, kMostWords>;

/// For each mask of up to eight lanes, the lanes whose bit is clear.
alignas(32) inline constexpr auto kClearLanes = [] {
  std::array<std::array<std::int32_t, 8>, 256> lanes{};
  for (int mask = 0; mask < 256; ++mask) {
    for (std::size_t lane = 0, kept = 0; lane < std::min<std::size_t>(hn::MaxLanes(Words()), 8);
         ++lane) {
      if ((mask >> lane & 1) == 0) lanes[mask][kept++] = static_cast<std::int32_t>(lane);
    }
  }
  return lanes;
}();

/// Of a single bit. As a float, bit b has the exponent field 127 + b, which is b - 1 modulo 32.
HWY_INLINE hn::Vec<Words> position_of_bit(hn::Vec<Words> bit) {
  const auto number =
      hn::ConvertTo(hn::RebindToFloat<Words>(), hn::BitCast(hn::RebindToSigned<Words>(), bit));
  const auto exponent = hn::ShiftRight<23>(hn::BitCast(Words(), number));
  return hn::And(hn::Add(exponent, hn::Set(Words(), 1)), hn::Set(Words(), 31));
}

/// Stores the lanes of each vector for which `test` is not zero, side by side, and returns how many
/// they are. Arguments alternate: vector, destination. Each store may write a whole vector.
template <class... Rest>
HWY_INLINE std::size_t store_where_nonzero(hn::Vec<Words> test, hn::Vec<Words> vector,
                                           std::uint32_t* to, Rest... rest) {
  const Words words;
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3 || HWY_HAVE_SCALABLE || HWY_TARGET == HWY_SCALAR
  const auto keep = hn::Ne(test, hn::Zero(words));
  hn::StoreU(hn::Compress(vector, keep), words, to);
  const std::size_t count = hn::CountTrue(words, keep);
#else
  // Under GCC, Highway 1.0's own Compress copies its table to the stack on every call.
  const auto drop = hn::Eq(test, hn::Zero(words));
  std::array<std::uint8_t, 8> mask{};
  hn::StoreMaskBits(words, drop, mask.data());
  const auto order = hn::SetTableIndices(words, kClearLanes[mask[0]].data());
  hn::StoreU(hn::TableLookupLanes(vector, order), words, to);
  const std::size_t count = hn::Lanes(words) - hn::CountTrue(words, drop);
#endif
  if constexpr (sizeof...(rest) > 0) store_where_nonzero(test, rest...);
  return count;
}

}  // namespace nqueens::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
