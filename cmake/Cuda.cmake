# Adds the GPU back end to the library.
target_sources(nqueens PRIVATE ${PROJECT_SOURCE_DIR}/src/color_split/cuda/without_cuda.cpp)
