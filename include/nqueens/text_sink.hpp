#pragma once

#include <functional>
#include <string_view>

namespace nqueens {

/// Takes the next piece of a long text, which is lent for the call.
using TextSink = std::function<void(std::string_view)>;

}  // namespace nqueens
