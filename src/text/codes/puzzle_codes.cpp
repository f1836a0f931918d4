// Two of the codes hold a bit for each edge between squares, which is 1 for a border, the highest
// bit of each digit first:
//
// - A link of puzz.link ends in starbattle/COLUMNS/ROWS/STARS/DIGITS. The digits are in base 32.
//   The edges are in the order of edges_of(), and each kind is padded at its end to whole digits.
// - Star Battle Notation has the size twice as a digit, the stars, a W, and digits in base 64. The
//   edges between rows go down each column, and the padding is in front of all. With an e for the
//   W, a player's marks follow. Its writers do not agree on their layout, so they are left out.
//
// The third is SIZExSTARS, a point, and the label of each square.
#include "text/codes/puzzle_codes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "model/borders.hpp"
#include "nqueens/error.hpp"

namespace nqueens::detail::text {
namespace {

using variants::Regions;

constexpr std::string_view kBase32 = "0123456789abcdefghijklmnopqrstuv";
constexpr std::string_view kBase64 =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
constexpr int kSmallestSbn = 5;
constexpr int kLargestSbn = 25;

/// Which edge each bit of a code stands for. Padding stands for none.
struct BorderBits {
  std::string_view digits;
  int bits_in_digit;
  std::vector<std::optional<Edge>> edges{};

