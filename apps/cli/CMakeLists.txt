file(GLOB web_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*)
set(embed_script ${PROJECT_SOURCE_DIR}/cmake/EmbedPage.cmake)
set(page_source ${CMAKE_CURRENT_BINARY_DIR}/page_template.cpp)
add_custom_command(OUTPUT ${page_source}
  COMMAND ${CMAKE_COMMAND} -DWEB=${PROJECT_SOURCE_DIR}/web -DOUTPUT=${page_source} -P ${embed_script}
  DEPENDS ${web_files} ${embed_script}
  COMMENT "Embedding the explorer's page"
  VERBATIM)

# A library, because the program that writes the manual reads the same commands.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(nqueens_commands STATIC ${sources} ${page_source})
nqueens_configure_target(nqueens_commands)
nqueens_shorten_build(nqueens_commands)
target_link_libraries(nqueens_commands PUBLIC nqueens_common)

add_executable(nqueens_cli main.cpp)
nqueens_configure_target(nqueens_cli)
set_target_properties(nqueens_cli PROPERTIES OUTPUT_NAME nqueens)
target_link_libraries(nqueens_cli PRIVATE nqueens_commands)
