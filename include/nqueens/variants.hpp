#pragma once

#include "nqueens/variants/by_square.hpp"
#include "nqueens/variants/problem.hpp"
#include "nqueens/variants/search.hpp"
#include "nqueens/variants/text.hpp"
#include "nqueens/variants/verify.hpp"
