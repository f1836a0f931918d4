#pragma once

#include <optional>
#include <string_view>

#include "common/command.hpp"
#include "common/json.hpp"
#include "nqueens/count.hpp"
#include "nqueens/read.hpp"

namespace nqueens::cli {

/// The exit code of a case that ended for this reason, or with none, ran to its end.
ExitCode exit_code_for(std::optional<StoppedBy> reason);

/// The line for a case without an answer: "unknown", or after Ctrl-C, none.
std::string_view no_answer(std::optional<StoppedBy> reason);

/// Prints a case's fields under --json, and otherwise its line, unless that is empty.
void print_case(const Arguments& arguments, const JsonFields& fields, std::string_view line);

/// Shows a hint, unless it is empty, after the results so far, on a terminal or with --progress.
void print_hint(const Arguments& arguments, std::string_view hint);

/// For a board that has no solution: adds a short reason to the fields, where there is one, and
/// returns it as a hint.
std::string explain_none(const Arguments& arguments, const ReadBoard& read, JsonFields& fields);

/// What --json says of a count. The count is null unless it is complete.
JsonFields count_fields(int size, const CountResult& result, double seconds);

ExitCode print_count(const Arguments& arguments, int size, const CountResult& result,
                     double seconds);

}  // namespace nqueens::cli
