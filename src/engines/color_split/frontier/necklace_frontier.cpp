#include <algorithm>
#include <optional>
#include <vector>

#include "engines/color_split/counters.hpp"
#include "engines/color_split/frontier/frontier.hpp"
#include "engines/color_split/necklace.hpp"
#include "system.hpp"

namespace nqueens::detail::color_split {
namespace {

/// One color's counts for one shape on the rows, and each shape on the columns that has a given
/// necklace at one parity.
class ShapeTally {
 public:
  ShapeTally(Frontier& frontier, const SmallBoard& board, Color color, Parity fixed,
             LineSet necklace)
      : frontier_(frontier),
        board_(board),
        color_(color),
        fixed_(fixed),
        tally_size_(tally_size(line_count(board.size(), other(fixed)))) {
    for (const LineSet set : rotations(necklace, line_count(board.size(), fixed))) {
      const LineSet own = lines_of(color, board.size(), fixed, set);
      if (leads(own)) searches_.push_back({own, fixed});
      if (!leads(own) || board.size() % 2 == 0) searches_.push_back({own, other(fixed)});
    }
  }

  /// Where the count for white's columns lies.
  std::uint32_t place_of(const Stripes& columns) const {
    const Stripes shape = shape_of(board_.size(), color_, columns, fixed_);
    const auto search = std::find(searches_.begin(), searches_.end(),
                                  NecklaceSearch{shape.sets[fixed_], shape.first});
    return (search - searches_.begin()) * tally_size_ + shape.sets[other(fixed_)] % tally_size_;
  }

  /// The counts for white's rows. A walk round a necklace keeps a shape for some steps, and ends at
  /// the shape that it began with. So those two are remembered.
  const std::uint32_t* counts(const Stripes& rows, bool begins_walk, Monitor& monitor) {
    const Stripes shape = shape_of(board_.size(), color_, rows, kEven);
    for (const Known& known : known_) {
      if (known.rows == shape) return known.counts.data();
    }
    Known& known = known_[begins_walk ? 0 : 1];
    known.rows = shape;
    known.counts.resize(searches_.size() * tally_size_);
    for (std::size_t i = 0; i < searches_.size(); ++i) {
      run(shape, searches_[i], {&known.counts[i * tally_size_], tally_size_}, monitor);
    }
    return known.counts.data();
  }

  /// Runs a random one of the searches for white's rows, unless they have slid from a shape.
  /// Returns its seconds times their number.
  double sample_seconds(const Stripes& rows, Random& random, Monitor& monitor) {
    const Stripes shape = shape_of(board_.size(), color_, rows, kEven);
    for (const Parity parity : {kEven, kOdd}) {
      if (shape.sets[parity] != lines_of(color_, board_.size(), parity, rows.sets[parity]))
        return 0;
    }
    std::vector<std::uint32_t> tally(tally_size_);
    const double start = system::thread_seconds();
    run(shape, searches_[random.below(searches_.size())], tally, monitor);
    return (system::thread_seconds() - start) * static_cast<double>(searches_.size());
  }

 private:
  struct NecklaceSearch {
    LineSet fixed_columns;
    Parity first;

    friend bool operator==(const NecklaceSearch&, const NecklaceSearch&) = default;
  };

  struct Known {
    std::optional<Stripes> rows;
    std::vector<std::uint32_t> counts;
  };

  void run(const Stripes& rows, NecklaceSearch search, std::span<std::uint32_t> tally,
           Monitor& monitor) {
    const auto on_board = [&](Parity parity, Parity first) {
      return board_.size() % 2 == 0 && first == kOdd ? other(parity) : parity;
    };
    const auto quarter = [&](Parity columns) {
      const Parity parity = column_parity(color_, columns);
      return Quarter(board_, on_board(parity, rows.first), on_board(columns, search.first),
                     rows.sets[parity]);
    };
    frontier_.tally(
        {quarter(fixed_), search.fixed_columns, quarter(other(fixed_)), search.first != fixed_},
        tally, monitor);
  }

