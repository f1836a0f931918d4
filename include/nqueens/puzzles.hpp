#pragma once

#include "nqueens/puzzles/generate.hpp"
#include "nqueens/puzzles/hints.hpp"
