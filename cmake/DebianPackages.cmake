# `cpack` in the build folder makes nqueens, libnqueens-dev and, where MPI was found, nqueens-mpi.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_CONTACT "The nqueens contributors" CACHE STRING "The packages' maintainer")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(BUILD_SHARED_LIBS)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${PROJECT_BINARY_DIR}/src)
endif()

set(CPACK_COMPONENTS_ALL program development)
if(TARGET nqueens_manual)
  list(APPEND CPACK_COMPONENTS_ALL debian_zsh)
endif()
if(TARGET nqueens_mpi)
  list(APPEND CPACK_COMPONENTS_ALL mpi)
endif()

set(CPACK_COMPONENT_PROGRAM_GROUP main)
set(CPACK_COMPONENT_DEBIAN_ZSH_GROUP main)
set(CPACK_DEBIAN_MAIN_PACKAGE_NAME nqueens)
set(CPACK_DEBIAN_MAIN_DESCRIPTION "The nqueens command, with its manual and shell completions.")

set(same_version "nqueens (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME libnqueens-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION "The C++ library, with its CMake and pkg-config files.")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS
  "${same_version}, pkg-config, libgmp-dev, libfmt-dev, libhwy-dev, libtbb-dev, libutf8proc-dev")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_RECOMMENDS "libsqlitecpp-dev, libsqlite3-dev")

set(CPACK_DEBIAN_MPI_PACKAGE_NAME nqueens-mpi)
set(CPACK_DEBIAN_MPI_DESCRIPTION "The nqueens-mpi command, which counts on many machines.")
set(CPACK_DEBIAN_MPI_PACKAGE_DEPENDS "${same_version}, mpi-default-bin")

include(CPack)
