// The reader's dealings with region puzzles: where one starts, its stars, and its codes.
#include <fmt/format.h>

#include "text/codes/puzzle_codes.hpp"
#include "text/read/reader.hpp"

namespace nqueens::detail::text {
namespace {

constexpr std::size_t kLongestHeading = 1000;

/// The K of "2 stars", "stars: 2" or "2★", unless those rate the puzzle.
std::optional<int> stars_in(std::string_view text) {
  text = text.substr(0, kLongestHeading);
  if (mentions(text, {Topic::rating})) return std::nullopt;
  const std::vector<std::string> words = words_of(text);
  const auto number_at = [&](std::size_t at) -> std::optional<int> {
    constexpr std::array<std::string_view, 6> kNames = {"one",  "two",  "three",
                                                        "four", "five", "six"};
    if (at >= words.size()) return std::nullopt;
    if (const auto name = std::ranges::find(kNames, words[at]); name != kNames.end())
      return name - kNames.begin() + 1;
    if (!consists_of(words[at], "0123456789")) return std::nullopt;
    return std::min<std::int64_t>(integer_in(words[at]).value_or(0), INT_MAX);
  };
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (!mentions(words[at], {Topic::star})) continue;
    const auto word_after = [&](std::size_t steps) {
      return at + steps < words.size() ? words[at + steps] : "";
    };
    if (word_after(1) == "battle") continue;
    // As in "stars: 2", "star_count = 2" and "stars per row: 2".
    for (std::size_t steps = 1; steps <= 3 && !number_at(at + steps); ++steps) {
      if (word_after(steps) == ":" && number_at(at + steps + 1)) return number_at(at + steps + 1);
    }
    const bool is_side = at > 1 && words[at - 2] == "x";
    if (number_at(at - 1) && !is_side) return number_at(at - 1);
    if (words[at] == "stars" && number_at(at + 1)) return number_at(at + 1);
  }
  return std::nullopt;
}

bool is_short_number(const TextRow& row) { return row.number && row.width() <= 2; }

}  // namespace

/// Labels may be anything, so a row is a title unless it starts a puzzle or is like the next.
std::optional<Proposal> Reader::choose_regions() {
  const TextRow& row = rows_[0];
  if (row.cells.empty() || is_strokes(row, setting_)) return {};
  if (row.width() == 2 && !row.name.empty() && mentions(row.name, {Topic::solution})) return {};
  const auto puzzle = match_regions(rows_, setting_);
  const TextRow& below = rows_[1];
  const bool repeats = repeats_a_label(row, symbols_);
  const bool is_like_next =
      std::abs(below.width() - row.width()) <= 1 && (repeats || row.is_compact) &&
      any_of(row.cells, [&](int cell) { return count(below.cells, cell) > 0; });
  const TextRow& next = rows_[puzzle ? puzzle->span : 1];
  const bool abuts =
      next.gap <= Gap::line && next.width() == row.width() && !is_strokes(next, setting_);
  const bool is_row = abuts ? is_like_next : puzzle && !(row.number && row.width() < 3);
  if (!is_row && match_regions(rows_, setting_, 1)) return {};
  if (puzzle && abuts && row.depth == 0 && !match_regions(rows_, setting_, puzzle->span)) {
    next.place.refuse(fmt::format("the puzzle above already has its {} rows", puzzle->height));
  }
  if (puzzle) return puzzle;
  // An object may hold other lists too, such as its solution.
  if (!row.name.empty() && (!abuts || row.width() == 2 || all_of(row.cells, is_bit))) return {};
  const bool is_like_last = repeats && setting_.last && setting_.last->width == row.width();
  if (!is_like_next && !is_like_last &&
      (row.kind != Kind::cells || row.width() < 3 + row.is_compact))
    return {};
  if (row.width() > variants::Regions::max_size) row.place.refuse("it is past the limit of 32");
  return Proposal{Form::regions, 1, 0, row.width(), row.width()};  // taking it names the fault
}

/// Words hold from their line on, until others say otherwise.
void Reader::note_stars(std::string_view text, const TextPlace& place) {
  if (options_.content == Content::boards || setting_.is_answer()) return;
  if (const auto stars = stars_in(text)) stars_by_line_[place.line] = *stars;
}

