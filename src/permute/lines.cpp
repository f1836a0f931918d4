#include "permute/lines.hpp"

#include <algorithm>
#include <utility>

namespace nqueens::detail::permute {
namespace {

constexpr std::size_t kFlushSize = 1 << 17;

}  // namespace

LineFormat::LineFormat(std::span<const std::string> symbols, std::string_view opening,
                       std::string_view separator, std::string_view closing)
    : separator_size_(separator.size()) {
  text_.append(opening).append(closing);
  for (const std::string& symbol : symbols) text_.append(symbol).append(separator);
  text_.append(kChunk, '\0');

  const char* next = text_.data();
  const auto take = [&next](std::size_t size) {
    return std::string_view(std::exchange(next, next + size), size);
  };
  opening_ = take(opening.size());
  closing_ = take(closing.size());
  for (const std::string& symbol : symbols) {
    items_.push_back(take(symbol.size() + separator.size()));
    widest_item_ = std::max(widest_item_, items_.back().size());
    equally_wide_ = equally_wide_ && symbol.size() == symbols.front().size();
  }
}

std::size_t LineFormat::room_for(std::span<const int> codes, std::size_t length) const {
  std::size_t all_items = 0;
  for (const int code : codes) all_items += items_[code].size();
  return opening_.size() + std::min(all_items, length * widest_item_) + closing_.size() + kChunk;
}

LineBuffer::LineBuffer(std::size_t line_room, std::uint64_t most_lines, TextSink sink,
                       Monitor& monitor)
    : bytes_(kFlushSize + line_room),
      next_(bytes_.data()),
      full_(next_ + kFlushSize),
      most_lines_(most_lines),
      lines_left_(most_lines),
      sink_(std::move(sink)),
      monitor_(monitor) {}

std::uint64_t LineBuffer::lines_that_fit(std::size_t size) const {
  return std::min<std::uint64_t>(lines_left_, (full_ - next_) / size + 1);
}

void LineBuffer::flush() {
  char* const end = std::exchange(next_, bytes_.data());
  if (end != next_) sink_({next_, end});
  if (lines_left_ == 0 || end < full_) return;
  monitor_.report(static_cast<double>(most_lines_ - lines_left_) /
                  static_cast<double>(most_lines_));
  if (monitor_.should_stop()) lines_left_ = 0;
}

}  // namespace nqueens::detail::permute
