#include "common/parser.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cctype>

#include "common/board_file.hpp"
#include "common/output.hpp"
#include "nqueens/error.hpp"
#include "nqueens/info.hpp"

namespace nqueens::cli {
namespace {

constexpr std::size_t kHelpColumn = 28;

std::string overview(const std::vector<CommandGroup>& groups) {
  std::string text =
      "Counts, lists, completes, verifies and estimates N-queens solutions, and permutes.\n"
      "Usage: nqueens COMMAND [OPTIONS] ...\n";
  for (const CommandGroup& group : groups) {
    text += fmt::format("\n{}:\n", group.heading);
    for (const Command& command : group.commands)
      text += fmt::format("  {:<10}{}\n", command.name, command.summary);
  }
  return text +
         "\nTo start:\n"
         "  nqueens 8                count the solutions of size 8\n"
         "  nqueens COMMAND --help   describe a command, with examples\n"
         "  nqueens help notation    describe how boards are read\n"
         "  nqueens --version        give the version\n";
}

std::string help_for(const Option& option) {
  return fmt::format("{}{}{}", option.help, option.choices.empty() ? "" : ": ",
                     fmt::join(option.choices, "|"));
}

std::string notation_help() {
  std::string text = fmt::format("{}\n\nOptions:\n", kNotationHelp);
  for (const Option& option : notation_options()) {
    text += fmt::format("  {:<{}}{}\n", fmt::format("{} {}", option.name, option.value),
                        kHelpColumn - 2, help_for(option));
  }
  return text;
}

CLI::Option* add_option(CLI::App& app, const Option& option, Arguments& arguments) {
  const std::string name(option.name);
  const auto store = [&arguments, name](const std::string& text) { arguments.values[name] = text; };
  if (option.value.empty()) {
    return app.add_flag_callback(name, std::bind_front(store, ""), std::string(option.help));
  }
  const std::vector<std::string> choices(option.choices.begin(), option.choices.end());
  auto* added = app.add_option_function<std::string>(name, store, help_for(option));
  if (option.is_list) added->delimiter(',')->multi_option_policy(CLI::MultiOptionPolicy::Join);
  added->option_text(std::string(option.value));
  return choices.empty() ? added : added->check(CLI::IsMember(choices));
}

/// CLI11 splits an operand like [a,b] at its commas, so operands are taken as its leftovers.
std::vector<std::string> operands_of(const CLI::App& app, const Command& command) {
  std::vector<std::string> operands;
  bool options_ended = false;
  for (const std::string& word : app.remaining()) {
    if (!options_ended && word == "--") {
      options_ended = true;
      continue;
    }
    const bool is_option = !options_ended && word.size() > 1 && word[0] == '-' &&
                           std::isdigit(static_cast<unsigned char>(word[1])) == 0;
    if (is_option || command.operands.empty()) {
      throw Error(fmt::format("{} does not take {}; see {} --help", command.name, quote(word),
                              app.get_name()));
    }
    operands.push_back(word);
  }
  return operands;
}

std::string help(CLI::App& app, const Command& command) {
  app.get_formatter()->column_width(kHelpColumn);
  std::string text = app.help();
  if (!command.operands.empty()) {
    const std::string_view options = "[OPTIONS]";
    text.insert(text.find(options) + options.size(),
                fmt::format(" [{0}]\n\n{0}: {1}", command.operands, command.operands_help));
  }
  text.erase(text.find_last_not_of('\n') + 1);
  if (app.get_option_no_throw(std::string(notation_options().front().name)) != nullptr) {
    text += "\n  See nqueens help notation for the options that say how a board is written.";
  }
  text += "\n\nExamples:\n";
  for (const std::string_view example : command.examples) text += fmt::format("  {}\n", example);
  return text;
}

std::optional<Invocation> parse(const Command& command, std::vector<std::string> words) {
  auto arguments =
      parse_arguments(fmt::format("nqueens {}", command.name), command, std::move(words));
  return arguments ? std::optional(Invocation{command, std::move(*arguments)}) : std::nullopt;
}

/// CLI11 reads `--name=` as `--name`, and would take the next word for its value.
std::vector<std::string> with_empty_values_apart(const std::vector<std::string>& words) {
  std::vector<std::string> result;
  bool options_ended = false;
  for (const std::string& word : words) {
    options_ended = options_ended || word == "--";
    result.push_back(word);
    if (!options_ended && word.starts_with("--") && word.find('=') == word.size() - 1) {
      result.back().pop_back();
      result.emplace_back();
    }
  }
  return result;
}

}  // namespace

std::optional<Arguments> parse_arguments(const std::string& name, const Command& command,
                                         std::vector<std::string> words) {
  Arguments arguments;
  CLI::App app(std::string(command.summary), name);
  app.allow_extras();
  app.get_help_ptr()->group(std::string(OptionGroup().heading));
  for (const auto& group : command.options) {
    for (const Option& option : group.options) {
      // CLI11 leaves a group without a name out of the help.
      add_option(app, option, arguments)
          ->group(std::string(option.is_notation ? "" : group.heading));
    }
  }
  try {
    words = with_empty_values_apart(words);
    std::reverse(words.begin(), words.end());  // CLI11 takes them from the back
    app.parse(words);
  } catch (const CLI::CallForHelp&) {
    output().write(help(app, command));
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw Error(fmt::format("{}; see {} --help", error.what(), name));
  }
  arguments.operands = operands_of(app, command);
  return arguments;
}

std::optional<Invocation> parse_command_line(const std::vector<CommandGroup>& groups,
                                             std::vector<std::string> words) {
  if (words.size() == 2 && words[0] == "help") words = {words[1], "--help"};
  const std::string first = words.empty() ? "" : words.front();
  if (first == "--help" || first == "-h" || first == "help" || first == "--version") {
    output().write(first == "--version" ? fmt::format("nqueens {}\n", version())
                                        : overview(groups));
    return std::nullopt;
  }
  if (first == "notation") {
    output().write(notation_help());
    return std::nullopt;
  }
  const std::vector<Command> commands = commands_in(groups);
  for (const Command& command : commands) {
    if (command.name == first) return parse(command, {words.begin() + 1, words.end()});
  }
  if (std::isalpha(static_cast<unsigned char>(first[0])) != 0) {
    throw Error(
        fmt::format("{} is neither a command nor a size; see nqueens --help", quote(first)));
  }
  return parse(commands.front(), std::move(words));
}

}  // namespace nqueens::cli
