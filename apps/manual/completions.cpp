#include <fmt/format.h>

#include "manual/pages.hpp"

namespace nqueens::manual {
namespace {

constexpr std::string_view kBash = R"script(# bash completion for nqueens
_nqueens() {{
  local word=$2 previous=$3 command=${{COMP_WORDS[1]}} options='' words='' files=''
  # Bash splits --format=grid into three words.
  [[ $previous == = ]] && previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  [[ $word == = ]] && word=''
  ((COMP_CWORD == 1)) && words='{names} --version'
  [[ $command == [a-z]* ]] || command={first}
  case $command in
{commands}  esac
  [[ $word == -* ]] && words+=" $options --help"
  if [[ $files && $word != -* ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -f -- "$word")
  else
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
  fi
}}
complete -F _nqueens nqueens
)script";

constexpr std::string_view kZsh = R"script(#compdef nqueens
local -a subcommands=(
{summaries})
if ((CURRENT == 2)) && [[ $PREFIX != -* ]]; then
  _describe command subcommands
  return
fi
local name={first}
if [[ $words[2] == [a-z]* ]]; then
  name=$words[2]
  shift words
  ((CURRENT--))
fi
case $name in
{commands}esac
)script";

bool names_files(std::string_view value) { return value.starts_with("FILE"); }

std::string single_quoted(std::string_view text) {
  return fmt::format("'{}'", replaced(text, '\'', R"('\'')"));
}

std::string bash_case(const cli::Command& command) {
  std::string names;
  std::string values;
  for (const cli::Option& option : options_of(command)) {
    names += fmt::format(" {}", option.name);
    if (option.value.empty()) continue;
    values +=
        fmt::format("        {}) {} ;;\n", option.name,
                    names_files(option.value) ? "files=yes"
                                              : "words=" + single_quoted(choices_of(option, " ")));
  }
  if (names_files(command.operands)) values += "        *) ((COMP_CWORD > 1)) && files=yes ;;\n";
  return fmt::format("    {})\n      options={}\n      case $previous in\n{}      esac\n      ;;\n",
                     command.name, single_quoted(names), values);
}

std::string zsh_option(const cli::Option& option) {
  const std::string help = replaced(replaced(option.help, '[', "\\["), ']', "\\]");
  if (option.value.empty()) return fmt::format("{}[{}]", option.name, help);
  std::string action = names_files(option.value) ? "_files" : " ";
  if (!option.choices.empty()) action = fmt::format("({})", choices_of(option, " "));
  return fmt::format("{}=[{}]:{}:{}", option.name, help, option.value, action);
}

std::string zsh_case(const cli::Command& command) {
  std::string text =
      fmt::format("  {})\n    _arguments '--help[Describe the command]'", command.name);
  const auto add = [&](const std::string& spec) { text += " \\\n      " + single_quoted(spec); };
  for (const cli::Option& option : options_of(command)) add(zsh_option(option));
  if (names_files(command.operands)) {
    add(fmt::format("*:{}:_files", command.operands));
  } else if (!command.operands.empty()) {
    // Without the guard, the operand's hint would keep an option from being completed.
    add(fmt::format(R"(*: :_guard "^-*" "{}")", command.operands));
  }
  return text + "\n    ;;\n";
}

}  // namespace

std::string bash_completion(const Commands& commands) {
  std::string names = "help";
  std::string cases;
  for (const cli::Command& command : commands) {
    names += fmt::format(" {}", command.name);
    cases += bash_case(command);
  }
  return fmt::format(kBash, fmt::arg("names", names), fmt::arg("first", commands.front().name),
                     fmt::arg("commands", cases));
}

std::string zsh_completion(const Commands& commands) {
  std::string summaries;
  std::string cases;
  for (const cli::Command& command : commands) {
    summaries += "  " + single_quoted(fmt::format("{}:{}", command.name, command.summary)) + '\n';
    cases += zsh_case(command);
  }
  return fmt::format(kZsh, fmt::arg("summaries", summaries),
                     fmt::arg("first", commands.front().name), fmt::arg("commands", cases));
}

}  // namespace nqueens::manual
