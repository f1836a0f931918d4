#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace nqueens {

/// Something that the caller could do instead. Each front end has its own words for it, such as a
/// flag or a keyword. Later releases may add more.
enum class Remedy {
  approximate,    ///< call estimate(), sample() or solve()
  any_order,      ///< call list() with ListOptions::any_order
  search,         ///< choose Algorithm::search
  recheck,        ///< merge each file alone, with MergeOptions::recheck
  give_size,      ///< set ReadOptions::size
  sized,          ///< set ReadOptions::sized
  base_zero,      ///< set ReadOptions::base to 0
  base_one,       ///< set ReadOptions::base to 1
  read_vectors,   ///< choose Notation::vector
  read_pairs,     ///< choose Notation::pairs
  name_symbols,   ///< set the symbols of ReadOptions
  verify_all,     ///< call verify_all()
  give_shape,     ///< give variants::ProblemReader a rectangle's shape
  give_stars,     ///< set ReadOptions::stars
  read_regions,   ///< read the text with variants::RegionsReader
  name_pairs,     ///< set ReadOptions::pairs_are_blocked
  draw_blocked,   ///< write the board as a grid
  require_list,   ///< choose Required::list
  require_total,  ///< choose Required::total
};

/// The one exception that the library throws, beside std::bad_alloc. Its message is one line.
class Error : public std::runtime_error {
 public:
  enum class Cause {
    input,   ///< the arguments or the data are wrong, or past a stated limit
    system,  ///< a file, a device or the memory failed
  };

  explicit Error(const std::string& message, Cause cause = Cause::input)
      : std::runtime_error(message), cause_(cause) {}
  Error(const std::string& message, std::vector<Remedy> remedies, Cause cause = Cause::input)
      : std::runtime_error(message), cause_(cause), remedies_(std::move(remedies)) {}

  Cause cause() const noexcept { return cause_; }
  /// The likeliest first.
  const std::vector<Remedy>& remedies() const noexcept { return remedies_; }

  /// The same error, with the place where it arose before its message.
  Error at(const std::string& place) const { return {place + what(), remedies_, cause_}; }

 private:
  Cause cause_;
  std::vector<Remedy> remedies_;
};

/// A message, followed by its remedies in a front end's words. Those without words are left out.
std::string with_advice(std::string message, const std::vector<Remedy>& remedies,
                        std::string_view (*words_for)(Remedy));

/// A user's text as messages show it: in quotes, cut if long, with control characters and invalid
/// UTF-8 escaped.
std::string quote(std::string_view text);

}  // namespace nqueens
