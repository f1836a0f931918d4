find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
if(NOT EMSCRIPTEN AND NOT WIN32)
  find_package(TBB REQUIRED)
endif()
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(NQUEENS_GMP REQUIRED IMPORTED_TARGET GLOBAL gmpxx)
pkg_check_modules(NQUEENS_HIGHWAY REQUIRED IMPORTED_TARGET GLOBAL libhwy)
# The AVX-512 of Ice Lake and Zen 4 counts bits in one instruction, which halves the time of
# `count 14 --place 8`. Highway 1.0 builds code for that level only if asked.
target_compile_definitions(PkgConfig::NQUEENS_HIGHWAY INTERFACE HWY_WANT_AVX3_DL)
pkg_check_modules(NQUEENS_UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
pkg_check_modules(NQUEENS_PICTURES REQUIRED IMPORTED_TARGET GLOBAL libpng libturbojpeg)
