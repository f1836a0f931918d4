add_library(nqueens_permute INTERFACE)
add_library(nqueens::permute ALIAS nqueens_permute)
set_target_properties(nqueens_permute PROPERTIES EXPORT_NAME permute)
target_compile_features(nqueens_permute INTERFACE cxx_std_20)
target_include_directories(nqueens_permute INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp ${NQUEENS_SYSTEM}/*.cpp)
list(REMOVE_ITEM sources ${NQUEENS_SYSTEM}/program.cpp ${NQUEENS_SYSTEM}/sqlite.cpp)
list(FILTER sources EXCLUDE REGEX "/src/(tasks/checkpoint|engines/color_split/cuda)/[^/]*$")
list(FILTER sources EXCLUDE REGEX "/src/support/(thread_pool|without_pool|without_threads).cpp$")
if(EMSCRIPTEN)
  list(APPEND sources support/without_threads.cpp ${PROJECT_SOURCE_DIR}/system/posix/file.cpp)
elseif(WIN32)
  list(APPEND sources support/without_pool.cpp)
else()
  list(APPEND sources support/thread_pool.cpp)
  set(thread_pool TBB::tbb)
endif()
nqueens_add_library(nqueens nqueens ${sources})
target_link_libraries(nqueens
  PUBLIC nqueens::permute PkgConfig::NQUEENS_GMP
  PRIVATE fmt::fmt ${thread_pool} Threads::Threads PkgConfig::NQUEENS_HIGHWAY
    PkgConfig::NQUEENS_UTF8PROC PkgConfig::NQUEENS_PICTURES)
# It is only headers, so a program that links the library does not need it.
target_link_libraries(nqueens PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

set_property(SOURCE api/info.cpp APPEND PROPERTY
  COMPILE_DEFINITIONS NQUEENS_VERSION="${PROJECT_VERSION}")
# oneTBB's library is not instrumented, so ThreadSanitizer would see half of its synchronization.
set_property(SOURCE support/thread_pool.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=thread)
set_property(SOURCE support/thread_pool.cpp api/info.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)

include(${PROJECT_SOURCE_DIR}/cmake/Cuda.cmake)

add_subdirectory(tasks/checkpoint)
