# A library, because the program that writes the manual reads the same commands.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(nqueens_commands STATIC ${sources})
nqueens_configure_target(nqueens_commands)
nqueens_join_sources(nqueens_commands)
nqueens_optimize_lightly(nqueens_commands)
target_link_libraries(nqueens_commands PUBLIC nqueens_common PRIVATE nqueens_explorer)

add_executable(nqueens_cli main.cpp)
nqueens_configure_target(nqueens_cli)
set_target_properties(nqueens_cli PROPERTIES OUTPUT_NAME nqueens)
target_link_libraries(nqueens_cli PRIVATE nqueens_commands)
# The stack of 8 MiB that Linux gives each thread.
target_link_options(nqueens_cli PRIVATE $<$<BOOL:${MINGW}>:LINKER:--stack,0x800000>)
