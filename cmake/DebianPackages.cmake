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

# Each package's copyright file also covers the libraries that are compiled into the programs.
set(documents ${PROJECT_BINARY_DIR}/package/debian)
file(READ ${PROJECT_SOURCE_DIR}/LICENSE copyright)
foreach(library libcli11-dev libsqlitecpp-dev nlohmann-json3-dev)
  if(EXISTS /usr/share/doc/${library}/copyright)
    file(READ /usr/share/doc/${library}/copyright notice)
    string(APPEND copyright "\nThe programs hold code from ${library}:\n\n${notice}")
  endif()
endforeach()
file(WRITE ${documents}/copyright "${copyright}")
string(TIMESTAMP release_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(cmake/changelog.in ${documents}/changelog @ONLY)
execute_process(COMMAND gzip -9nf ${documents}/changelog)

# A package of one component of Install.cmake, and of debian_GROUP, which only CPack installs.
function(nqueens_debian_package name group component description)
  install(FILES ${documents}/copyright ${documents}/changelog.gz
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/${name} COMPONENT debian_${group} EXCLUDE_FROM_ALL)
  set(CPACK_COMPONENTS_ALL ${CPACK_COMPONENTS_ALL} ${component} debian_${group} PARENT_SCOPE)
  string(TOUPPER ${group} GROUP)
  string(TOUPPER ${component} COMPONENT)
  set(CPACK_COMPONENT_${COMPONENT}_GROUP ${group} PARENT_SCOPE)
  set(CPACK_COMPONENT_DEBIAN_${GROUP}_GROUP ${group} PARENT_SCOPE)
  set(CPACK_DEBIAN_${GROUP}_PACKAGE_NAME ${name} PARENT_SCOPE)
  set(CPACK_DEBIAN_${GROUP}_DESCRIPTION "${description}" PARENT_SCOPE)
endfunction()

nqueens_debian_package(nqueens main program
  "The nqueens command, with its manual and shell completions.")

set(same_version "nqueens (= ${PROJECT_VERSION})")
nqueens_debian_package(libnqueens-dev library development
  "The C++ library, with its CMake and pkg-config files.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
  "${same_version}, pkg-config, libgmp-dev, libfmt-dev, libhwy-dev, libtbb-dev, libutf8proc-dev, \
libpng-dev, libturbojpeg0-dev")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_RECOMMENDS "libsqlitecpp-dev, libsqlite3-dev")

if(TARGET nqueens_mpi)
  nqueens_debian_package(nqueens-mpi cluster mpi
    "The nqueens-mpi command, which counts on many machines.")
  set(CPACK_DEBIAN_CLUSTER_PACKAGE_DEPENDS "${same_version}, mpi-default-bin")
endif()

include(CPack)
