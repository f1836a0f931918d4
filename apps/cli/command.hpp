#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/exit_code.hpp"

namespace nqueens::cli {

struct Option {
  std::string_view name{};   ///< with its dashes
  std::string_view value{};  ///< what the help calls its value; empty for a flag
  std::string_view help{};
  std::string_view choices{};  ///< the values allowed, parted by '|'; empty for any
};

/// Part `index` of `count`, from 1.
struct Share {
  std::uint64_t index;
  std::uint64_t count;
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
  /// Throws Error for anything but a finite number above 0.
  std::optional<double> positive_number(const Option& option) const;
  /// Reads I/K. Throws Error unless I is from 1 to K.
  std::optional<Share> share(const Option& option) const;
  /// Throws Error if `option` was given together with any of `others`.
  void refuse_together(const Option& option, const std::vector<Option>& others) const;
};

/// A command as data: the parser, the help, the man page and the completions all read this.
struct Command {
  std::string_view name{};
  std::string_view summary{};
  std::string_view operands{};  ///< what the help calls them; empty if it takes none
  std::string_view operands_help{};
  std::vector<std::vector<Option>> options{};  ///< in groups, since commands share whole groups
  std::vector<std::string_view> examples{};
  ExitCode (*run)(const Arguments&) = nullptr;
};

/// Every command, by its place in the help. Each file in commands/ adds its own.
std::map<int, Command>& commands();

struct CommandEntry {
  CommandEntry(int place, const Command& command) { commands().emplace(place, command); }
};

}  // namespace nqueens::cli
