# What `cmake --install` copies. The components say which Debian package a file goes in.
include(CMakePackageConfigHelpers)

get_target_property(library_type nqueens TYPE)
string(COMPARE EQUAL ${library_type} STATIC_LIBRARY library_is_static)

install(TARGETS nqueens nqueens_permute EXPORT nqueens-targets
  ARCHIVE COMPONENT development
  LIBRARY COMPONENT program NAMELINK_COMPONENT development)
if(TARGET nqueens_checkpoint)
  install(TARGETS nqueens_checkpoint EXPORT nqueens-checkpoint-targets
    ARCHIVE COMPONENT development
    LIBRARY COMPONENT program NAMELINK_COMPONENT development)
  set_property(TARGET nqueens_checkpoint APPEND PROPERTY INSTALL_RPATH $ORIGIN)
endif()
install(DIRECTORY include/nqueens TYPE INCLUDE COMPONENT development)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/nqueens)
set(generated ${PROJECT_BINARY_DIR}/package)
install(EXPORT nqueens-targets NAMESPACE nqueens:: DESTINATION ${package_dir} COMPONENT development)
if(TARGET nqueens_checkpoint)
  install(EXPORT nqueens-checkpoint-targets NAMESPACE nqueens:: DESTINATION ${package_dir}
    COMPONENT development)
endif()
configure_file(cmake/nqueens-config.cmake.in ${generated}/nqueens-config.cmake @ONLY)
write_basic_package_version_file(${generated}/nqueens-config-version.cmake
  COMPATIBILITY SameMajorVersion)
install(FILES ${generated}/nqueens-config.cmake ${generated}/nqueens-config-version.cmake
  DESTINATION ${package_dir} COMPONENT development)

# Paths are relative to the file itself, since `cmake --install --prefix` comes after this.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}
  OUTPUT_VARIABLE libdir_to_includedir)
if(library_is_static)
  set(static_requires "fmt tbb libhwy libutf8proc libpng libturbojpeg")
  set(static_libs "-pthread")
  if(NQUEENS_HAS_CUDA)
    string(PREPEND static_libs "${CUDA_cudart_static_LIBRARY} -ldl -lrt ")
  endif()
endif()
configure_file(cmake/nqueens.pc.in ${generated}/nqueens.pc @ONLY)
install(FILES ${generated}/nqueens.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig
  COMPONENT development)

function(nqueens_install_program target component)
  if(NOT TARGET ${target})
    return()
  endif()
  if(NOT library_is_static)
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
      OUTPUT_VARIABLE bindir_to_libdir)
    set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH $ORIGIN/${bindir_to_libdir})
  endif()
  install(TARGETS ${target} COMPONENT ${component})
endfunction()
nqueens_install_program(nqueens_cli program)
nqueens_install_program(nqueens_mpi mpi)

install(FILES LICENSE TYPE DOC RENAME copyright COMPONENT licence)
if(TARGET nqueens_manual)
  set(manual ${PROJECT_BINARY_DIR}/manual)
  set(data ${CMAKE_INSTALL_DATADIR})
  install(FILES ${manual}/nqueens.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
  if(TARGET nqueens_mpi)
    install(FILES ${manual}/nqueens-mpi.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT mpi)
  endif()
  install(FILES ${manual}/nqueens.bash DESTINATION ${data}/bash-completion/completions
    RENAME nqueens COMPONENT program)
  # Debian's zsh reads site-functions under /usr/local, but this other folder under /usr.
  install(FILES ${manual}/nqueens.zsh DESTINATION ${data}/zsh/site-functions
    RENAME _nqueens COMPONENT zsh)
  install(FILES ${manual}/nqueens.zsh DESTINATION ${data}/zsh/vendor-completions
    RENAME _nqueens COMPONENT debian_main EXCLUDE_FROM_ALL)
endif()
