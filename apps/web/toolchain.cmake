# Emscripten's toolchain, for the engine and its libraries. scripts/web sets the environment.
# Emscripten learns the size of a pointer from the C flags, even in a project that has no C.
set(CMAKE_C_FLAGS "$ENV{CFLAGS}")
include($ENV{EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake)

# The page must be small.
set(CMAKE_C_FLAGS_RELEASE "-Os -DNDEBUG" CACHE STRING "")
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG" CACHE STRING "")
