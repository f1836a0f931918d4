# The explorer's page, for the program and the Python module.
file(GLOB web_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*)
set(embed_script ${PROJECT_SOURCE_DIR}/cmake/EmbedPage.cmake)
set(page_source ${CMAKE_CURRENT_BINARY_DIR}/page_template.cpp)
add_custom_command(OUTPUT ${page_source}
  COMMAND ${CMAKE_COMMAND} -DWEB=${PROJECT_SOURCE_DIR}/web -DOUTPUT=${page_source} -P ${embed_script}
  DEPENDS ${web_files} ${embed_script}
  COMMENT "Embedding the explorer's page"
  VERBATIM)

add_library(nqueens_explorer STATIC page.cpp ${page_source})
nqueens_configure_target(nqueens_explorer)
set_target_properties(nqueens_explorer PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(nqueens_explorer PUBLIC ..)
target_link_libraries(nqueens_explorer PUBLIC nqueens::nqueens PRIVATE fmt::fmt)
