# A target of its own, which spares the library's other users SQLite.
find_package(SQLiteCpp QUIET)
if(NOT (SQLiteCpp_FOUND OR NQUEENS_BUILD_PROGRAM OR NQUEENS_BUILD_PYTHON OR NQUEENS_BUILD_TESTS))
  return()
endif()
find_package(SQLiteCpp REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
nqueens_add_library(nqueens_checkpoint checkpoint ${sources} ${NQUEENS_SYSTEM}/sqlite.cpp)
target_link_libraries(nqueens_checkpoint
  PUBLIC nqueens::nqueens PRIVATE Threads::Threads fmt::fmt SQLiteCpp)
if(NOT NQUEENS_INSTALL)
  set_target_properties(nqueens_checkpoint PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
