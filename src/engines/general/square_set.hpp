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

  int size() const {
    Word squares = 0;
    for (const Word word : words_) squares += bits_in(word);
    return static_cast<int>(squares);
  }
  /// How many of its squares the other lacks. It must have none before `first`.
  int size_without(const SquareSet& other, unsigned first) const {
    Word squares = 0;
    for (std::size_t i = first / kBits; i < words_.size(); ++i)
      squares += bits_in(words_[i] & ~other.words_[i]);
    return static_cast<int>(squares);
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

  /// In a portable x86 build std::popcount is a call, where a loop of these becomes vector code.
  static Word bits_in(Word word) {
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    word = (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f;
    for (const int shift : {8, 16, 32}) word += word >> shift;
    return word & 0x7f;
  }

  std::vector<Word> words_;
};

}  // namespace nqueens::detail::general
