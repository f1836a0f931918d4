find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
nqueens_add_internal_program(nqueens_cli ${sources})
set_target_properties(nqueens_cli PROPERTIES OUTPUT_NAME nqueens)
target_include_directories(nqueens_cli PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(nqueens_cli PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)

file(GLOB web_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*)
set(embed_script ${PROJECT_SOURCE_DIR}/cmake/EmbedPage.cmake)
set(page_source ${CMAKE_CURRENT_BINARY_DIR}/page_template.cpp)
add_custom_command(OUTPUT ${page_source}
  COMMAND ${CMAKE_COMMAND} -DWEB=${PROJECT_SOURCE_DIR}/web -DOUTPUT=${page_source} -P ${embed_script}
  DEPENDS ${web_files} ${embed_script}
  COMMENT "Embedding the explorer's page"
  VERBATIM)
target_sources(nqueens_cli PRIVATE ${page_source})
