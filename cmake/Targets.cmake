# Settings for this project's own targets. All are private, so none reaches a user's build.
function(nqueens_configure_target target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-Wall -Wextra>)
  # Clang 19 finds a deprecated call inside libstdc++ 12's own std::stable_sort.
  target_compile_options(${target} PRIVATE
    $<$<COMPILE_LANG_AND_ID:CXX,Clang>:-Wno-deprecated-declarations>)
  if(NQUEENS_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-Werror>)
  endif()
endfunction()

# Shortens the sanitizers' builds. The release build goes without, and so finds missing includes.
function(nqueens_precompile_headers target)
  if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
    target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <cmath> <functional> <map>
      <memory> <mutex> <optional> <span> <stop_token> <string> <vector> <fmt/core.h> <gmpxx.h>)
  endif()
endfunction()

# A program that may use the library's uninstalled headers.
function(nqueens_add_internal_program target)
  add_executable(${target} ${ARGN})
  nqueens_configure_target(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PRIVATE nqueens::nqueens fmt::fmt)
endfunction()
