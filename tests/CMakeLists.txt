find_package(GTest REQUIRED)
include(GoogleTest)

# One program for each folder that holds C++ tests.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  set(target test_${folder})
  if(NOT TARGET ${target})
    nqueens_add_internal_program(${target})
    target_include_directories(${target} PRIVATE .)
    # Optimizing the tests' own code costs more time than it saves.
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    if(NQUEENS_PRECOMPILE_FRAMEWORKS AND first_target)
      target_precompile_headers(${target} REUSE_FROM ${first_target})
    elseif(NQUEENS_PRECOMPILE_FRAMEWORKS)
      set(first_target ${target})
      target_precompile_headers(${target} PRIVATE <chrono> <functional> <gmpxx.h> <gtest/gtest.h>)
    endif()
    target_link_libraries(${target}
      PRIVATE GTest::gtest_main nqueens::checkpoint PkgConfig::NQUEENS_HIGHWAY TBB::tbb)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
      PROPERTIES TIMEOUT 600)
  endif()
  target_sources(${target} PRIVATE ${source})
endforeach()
