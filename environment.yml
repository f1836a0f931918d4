# All that `pip install --no-build-isolation .` needs, from conda-forge.
name: nqueens
channels: [conda-forge]
dependencies:
  - python
  - pip
  - scikit-build-core>=0.11
  - pybind11=3.0.4
  - cxx-compiler
  - cmake
  - ninja
  - pkg-config
  - cli11
  - fmt
  - gmp
  - libhwy
  - libjpeg-turbo
  - libpng
  - libutf8proc
  - zlib
  - nlohmann_json
  - sqlitecpp
  - tbb-devel
