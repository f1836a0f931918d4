# The folder that implements system/system.hpp.
if(WIN32)
  set(NQUEENS_SYSTEM ${PROJECT_SOURCE_DIR}/system/windows)
elseif(EMSCRIPTEN)
  set(NQUEENS_SYSTEM ${PROJECT_SOURCE_DIR}/system/web)
else()
  set(NQUEENS_SYSTEM ${PROJECT_SOURCE_DIR}/system/posix)
endif()

# Settings for this project's own targets. All are private, so none reaches a user's build.
function(nqueens_configure_target target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/system)
  target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-Wall -Wextra>)
  # Clang 19 finds a deprecated call inside libstdc++ 12's own std::stable_sort.
  target_compile_options(${target} PRIVATE
    $<$<COMPILE_LANG_AND_ID:CXX,Clang>:-Wno-deprecated-declarations>)
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC does not align the stack of Windows for wide vectors, yet spills them there by moves that
    # crash unless it is (its bug 54412). With this, the assembler makes no such moves.
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
  endif()
  if(NQUEENS_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-Werror>)
  endif()
endfunction()

# Most of a file's compile time goes to its headers, so the sources of a part are compiled as one
# unit. A part is an engine, a task, or another folder of the target with all that is below it.
function(nqueens_join_sources target)
  if(NOT NQUEENS_JOIN_SOURCES)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
    string(REGEX MATCH "^(src/(engines|tasks|text)|[^/]+)/[^/]+" part ${name})
    string(MAKE_C_IDENTIFIER ${part} group)
    # Highway includes a kernel's file again for each vector target, so that must stand alone.
    file(STRINGS ${source} kernel REGEX foreach_target LIMIT_COUNT 1)
    if(NOT kernel)
      set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

# For code that waits on the library: optimizing it fully costs more time than it saves.
function(nqueens_optimize_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# A compiled library that users link as nqueens::NAME.
function(nqueens_add_library target name)
  add_library(${target} ${ARGN})
  add_library(nqueens::${name} ALIAS ${target})
  nqueens_configure_target(${target})
  nqueens_join_sources(${target})
  # Option and result structs grow in minor releases, so each of those has a soname of its own.
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fno-semantic-interposition>)
  # A project that embeds this one and names no build type would get unoptimized kernels.
  target_compile_options(${target} PRIVATE $<$<AND:$<COMPILE_LANGUAGE:CXX>,$<CONFIG:>>:-O3>)
  # The sanitizers' presets have -Og, which builds in half the time but is too slow for the engines.
  target_compile_options(${target} PRIVATE $<$<AND:$<COMPILE_LANGUAGE:CXX>,$<CONFIG:Sanitize>>:-O1>)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
endfunction()

# A program that may use the library's uninstalled headers.
function(nqueens_add_internal_program target)
  add_executable(${target} ${ARGN})
  nqueens_configure_target(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PRIVATE nqueens::nqueens fmt::fmt)
endfunction()
