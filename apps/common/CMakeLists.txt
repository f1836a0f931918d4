find_package(CLI11 REQUIRED)

# It sees the public headers alone, so a program can do nothing that a library user cannot.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(nqueens_common STATIC ${sources} ${NQUEENS_SYSTEM}/program.cpp)
nqueens_configure_target(nqueens_common)
nqueens_join_sources(nqueens_common)
nqueens_optimize_lightly(nqueens_common)
target_include_directories(nqueens_common PUBLIC ..)
target_link_libraries(nqueens_common
  PUBLIC nqueens::checkpoint fmt::fmt Threads::Threads
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
