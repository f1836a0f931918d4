# The GPU back end alone, for a machine with nothing but CUDA, CMake and a compiler. See ../gpu.sh.
cmake_minimum_required(VERSION 3.22)
project(nqueens_gpu_bench LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
find_package(Threads REQUIRED)

set(root ${CMAKE_CURRENT_SOURCE_DIR}/../..)
set(sources model/small_board support/monitor support/workers engines/color_split/cost_model
  engines/color_split/quarter engines/color_split/scalar_counter engines/color_split/scheme engines/color_split/split_scheme
  engines/color_split/spread engines/color_split/unit_counter engines/units/runner
  support/without_pool ../system/posix/control_groups ../system/posix/machine)
list(TRANSFORM sources REPLACE "^.+$" "${root}/src/\\0.cpp")
add_library(nqueens STATIC ${sources} stand_ins.cpp)
target_include_directories(nqueens PUBLIC ${root}/include ${root}/src ${root}/system)
target_link_libraries(nqueens PRIVATE Threads::Threads)

include(${root}/cmake/Cuda.cmake)
if(NOT NQUEENS_HAS_CUDA)
  message(FATAL_ERROR "No usable nvcc: put it on the PATH, or set CUDAToolkit_ROOT.")
endif()

add_executable(gpu_count gpu_count.cpp)
target_include_directories(gpu_count PRIVATE ${root}/tests)
target_link_libraries(gpu_count PRIVATE nqueens)