  std::size_t length() const { return edges.size() / bits_in_digit; }
  std::size_t padding() const {
    return (bits_in_digit - edges.size() % bits_in_digit) % bits_in_digit;
  }
};

BorderBits link_bits(int size) {
  BorderBits bits{kBase32, 5};
  const std::vector<Edge> edges = edges_of(size);
  for (std::size_t i = 0; i < edges.size(); ++i) {
    bits.edges.emplace_back(edges[i]);
    if ((i + 1) % (edges.size() / 2) == 0) bits.edges.resize(bits.edges.size() + bits.padding());
  }
  return bits;
}

BorderBits sbn_bits(int size) {
  std::vector<Edge> edges = edges_of(size);
  std::ranges::stable_sort(edges.begin() + std::ssize(edges) / 2, edges.end(), {},
                           [](const Edge& edge) { return edge.first.column; });
  BorderBits bits{kBase64, 6, {edges.begin(), edges.end()}};
  bits.edges.insert(bits.edges.begin(), bits.padding(), std::nullopt);
  return bits;
}

Regions regions_from(std::string_view text, int size, const BorderBits& bits) {
  if (text.size() != bits.length() || text.find_first_not_of(bits.digits) != text.npos) {
    throw Error(fmt::format("the borders of size {} take {} digits in base {}; copy the code again",
                            size, bits.length(), bits.digits.size()));
  }
  std::set<Edge> borders;
  for (std::size_t bit = 0; bit < bits.edges.size(); ++bit) {
    const std::size_t digit = bits.digits.find(text[bit / bits.bits_in_digit]);
    const auto& edge = bits.edges[bit];
    if (edge && (digit >> (bits.bits_in_digit - 1 - bit % bits.bits_in_digit) & 1) != 0)
      borders.insert(*edge);
  }
  return Regions::lettered(size, pieces_within(size, [&](Square one, Square other) {
                             return borders.contains({one, other});
                           }));
}

std::string digits_of(const Regions& regions, const BorderBits& bits) {
  std::string text(bits.length(), 0);
  for (std::size_t bit = 0; bit < bits.edges.size(); ++bit) {
    const auto& edge = bits.edges[bit];
    char& digit = text[bit / bits.bits_in_digit];
    digit = static_cast<char>(
        2 * digit + (edge && regions.region_of(edge->first) != regions.region_of(edge->second)));
  }
  for (char& digit : text) digit = bits.digits[digit];
  return text;
}

/// Takes a number and the sign after it, or else returns 0.
int take_field(std::string_view& text, char sign) {
  int number = 0;
  const std::size_t end =
      std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data();
  if (end == text.size() || text[end] != sign) return 0;
  text.remove_prefix(end + 1);
  return std::max(number, 0);
}

variants::Rules read_link(std::string_view path) {
  path.remove_prefix(path.find('/') + 1);  // or npos + 1, which is none
  const int columns = take_field(path, '/');
  const int rows = take_field(path, '/');
  const int stars = take_field(path, '/');
  if (rows != columns || rows == 0 || rows > Regions::max_size || stars == 0) {
    throw Error(fmt::format("a link goes on with /N/N/STARS/BORDERS, for a size N up to {}",
                            Regions::max_size));
  }
  const std::string_view digits = path.substr(0, path.find_first_of("/&#."));
  return {.regions = regions_from(digits, rows, link_bits(rows)), .stars = stars};
}

std::optional<variants::Rules> read_sbn(std::string_view word) {
  const auto size = static_cast<int>(kBase64.find(word[0]));
  if (word[1] != word[0] || size < kSmallestSbn || size > kLargestSbn || word[2] < '1' ||
      word[2] > '9' || (word[3] != 'W' && word[3] != 'e'))
    return std::nullopt;
  const BorderBits bits = sbn_bits(size);
  // A row of labels may start as 551e does, but is not this long.
  if (word[3] == 'e' && word.size() < 4 + bits.length() + size * size / 3) return std::nullopt;
  const std::string_view digits =
      word.substr(4, word[3] == 'e' ? bits.length() : word.find('~') - 4);
  return variants::Rules{.regions = regions_from(digits, size, bits), .stars = word[2] - '0'};
}

std::optional<variants::Rules> read_labels(std::string_view word) {
  const int size = take_field(word, 'x');
  const int stars = take_field(word, '.');
  word = word.substr(0, word.find('.'));
  // A file may be called 8x8.txt.
  if (size == 0 || stars == 0 || size == stars || std::ssize(word) <= size) return std::nullopt;
  if (std::ssize(word) != std::int64_t{size} * size)
    throw Error(fmt::format("size {0} takes {0} x {0} labels, not {1}", size, word.size()));
  std::vector<std::vector<std::string>> rows(size);
  for (std::size_t i = 0; i < word.size(); ++i) rows[i / size].emplace_back(1, word[i]);
  return variants::Rules{.regions = Regions(rows), .stars = stars};
}

const Regions& bare_regions(const variants::Problem& puzzle, std::string_view format) {
  const auto& regions = puzzle.rules().regions;
  if (regions && puzzle.queens().empty() && puzzle.blocked().empty() && regions->are_connected())
    return *regions;
  throw Error(
      fmt::format("format {} shows only connected regions, without marks; use grid", format));
}

}  // namespace

std::optional<variants::Rules> read_code(std::string_view word) {
  constexpr std::size_t kShortest = 8;
  if (word.size() < kShortest) return std::nullopt;
  for (const std::string_view start : {"?starbattle/", "?starbattle_"}) {
    if (const std::size_t at = word.find(start); at != word.npos) return read_link(word.substr(at));
  }
  auto rules = read_sbn(word);
  return rules ? rules : read_labels(word);
}

std::string write_link(const variants::Problem& puzzle) {
  const Regions& regions = bare_regions(puzzle, "link");
  return fmt::format("https://puzz.link/p?starbattle/{0}/{0}/{1}/{2}", regions.size(),
                     puzzle.rules().stars, digits_of(regions, link_bits(regions.size())));
}

std::string write_sbn(const variants::Problem& puzzle) {
  const Regions& regions = bare_regions(puzzle, "sbn");
  if (regions.size() < kSmallestSbn || regions.size() > kLargestSbn) {
    throw Error(fmt::format("format sbn has the sizes {} to {}, not {}; use link", kSmallestSbn,
                            kLargestSbn, regions.size()));
  }
  return fmt::format("{0}{0}{1}W{2}", kBase64[regions.size()], puzzle.rules().stars,
                     digits_of(regions, sbn_bits(regions.size())));
}

}  // namespace nqueens::detail::text
