#pragma once

#include <functional>

#include "common/case_control.hpp"
#include "common/json.hpp"
#include "nqueens/verify_all.hpp"

// For the commands that judge a program's whole output.
namespace nqueens::cli {

inline const Option kRequire{"--require",
                             "PART",
                             "What a whole output must hold (default: either)",
                             {"list", "total", "both"}};

Required chosen_requirement(const Arguments& arguments);

/// Judges a file, or standard input for "-", and prints the report, under --json after the fields.
ExitCode print_judgement(const Arguments& arguments, const std::string& path, CaseControl& run,
                         const std::function<AnswerReport(std::istream&)>& judge,
                         JsonFields fields);

}  // namespace nqueens::cli
