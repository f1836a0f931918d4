find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
nqueens_add_internal_program(nqueens_cli ${sources})
set_target_properties(nqueens_cli PROPERTIES OUTPUT_NAME nqueens)
target_include_directories(nqueens_cli PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(nqueens_cli PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)
