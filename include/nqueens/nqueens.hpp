#pragma once

#include "nqueens/algorithm.hpp"
#include "nqueens/board.hpp"
#include "nqueens/control.hpp"
#include "nqueens/count.hpp"
#include "nqueens/error.hpp"
#include "nqueens/info.hpp"
#include "nqueens/integer.hpp"
#include "nqueens/list.hpp"
#include "nqueens/permute/swap_order.hpp"
