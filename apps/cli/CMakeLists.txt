find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_subdirectory(${PROJECT_SOURCE_DIR}/src/ledger ledger)

file(GLOB common_sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM common_sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(nqueens_cli_common STATIC ${common_sources})
nqueens_configure_target(nqueens_cli_common)
nqueens_precompile_headers(nqueens_cli_common)
target_include_directories(nqueens_cli_common PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(nqueens_cli_common
  PUBLIC nqueens_ledger fmt::fmt
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

# Objects, because nothing refers to a command: each enters itself in the table.
file(GLOB command_sources CONFIGURE_DEPENDS commands/*.cpp)
add_library(nqueens_cli_commands OBJECT ${command_sources})
nqueens_configure_target(nqueens_cli_commands)
nqueens_precompile_headers(nqueens_cli_commands)
target_link_libraries(nqueens_cli_commands PUBLIC nqueens_cli_common)

nqueens_add_internal_program(nqueens_cli main.cpp)
set_target_properties(nqueens_cli PROPERTIES OUTPUT_NAME nqueens)
target_link_libraries(nqueens_cli PRIVATE nqueens_cli_commands)

file(GLOB web_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*)
set(embed_script ${PROJECT_SOURCE_DIR}/cmake/EmbedPage.cmake)
set(page_source ${CMAKE_CURRENT_BINARY_DIR}/page_template.cpp)
add_custom_command(OUTPUT ${page_source}
  COMMAND ${CMAKE_COMMAND} -DWEB=${PROJECT_SOURCE_DIR}/web -DOUTPUT=${page_source} -P ${embed_script}
  DEPENDS ${web_files} ${embed_script}
  COMMENT "Embedding the explorer's page"
  VERBATIM)
target_sources(nqueens_cli_common PRIVATE ${page_source})

add_subdirectory(../mpi mpi)