  Frontier& frontier_;
  const SmallBoard& board_;
  Color color_;
  Parity fixed_;
  std::size_t tally_size_;
  std::vector<NecklaceSearch> searches_;
  std::array<Known, 2> known_;
};

/// Walks round the necklaces of the rows. A step changes the shape of only the color that wraps
/// round, so only that one is searched again.
class NecklaceFrontier final : public UnitCounter {
 public:
  explicit NecklaceFrontier(const NecklaceScheme& scheme)
      : scheme_(scheme), size_(scheme.board().size()), frontier_(size_) {}

  std::optional<Wide> sum(const Unit& unit, Monitor& monitor, const Report& report) override {
    if (!suits_frontier(size_, unit.odd_lines())) {
      return make_scalar_counter(scheme_)->sum(unit, monitor, report);
    }
    const Parity fixed = scheme_.pivot();
    const auto steps = static_cast<double>(unit.columns[fixed].size() * unit.rows[kEven].size() *
                                           unit.rows[kOdd].size());
    double done = 0;
    Wide total = 0;
    for (const LineSet necklace : unit.columns[fixed]) {
      ShapeTally white(frontier_, scheme_.board(), Color::white, fixed, necklace);
      ShapeTally black(frontier_, scheme_.board(), Color::black, fixed, necklace);
      for (const LineSet even : unit.rows[kEven]) {
        for (const LineSet odd : unit.rows[kOdd]) {
          list_terms(unit, {even, odd}, necklace, white, black);
          const auto walks = walks_round(size_, {even, odd});
          const double share = 1 / static_cast<double>(walks.size() * walks.front().size());
          for (const auto& walk : walks) {
            for (const Stripes& rows : walk) {
              const bool begins = rows == walk.front();
              total +=
                  product(white.counts(rows, begins, monitor), black.counts(rows, begins, monitor));
              if (monitor.should_stop()) return std::nullopt;
              report((done += share) / steps);
            }
          }
        }
      }
    }
    return total;
  }

 private:
  /// The columns of one split.
  struct Term {
    std::uint32_t white;
    std::uint32_t black;
    std::uint32_t weight;
  };

  void list_terms(const Unit& unit, SetPair rows, LineSet fixed_necklace, const ShapeTally& white,
                  const ShapeTally& black) {
    terms_.clear();
    for (const LineSet necklace : unit.columns[other(scheme_.pivot())]) {
      const SetPair columns = scheme_.paired(fixed_necklace, necklace);
      const unsigned weight = scheme_.weight(rows, columns);
      for (const auto& walk : walks_round(size_, columns)) {
        for (const Stripes& stripes : walk) {
          terms_.push_back({white.place_of(stripes), black.place_of(stripes), weight});
        }
      }
    }
  }

  Wide product(const std::uint32_t* white, const std::uint32_t* black) const {
    Wide total = 0;
    for (const Term& term : terms_) {
      total += Wide{std::uint64_t{term.weight} * white[term.white]} * black[term.black];
    }
    return total;
  }

  const NecklaceScheme& scheme_;
  int size_;
  Frontier frontier_;
  std::vector<Term> terms_;
};

}  // namespace

double sample_necklace_frontier(const NecklaceScheme& scheme, const Unit& unit, Random& random,
                                Monitor& monitor) {
  double choices = 1;
  const auto pick = [&](const auto& items) {
    choices *= static_cast<double>(items.size());
    return items[random.below(items.size())];
  };
  const LineSet even = pick(unit.rows[kEven]);
  const Stripes rows =
      pick(pick(walks_round(scheme.board().size(), {even, pick(unit.rows[kOdd])})));
  const LineSet columns = pick(unit.columns[scheme.pivot()]);
  Frontier frontier(scheme.board().size());
  double seconds = 0;
  for (const Color color : {Color::white, Color::black}) {
    seconds += ShapeTally(frontier, scheme.board(), color, scheme.pivot(), columns)
                   .sample_seconds(rows, random, monitor);
  }
  return choices * seconds;
}

std::unique_ptr<UnitCounter> make_necklace_frontier(const NecklaceScheme& scheme) {
  return std::make_unique<NecklaceFrontier>(scheme);
}

}  // namespace nqueens::detail::color_split
