#include "api/permute_text.hpp"

#include <algorithm>

#include "nqueens/permute/lexicographic.hpp"
#include "nqueens/permute/ranking.hpp"
#include "nqueens/permute/steps.hpp"
#include "permute/block_text.hpp"

namespace nqueens::detail {
namespace {

template <class Step>
void write_steps(std::vector<int> codes, std::size_t length, Step step, const LineFormat& format,
                 LineBuffer& buffer) {
  while (buffer.wants_more()) {
    buffer.added(1, format.write_line({codes.data(), length}, buffer.next()));
    if (!step(codes)) return;
  }
}

void write_lexicographic(const PermutationText& text, const LineFormat& format,
                         LineBuffer& buffer) {
  if (text.length == text.codes.size() && text.length > 0) {
    return write_in_blocks(text.codes, format, buffer);
  }
  const auto length = static_cast<std::ptrdiff_t>(text.length);
  std::vector<int> first = text.codes;
  std::sort(first.begin() + length, first.end());
  const auto step = [length](std::vector<int>& codes) {
    std::less<> less;
    const auto middle = codes.begin() + length;
    return step_arrangement(codes.begin(), middle, middle, codes.end(), less);
  };
  write_steps(std::move(first), text.length, step, format, buffer);
}

void write_draws(const PermutationText& text, const LineFormat& format, LineBuffer& buffer,
                 const Control& control, Monitor& monitor) {
  RandomArrangements draws(text.codes, text.length, text.seed);
  while (buffer.wants_more()) {
    const auto codes = draws.draw(control);
    if (!codes) return monitor.stop();
    buffer.added(1, format.write_line(*codes, buffer.next()));
  }
}

}  // namespace

bool write_permutations(const PermutationText& text,
                        const std::function<void(std::string_view)>& sink, const Control& control) {
  if (text.length > text.codes.size()) return true;
  Monitor monitor(control);
  const LineFormat format(text.symbols, text.opening, text.separator, text.closing);
  LineBuffer buffer(format.room_for(text.codes, text.length), text.most_lines, sink, monitor);
  switch (text.order) {
    case PermutationOrder::lexicographic:
      write_lexicographic(text, format, buffer);
      break;
    case PermutationOrder::swap:
      write_steps(text.codes, text.length, SwapStep(text.length), format, buffer);
      break;
    case PermutationOrder::heap:
      write_steps(text.codes, text.length, HeapStep(text.length), format, buffer);
      break;
    case PermutationOrder::plain_changes:
      write_steps(text.codes, text.length, PlainChangeStep(text.length), format, buffer);
      break;
    case PermutationOrder::random:
      write_draws(text, format, buffer, control, monitor);
      break;
  }
  buffer.flush();
  return !monitor.stopped();
}

}  // namespace nqueens::detail
