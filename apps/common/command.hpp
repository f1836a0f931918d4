#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/exit_code.hpp"
#include "nqueens/integer.hpp"
#include "nqueens/part.hpp"

namespace nqueens::cli {

struct Option {
  std::string_view name{};   ///< with its dashes
  std::string_view value{};  ///< what the help calls its value; empty for a flag
  std::string_view help{};
  std::vector<std::string_view> choices{};  ///< the values allowed; empty for any
  /// One of the many for reading boards, which the help and the man page describe once for all.
  bool is_notation = false;
  bool is_list = false;  ///< it may come several times, and its values are joined by commas
};

/// Commands share whole groups.
struct OptionGroup {
  std::vector<Option> options{};
  std::string_view heading = "Options";
};

/// What the user gave one command.
struct Arguments {
  std::vector<std::string> operands;
  std::map<std::string, std::string, std::less<>> values;  ///< by option name; "" for a flag

  bool has(const Option& option) const { return values.contains(option.name); }
  std::optional<std::string> text(const Option& option) const;
  /// Reads 12 or 1e6. Throws Error for anything else, and for a number outside the bounds.
  std::optional<std::uint64_t> whole_number(const Option& option, std::uint64_t least = 0,
                                            std::uint64_t most = UINT64_MAX) const;
  /// The same at any size, such as 1e30.
  std::optional<Integer> large_number(const Option& option) const;
  /// Throws Error for anything but a finite number.
  std::optional<double> number(const Option& option) const;
  /// The same above 0.
  std::optional<double> positive_number(const Option& option) const;
  /// Reads I/K. Throws Error unless I is from 1 to K.
  std::optional<Part> part(const Option& option) const;
  /// Throws Error if `option` was given together with any of `others`.
  void refuse_together(const Option& option, const std::vector<Option>& others) const;
};

/// A command as data: the parser, the help, the man page and the completions all read this.
struct Command {
  std::string_view name{};
  std::string_view summary{};
  std::string_view operands{};  ///< what the help calls them; empty if it takes none
  std::string_view operands_help{};
  std::vector<OptionGroup> options{};
  std::vector<std::string_view> examples{};
  ExitCode (*run)(const Arguments&) = nullptr;
};

/// Commands that the same people need.
struct CommandGroup {
  std::string_view heading;
  std::vector<Command> commands;
};

std::vector<Command> commands_in(const std::vector<CommandGroup>& groups);

}  // namespace nqueens::cli
