#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace nqueens::detail::general {

/// A bit for each square of a board, in reading order.
class SquareSet {
 public:
  explicit SquareSet(int squares = 0) : words_((squares + kBits - 1) / kBits) {}

  bool has(unsigned square) const { return (words_[square / kBits] >> square % kBits & 1) != 0; }
  void add(unsigned square) { words_[square / kBits] |= Word{1} << square % kBits; }
  void remove(unsigned square) { words_[square / kBits] &= ~(Word{1} << square % kBits); }

  // The sets of one call must be of one board.
  void add(const SquareSet& other) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
  }
  void assign_difference(const SquareSet& from, const SquareSet& removed) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] = from.words_[i] & ~removed.words_[i];
  }

  /// Returns whether any square is left.
  bool keep_common(const SquareSet& other) {
    Word any = 0;
    for (std::size_t i = 0; i < words_.size(); ++i) any |= words_[i] &= other.words_[i];
    return any != 0;
  }

  int size() const {
    int squares = 0;
    for (const Word word : words_) squares += std::popcount(word);
    return squares;
  }

  /// In order. The visitor may remove the square that it is given.
  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      for (Word word = words_[i]; word != 0; word &= word - 1) {
        visit(static_cast<int>(i * kBits) + std::countr_zero(word));
      }
    }
  }

  friend bool operator==(const SquareSet&, const SquareSet&) = default;

 private:
  using Word = std::uint64_t;
  static constexpr int kBits = 64;

  std::vector<Word> words_;
};

}  // namespace nqueens::detail::general
