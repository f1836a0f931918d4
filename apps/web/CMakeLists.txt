# The engine of the web page, as engine.wasm and the engine.mjs that loads it. scripts/web builds it.
find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp ../common/*.cpp ../cli/*.cpp)
list(FILTER sources EXCLUDE REGEX
  "/(cli/main|commands/(explore|grade|info|merge|(compare|permute)/.*))\\.cpp$")
add_executable(nqueens_engine ${sources} ${NQUEENS_SYSTEM}/program.cpp)
nqueens_configure_target(nqueens_engine)
nqueens_join_sources(nqueens_engine)
set_target_properties(nqueens_engine PROPERTIES OUTPUT_NAME engine SUFFIX .mjs)
target_include_directories(nqueens_engine PRIVATE ..)
target_compile_options(nqueens_engine PRIVATE -Oz)
target_link_libraries(nqueens_engine
  PRIVATE nqueens::nqueens fmt::fmt CLI11::CLI11 nlohmann_json::nlohmann_json)

# In libc++ 19, std::stop_token is still experimental.
target_compile_options(nqueens PUBLIC -fexperimental-library)
set_target_properties(nqueens PROPERTIES POSITION_INDEPENDENT_CODE OFF)

target_link_options(nqueens_engine PRIVATE
  -sENVIRONMENT=worker -sINVOKE_RUN=0 -sEXIT_RUNTIME -sEXPORTED_RUNTIME_METHODS=FS,callMain
  -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB -sINITIAL_HEAP=4MB
  # With the stack below the data, an overflow traps and cannot spoil an answer.
  -Wl,--stack-first)

# Counting must be fast. All else is compiled to be small.
file(GLOB_RECURSE counting ${PROJECT_SOURCE_DIR}/src/engines/color_split/*.cpp)
list(FILTER counting EXCLUDE REGEX "/(cuda|stars)/")
set_property(SOURCE ${counting} TARGET_DIRECTORY nqueens APPEND PROPERTY COMPILE_OPTIONS -O3)
