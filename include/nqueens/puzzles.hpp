#pragma once

#include "nqueens/puzzles/book.hpp"
#include "nqueens/puzzles/generate.hpp"
#include "nqueens/puzzles/hints.hpp"
#include "nqueens/puzzles/screenshot.hpp"
