#pragma once

#include "nqueens/read.hpp"
#include "nqueens/write.hpp"
