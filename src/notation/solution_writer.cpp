#include <algorithm>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "notation/board_writer.hpp"
#include "notation/line_writer.hpp"
#include "nqueens/error.hpp"
#include "nqueens/limits.hpp"
#include "nqueens/write.hpp"

namespace nqueens {

class SolutionWriter::State {
 public:
  State(TextSink sink, WriteOptions options, std::string ending)
      : sink_(std::move(sink)), options_(std::move(options)), ending_(std::move(ending)) {}

  /// Without a board, it is an empty one.
  void begin(std::uint64_t size, const Board* board) {
    check_limits(size, options_);
    size_ = size;
    next_row_ = 0;
    held_rows_.clear();
    sheet_.clear();
    if (detail::notation::LineWriter::takes(options_.format)) {
      lines_.emplace(size, options_);
      rows_per_piece_ = 1 + kPieceBytes / lines_->room_for(0);
    } else {
      board_ = board != nullptr ? board : &empty_board_.emplace(static_cast<std::int64_t>(size));
    }
  }

  template <class Column>
  void write(std::span<const Column> columns) {
    // A sign bit shows a column that is negative, or past the last. This needs no branch.
    const auto last =
        static_cast<Column>(std::min<std::uint64_t>(size_ - 1, std::numeric_limits<Column>::max()));
    Column signs = 0;
    for (const Column column : columns)
      signs |= column | (last - (column & std::numeric_limits<Column>::max()));
    if (columns.size() > size_ - next_row_ || signs < 0) refuse();
    if (parts_solutions_ && next_row_ == 0 && !columns.empty() && std::exchange(wrote_any_, true)) {
      write_text("\n");
    }
    if (lines_) return write_pieces(columns);
    held_rows_.insert(held_rows_.end(), columns.begin(), columns.end());
    next_row_ = held_rows_.size() == size_ ? 0 : held_rows_.size();
    if (next_row_ == 0 && size_ > 0) write_whole(std::exchange(held_rows_, {}));
  }

  void write_solution(PlacementView solution) {
    if (solution.size() != size_) refuse();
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
    if (!sheet_.empty()) write_text(to_svg_sheet(*board_, std::exchange(sheet_, {})) + ending_);
    flush();
  }

 private:
  // Well under the buffer, so that it is nearly full when it is passed on.
  static constexpr std::size_t kPieceBytes = 1 << 13;

  [[noreturn]] void refuse() const {
    throw Error("the columns do not fit a board of size " + std::to_string(size_));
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
      if (next_row_ == size_) {
        for (const char byte : ending_) *end++ = byte;
        next_row_ = 0;
      }
      used_ = end - buffer_.data();
    }
  }

  void write_whole(Placement solution) {
    if (options_.format == Format::svg) {
      detail::notation::check_sheet_holds(*board_, sheet_.size() + 1);
      sheet_.push_back(std::move(solution));
      return;
    }

    write_text(to_text(Board::from_placement(solution, board_->blocked()), options_) + ending_);
  }

  TextSink sink_;
  WriteOptions options_;
  std::string ending_;
  std::vector<char> buffer_ = std::vector<char>(1 << 16);
  std::size_t used_ = 0;

  bool parts_solutions_ = takes_several_lines(options_.format);
  bool wrote_any_ = false;
  std::uint64_t size_ = 0;
  std::uint64_t next_row_ = 0;

  // For the formats that are written a piece at a time.
  std::optional<detail::notation::LineWriter> lines_;
  std::size_t rows_per_piece_ = 0;

  // For the others.
  const Board* board_ = nullptr;
  std::optional<Board> empty_board_;
  Placement held_rows_;
  std::vector<Placement> sheet_;
};

SolutionWriter::SolutionWriter(TextSink sink, WriteOptions options, std::string ending)
    : state_(std::make_unique<State>(std::move(sink), std::move(options), std::move(ending))) {}
SolutionWriter::SolutionWriter(SolutionWriter&&) noexcept = default;
SolutionWriter& SolutionWriter::operator=(SolutionWriter&&) noexcept = default;
SolutionWriter::~SolutionWriter() = default;

void SolutionWriter::begin(const Board& board) { state_->begin(board.size(), &board); }
void SolutionWriter::begin(std::uint64_t size) { state_->begin(size, nullptr); }
void SolutionWriter::write(PlacementView solution) { state_->write_solution(solution); }
void SolutionWriter::write_rows(std::span<const std::int64_t> columns) { state_->write(columns); }
bool SolutionWriter::is_within_solution() const { return state_->is_within_solution(); }
void SolutionWriter::write_text(std::string_view text) { state_->write_text(text); }
void SolutionWriter::flush() { state_->flush(); }
void SolutionWriter::end() { state_->end(); }

}  // namespace nqueens