/// Numbers above one grid: "10 10 2", "10 2", or "2" with the size on lines of its own or not at
/// all.
bool Reader::skip_star_header() {
  const TextRow& row = rows_[0];
  if (row.kind != Kind::cells || options_.sized) return false;
  const bool has_size = !row.is_compact && (row.width() == 2 || row.width() == 3) &&
                        row.cells[0] >= kSmallestSolved &&
                        row.cells[0] == row.cells[row.width() - 2] && row.cells.back() > 0 &&
                        row.cells.back() < row.cells[0];
  const bool takes_puzzles = options_.content != Content::boards && !setting_.is_answer();
  if (!has_size && !(takes_puzzles && is_short_number(row) && row.lead.empty())) return false;
  int start = 1;
  while (!has_size && start < 4 && is_short_number(rows_[start])) ++start;
  auto grid = takes_puzzles ? match_regions(rows_, setting_, start) : std::nullopt;
  if (!grid && row.width() == 3) grid = match_grid(rows_, setting_, start);
  if (!grid || !grid->is_whole() || (has_size && grid->width != row.cells[0])) return false;
  const int stars = row.number.value_or(row.cells.back());
  // A number that cannot be the stars is the size, or a label.
  const bool are_stars =
      has_size || (stars > 0 && stars <= variants::Rules::max_stars && 4 * stars <= grid->width);
  if (!has_size && are_stars && stars > 1 && !options_.stars) {
    const int end = start + grid->span;
    const TextRow& next = rows_[end];
    const bool next_has_own =
        is_short_number(next) && 4 * next.number.value_or(0) <= rows_[end + 1].width();
    const bool may_count =
        setting_.cases == 0 && !next_has_own &&
        (match_regions(rows_, setting_, end) || match_regions(rows_, setting_, end + 1));
    if (may_count || last_lone_number_ == stars - 1)
      row.place.refuse("it may be the stars in each line, or count the puzzles",
                       {Remedy::give_stars});
  }
  if (stars != grid->width) last_lone_number_ = row.number;
  if (are_stars) stars_of_next_ = stars;
  explain(rows_.take().place, are_stars ? "the stars in each line" : "a size or a label");
  return true;
}

/// Before the puzzle's rows are taken.
int Reader::stars_of_puzzle(const Proposal& puzzle) {
  const TextRow& first = rows_[0];
  note_stars(first.lead, first.place);
  // An object may give its stars after its regions.
  for (int ahead = puzzle.span;
       first.object > 0 && ahead < kLookAhead && rows_[ahead].object == first.object; ++ahead) {
    if (rows_[ahead].kind == Kind::prose) note_stars(rows_[ahead].text, first.place);
  }
  const auto after = stars_by_line_.upper_bound(first.place.line);
  const int stated = after == stars_by_line_.begin() ? 1 : std::prev(after)->second;
  return options_.stars.value_or(std::exchange(stars_of_next_, {}).value_or(stated));
}

/// Takes a row that holds codes, and queues their puzzles.
bool Reader::take_codes() {
  const TextRow& row = rows_[0];
  if (setting_.is_answer() || (options_.content == Content::boards && row.kind != Kind::prose))
    return false;
  for (std::string_view rest = row.text; !rest.empty();) {
    const auto is_joint = [](char byte) { return is_one_of(byte, " \t,;\"'<>()[]|`"); };
    take_while(rest, is_joint);
    try {
      auto rules = read_code(take_while(rest, std::not_fn(is_joint)));
      if (!rules) continue;
      if (options_.content == Content::boards)
        throw Error("it holds a region puzzle, which is no board", {Remedy::read_regions});
      coded_.push_back({as_puzzle(variants::Problem(rules->regions.value().size(), *rules), rules_,
                                  options_, given_shape_),
                        Notation::grid, row.place.line});
    } catch (const Error& error) {
      throw row.place.error(error.what(), error.remedies());
    }
  }
  if (coded_.empty()) return false;
  ++setting_.cases;
  setting_.last = Proposal{Form::regions};
  explain(rows_.take().place, "a puzzle's code");
  return true;
}

variants::Problem as_puzzle(const variants::Problem& found, variants::Rules rules,
                            const ReadOptions& options, std::optional<variants::Shape> shape) {
  if (shape && shape != found.shape()) {
    throw Error(
        fmt::format("the puzzle has size {}, but {} was given", name(found.shape()), name(*shape)));
  }
  rules.regions = found.rules().regions;
  rules.stars = options.stars.value_or(found.rules().stars);
  if (!options.keeps_marks && !options.whole_solutions)
    return variants::Problem(found.shape(), rules);
  return variants::Problem(found.shape(), rules, found.queens(), found.blocked());
}

}  // namespace nqueens::detail::text
