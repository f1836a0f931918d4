#include "cli/json.hpp"

#include <nlohmann/json.hpp>

namespace nqueens::cli {

std::string json_object(const JsonFields& fields) {
  auto object = nlohmann::ordered_json::object();
  for (const auto& [key, value] : fields) {
    auto& slot = object[std::string(key)];
    std::visit([&slot](const auto& held) { slot = held; }, value);
  }
  return object.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

}  // namespace nqueens::cli
