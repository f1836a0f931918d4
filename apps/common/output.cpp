#include "common/output.hpp"

#include <algorithm>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "nqueens/error.hpp"
#include "nqueens/write.hpp"

namespace nqueens::cli {

void Output::write_all(std::string_view text) try {
  file_.write(text);
} catch (const std::system_error& error) {
  if (error.code() == std::errc::broken_pipe) throw ClosedPipe{};
  throw Error("cannot write to standard output: " + error.code().message(), Error::Cause::system);
}

void Output::write(std::string_view text) {
  constexpr std::size_t kWorthAWrite = 1 << 15;
  constexpr std::size_t kLargestPicture = 500'000'000;
  if (gathers_pictures_) {
    if (waiting_.size() > kLargestPicture) {
      waiting_.clear();
      throw Error("the pictures are past the limit of 500 MB for one document; ask for fewer");
    }
    waiting_ += text;
    return;
  }
  if (waiting_.size() + text.size() >= 2 * kWorthAWrite || text.size() >= kWorthAWrite) flush();
  if (text.size() >= kWorthAWrite) return write_all(text);
  waiting_ += text;
}

void Output::line(std::string_view text) {
  write(text);
  write("\n");
}

void Output::flush() {
  if (!gathers_pictures_) write_all(std::exchange(waiting_, {}));
}

void Output::end() {
  // A case without a picture has a line, such as "none", which takes its place among the others.
  if (std::exchange(gathers_pictures_, false) && waiting_.find("<svg") != std::string::npos) {
    std::vector<std::string_view> pictures;
    for (std::string_view rest = waiting_; !rest.empty();) {
      const std::size_t start = rest.starts_with("<svg") ? rest.find("</svg>\n") : 0;
      pictures.push_back(rest.substr(0, rest.find('\n', start)));
      rest.remove_prefix(std::min(pictures.back().size() + 1, rest.size()));
    }
    waiting_ = join_pictures(pictures) + '\n';
  }
  flush();
}

Output& output() {
  static Output standard_output;
  return standard_output;
}

void print_aside(std::string_view text) try {
  system::File(system::Stream::errors).write(text);
} catch (const std::system_error&) {
}

void print_message(std::string_view text) {
  std::string line = "nqueens: " + std::string(text);
  std::replace(line.begin(), line.end(), '\n', ' ');
  print_aside(line + '\n');
}

}  // namespace nqueens::cli
