add_library(nqueens_permute INTERFACE)
add_library(nqueens::permute ALIAS nqueens_permute)
set_target_properties(nqueens_permute PROPERTIES EXPORT_NAME permute)
target_compile_features(nqueens_permute INTERFACE cxx_std_20)
target_include_directories(nqueens_permute INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/src/(ledger|api/cluster|color_split/cuda)/[^/]*$")
add_library(nqueens ${sources})
add_library(nqueens::nqueens ALIAS nqueens)
nqueens_configure_target(nqueens)
nqueens_precompile_headers(nqueens)
set_target_properties(nqueens PROPERTIES POSITION_INDEPENDENT_CODE ON
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_compile_options(nqueens PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fno-semantic-interposition>)
# A project that embeds this one and names no build type would get unoptimized kernels.
target_compile_options(nqueens PRIVATE $<$<AND:$<COMPILE_LANGUAGE:CXX>,$<CONFIG:>>:-O3>)
target_include_directories(nqueens PRIVATE .)
target_link_libraries(nqueens
  PUBLIC nqueens::permute PkgConfig::NQUEENS_GMP
  PRIVATE fmt::fmt TBB::tbb Threads::Threads PkgConfig::NQUEENS_HIGHWAY PkgConfig::NQUEENS_UTF8PROC)

set_property(SOURCE api/info.cpp APPEND PROPERTY
  COMPILE_DEFINITIONS NQUEENS_VERSION="${PROJECT_VERSION}")
# oneTBB's library is not instrumented, so ThreadSanitizer would see half of its synchronization.
set_property(SOURCE support/thread_pool.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=thread)
set_property(SOURCE support/thread_pool.cpp api/info.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON)

include(${PROJECT_SOURCE_DIR}/cmake/Cuda.cmake)
