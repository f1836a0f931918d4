// Trying every set of lines would take 2^n steps. Instead, give each line a partner among those
// that it crosses, none twice. A confined set that holds a line also holds the partners of all the
// lines that it crosses, and so on; and following that from each line in turn meets every smallest
// set.
#include "engines/deduce/confinement.hpp"

namespace nqueens::detail::deduce {
namespace {

class Partners {
 public:
  explicit Partners(const Crossings& crossings) : crossings_(crossings) {}

  /// Finds the line a partner, if need be by finding other lines new ones. If it cannot, `seen` has
  /// the lines that it tried, which are a dead end.
  bool add(int line, Confinement& seen) {
    seen.lines |= LineMask{1} << line;
    while (const LineMask untried = crossings_[line] & ~seen.within) {
      const bool has_spare = (untried & ~taken_) != 0;
      const int other = std::countr_zero(has_spare ? untried & ~taken_ : untried);
      seen.within |= LineMask{1} << other;
      if (has_spare || add(partner_of_[other], seen)) {
        partner_of_[other] = line;
        taken_ |= LineMask{1} << other;
        return true;
      }
    }
    return false;
  }

  /// Every line that is crossed must have a partner.
  Confinement closure_of(int line) const {
    Confinement closure{LineMask{1} << line, crossings_[line]};
    for (LineMask followed = 0; followed != closure.within;) {
      const int other = std::countr_zero(closure.within & ~followed);
      followed |= LineMask{1} << other;
      closure.lines |= LineMask{1} << partner_of_[other];
      closure.within |= crossings_[partner_of_[other]];
    }
    return closure;
  }

 private:
  const Crossings& crossings_;
  std::array<int, kLargest> partner_of_{};
  LineMask taken_ = 0;
};

}  // namespace

std::optional<Confinement> find_confinement(const Crossings& crossings, LineMask open) {
  Partners partners(crossings);
  for (LineMask rest = open; rest != 0; rest &= rest - 1) {
    Confinement seen;
    if (!partners.add(std::countr_zero(rest), seen)) return seen;
  }
  std::optional<Confinement> fewest;
  for_each_line(open, [&](int line) {
    const Confinement closure = partners.closure_of(line);
    if (fewest && std::popcount(closure.lines) >= std::popcount(fewest->lines)) return;
    LineMask crossed_by_others = 0;
    for_each_line(open & ~closure.lines, [&](int other) { crossed_by_others |= crossings[other]; });
    if ((crossed_by_others & closure.within) != 0) fewest = closure;
  });
  return fewest;
}

}  // namespace nqueens::detail::deduce
