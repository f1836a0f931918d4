#include "nqueens/permute/text.hpp"

#include <algorithm>
#include <utility>

#include "nqueens/error.hpp"
#include "nqueens/permute/derangements.hpp"
#include "nqueens/permute/lexicographic.hpp"
#include "nqueens/permute/ranking.hpp"
#include "nqueens/permute/steps.hpp"
#include "permute/block_text.hpp"

namespace nqueens {
namespace {

using namespace detail;
using namespace detail::permute;

template <class Step>
void write_steps(std::vector<int> codes, std::size_t length, Step step, const LineFormat& format,
                 LineBuffer& buffer) {
  while (buffer.wants_more()) {
    buffer.added(1, format.write_line({codes.data(), length}, buffer.next()));
    if (!step(codes)) return;
  }
}

void write_lexicographic(std::vector<int> first, std::ptrdiff_t length, const LineFormat& format,
                         LineBuffer& buffer) {
  if (length == std::ssize(first) && length > 0) return write_in_blocks(first, format, buffer);
  std::sort(first.begin() + length, first.end());
  const auto step = [length](std::vector<int>& codes) {
    std::less<> less;
    const auto middle = codes.begin() + length;
    return step_arrangement(codes.begin(), middle, middle, codes.end(), less);
  };
  write_steps(std::move(first), length, step, format, buffer);
}

void write_draws(RandomArrangements draws, const LineFormat& format, LineBuffer& buffer,
                 const Control& control, Monitor& monitor) {
  while (buffer.wants_more()) {
    const auto codes = draws.draw(control);
    if (!codes) return monitor.stop(control.stopped_by().value());
    buffer.added(1, format.write_line(*codes, buffer.next()));
  }
}

void write_derangements(Derangements all, const LineFormat& format, LineBuffer& buffer) {
  while (buffer.wants_more()) {
    const auto codes = all.next();
    if (!codes) return;
    buffer.added(1, format.write_line(*codes, buffer.next()));
  }
}

void check_arguments(std::size_t symbols, const std::vector<int>& codes, std::size_t length,
                     const PermutationTextOptions& options) {
  for (const int code : codes) {
    if (code >= 0 && static_cast<std::size_t>(code) < symbols) continue;
    throw Error("there is no symbol for the code " + std::to_string(code));
  }
  if (length < codes.size() && (options.order == PermutationOrder::heap ||
                                options.order == PermutationOrder::plain_changes)) {
    throw Error("Heap's order and plain changes arrange all the items, and take no length");
  }
  if (options.derangements &&
      (length != codes.size() || options.order != PermutationOrder::lexicographic))
    throw Error("derangements come in lexicographic order, and take no length");
  if (options.limit && *options.limit < 0) throw Error("the limit cannot be negative");
}

}  // namespace

PermutationTextResult write_permutations(std::span<const std::string> symbols,
                                         std::vector<int> codes, const TextSink& sink,
                                         const PermutationTextOptions& options) {
  const std::size_t length = options.length == kAllItems ? codes.size() : options.length;
  check_arguments(symbols.size(), codes, length, options);
  if (length > codes.size()) return {.complete = true};
  Monitor monitor(options.control);
  const LineFormat format(symbols, options.opening, options.separator, options.closing);
  LineBuffer buffer(format.room_for(codes, length),
                    options.limit ? saturated(*options.limit) : UINT64_MAX, sink, monitor);
  switch (options.order) {
    case PermutationOrder::lexicographic:
      if (options.derangements) {
        write_derangements(Derangements(codes), format, buffer);
        break;
      }
      write_lexicographic(std::move(codes), static_cast<std::ptrdiff_t>(length), format, buffer);
      break;
    case PermutationOrder::swap:
      write_steps(std::move(codes), length, SwapStep(length), format, buffer);
      break;
    case PermutationOrder::heap:
      write_steps(std::move(codes), length, HeapStep(length), format, buffer);
      break;
    case PermutationOrder::plain_changes:
      write_steps(std::move(codes), length, PlainChangeStep(length), format, buffer);
      break;
    case PermutationOrder::random:
      write_draws({std::move(codes), length, options.seed}, format, buffer, options.control,
                  monitor);
      break;
  }
  buffer.flush();
  // Random draws have no end of their own, so there the limit is the work.
  if (!buffer.wants_more() && options.order != PermutationOrder::random)
    monitor.stop(StoppedBy::limit);
  return monitor.conclude(PermutationTextResult{});
}

}  // namespace nqueens
