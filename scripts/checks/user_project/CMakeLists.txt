# A project that uses nqueens: from the git URL in SOURCE_URL if there is one, else as installed.
cmake_minimum_required(VERSION 3.25)
project(user LANGUAGES CXX)

if(SOURCE_URL)
  include(FetchContent)
  FetchContent_Declare(nqueens GIT_REPOSITORY ${SOURCE_URL} GIT_TAG ${SOURCE_COMMIT})
  FetchContent_MakeAvailable(nqueens)
else()
  find_package(nqueens 1 REQUIRED)
endif()

add_executable(user main.cpp)
target_link_libraries(user PRIVATE nqueens::nqueens)

if(NOT SOURCE_URL)
  find_package(nqueens 1.1 REQUIRED COMPONENTS checkpoint)
  add_executable(saver saver.cpp)
  target_link_libraries(saver PRIVATE nqueens::checkpoint)
endif()

# Its compile command shows whether nqueens has changed the project's flags.
add_library(bystander OBJECT EXCLUDE_FROM_ALL main.cpp)
