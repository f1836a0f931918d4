#pragma once

#include <string>

#include "cli/commands/compare/run.hpp"

namespace nqueens::cli {

std::string table_header();
std::string table_row(const ComparedRun& run);

std::string csv_header();
std::string csv_row(const ComparedRun& run);

/// The object that count prints, with the growth added.
std::string json_row(const ComparedRun& run);

}  // namespace nqueens::cli
