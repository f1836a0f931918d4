cmake_minimum_required(VERSION 3.25)
project(nqueens VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Count, list, complete, verify and estimate N-queens solutions")

option(NQUEENS_BUILD_PROGRAM "Build the nqueens command" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_BUILD_TESTS "Build the tests, examples and benchmarks" OFF)
option(NQUEENS_WARNINGS_AS_ERRORS "Stop the build at a compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

include(GNUInstallDirs)
include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(src)
if(NQUEENS_BUILD_PROGRAM)
  add_subdirectory(apps/cli)
endif()
if(NQUEENS_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
  add_subdirectory(bench)
endif()
