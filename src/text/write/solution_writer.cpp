#include <algorithm>
#include <limits>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "nqueens/error.hpp"
#include "nqueens/write.hpp"
#include "text/draw/svg.hpp"
#include "text/write/board_writer.hpp"
#include "text/write/line_writer.hpp"

namespace nqueens {

using namespace detail::text;
using variants::Problem;

class SolutionWriter::State {
 public:
  State(TextSink sink, WriteOptions options, std::string ending)
      : sink_(std::move(sink)), options_(std::move(options)), ending_(std::move(ending)) {}

  void begin(const Problem& problem) {
    check_limits(problem, options_);
    const variants::Shape shape = problem.shape();
    begin(problem.placement_size(), shape.columns, problem.queens_to_place() < shape.rows);
    if (problem.rules().stars > 1) lines_.reset();
    if (!lines_) problem_ = problem;
  }

  /// For an empty board.
  void begin(std::uint64_t size) {
    check_limits(size, options_);
    begin(size, size, false);
    if (!lines_) problem_.emplace(static_cast<std::int64_t>(size));
  }

  template <class Column>
  void write(std::span<const Column> columns) {
    // A sign bit shows a column that is too low, or past the last. This needs no branch.
    using Bits = std::make_unsigned_t<Column>;
    constexpr Bits kHighest = std::numeric_limits<Column>::max();
    const Bits shift = has_empty_rows_ ? 1 : 0;
    const Bits last = std::min<std::uint64_t>(columns_ - 1 + shift, kHighest);
    Bits signs = 0;
    for (const Bits column : columns) signs |= (column + shift) | (last - (column + shift));
    if (columns.size() > rows_ - next_row_ || signs > kHighest) refuse();
    if (parts_solutions_ && next_row_ == 0 && !columns.empty() && std::exchange(wrote_any_, true)) {
      write_text("\n");
    }
    if (lines_) return write_pieces(columns);
    held_rows_.insert(held_rows_.end(), columns.begin(), columns.end());
    next_row_ = held_rows_.size() == rows_ ? 0 : held_rows_.size();
    if (next_row_ == 0 && rows_ > 0) write_whole(std::exchange(held_rows_, {}));
  }

  void write_solution(PlacementView solution) {
    if (solution.size() != rows_) refuse();
    write(solution);
  }

  bool is_within_solution() const { return next_row_ > 0; }

  void write_text(std::string_view text) {
    if (text.size() > buffer_.size() - used_) flush();
    if (text.size() > buffer_.size()) return sink_(text);
    used_ = std::copy(text.begin(), text.end(), buffer_.data() + used_) - buffer_.data();
  }

  void flush() {
    if (used_ > 0) sink_({buffer_.data(), std::exchange(used_, 0)});
  }

  void end() {
    if (!sheet_.empty()) write_text(draw_solutions(*problem_, std::exchange(sheet_, {})) + ending_);
    flush();
  }

 private:
  // Well under the buffer, so that it is nearly full when it is passed on.
  static constexpr std::size_t kPieceBytes = 1 << 13;

  void begin(std::uint64_t rows, std::uint64_t columns, bool has_empty_rows) {
    rows_ = rows;
    columns_ = columns;
    has_empty_rows_ = has_empty_rows;
    next_row_ = 0;
    held_rows_.clear();
    sheet_.clear();
    lines_.reset();
    if (!LineWriter::takes(options_.format, has_empty_rows)) return;
    lines_.emplace(rows, columns, options_);
    rows_per_piece_ = 1 + kPieceBytes / lines_->room_for(0);
  }

  [[noreturn]] void refuse() const {
    throw Error("the columns do not fit a board of size " + std::to_string(rows_) +
                (rows_ == columns_ ? "" : 'x' + std::to_string(columns_)));
  }

  template <class Column>
  void write_pieces(std::span<const Column> columns) {
    while (!columns.empty()) {
      const auto piece = columns.first(std::min(columns.size(), rows_per_piece_));
      const std::size_t room = lines_->room_for(piece.size()) + ending_.size();
      if (room > buffer_.size() - used_) {
        flush();
        buffer_.resize(std::max(room, buffer_.size()));
      }
      char* end = lines_->write(buffer_.data() + used_, next_row_, piece);
      columns = columns.subspan(piece.size());
      next_row_ += piece.size();
      if (next_row_ == rows_) {
        for (const char byte : ending_) *end++ = byte;
        next_row_ = 0;
      }
      used_ = end - buffer_.data();
    }
  }

  void write_whole(Placement solution) {
    if (options_.format == Format::svg) {
      check_sheet_holds(*problem_, sheet_.size() + 1);
      sheet_.push_back(std::move(solution));
      return;
    }

    Problem position = problem_->with_placement(solution);
    if (!shows_blocked_squares(options_.format)) {
      position = Problem(position.shape(), position.rules(), position.queens());
    }
    write_text(to_text(position, options_) + ending_);
  }

  TextSink sink_;
  WriteOptions options_;
  std::string ending_;
  std::vector<char> buffer_ = std::vector<char>(1 << 16);
  std::size_t used_ = 0;

  bool parts_solutions_ = takes_several_lines(options_.format);
  bool wrote_any_ = false;
  std::uint64_t rows_ = 0;
  std::uint64_t columns_ = 0;
  bool has_empty_rows_ = false;
  std::uint64_t next_row_ = 0;

  // For the formats that are written a piece at a time.
  std::optional<LineWriter> lines_;
  std::size_t rows_per_piece_ = 0;

  // For the others.
  std::optional<Problem> problem_;
  Placement held_rows_;
  std::vector<Placement> sheet_;
};

SolutionWriter::SolutionWriter(TextSink sink, WriteOptions options, std::string ending)
    : state_(std::make_unique<State>(std::move(sink), std::move(options), std::move(ending))) {}
SolutionWriter::SolutionWriter(SolutionWriter&&) noexcept = default;
SolutionWriter& SolutionWriter::operator=(SolutionWriter&&) noexcept = default;
SolutionWriter::~SolutionWriter() = default;

void SolutionWriter::begin(const Problem& problem) { state_->begin(problem); }
void SolutionWriter::begin(std::uint64_t size) { state_->begin(size); }
void SolutionWriter::write(PlacementView solution) { state_->write_solution(solution); }
void SolutionWriter::write_rows(std::span<const std::int64_t> columns) { state_->write(columns); }
bool SolutionWriter::is_within_solution() const { return state_->is_within_solution(); }
void SolutionWriter::write_text(std::string_view text) { state_->write_text(text); }
void SolutionWriter::flush() { state_->flush(); }
void SolutionWriter::end() { state_->end(); }

}  // namespace nqueens
