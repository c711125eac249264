# cmake --install and CPack. The program finds the shipped configs at ../share/searchlab/configs from itself, so these
# two destinations are fixed, and any prefix works.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/searchlab)
set_target_properties(searchlab_solvers PROPERTIES EXPORT_NAME solvers)
set_target_properties(searchlab_experiments PROPERTIES EXPORT_NAME experiments)
install(TARGETS searchlab RUNTIME DESTINATION bin)
install(DIRECTORY configs examples DESTINATION share/searchlab PATTERN __pycache__ EXCLUDE)
install(TARGETS searchlab_solvers searchlab_experiments EXPORT searchlab INCLUDES DESTINATION include/searchlab)
include(cmake/public_headers.cmake)
foreach(header IN LISTS installed_headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${header} DESTINATION include/searchlab/${folder})
endforeach()
install(FILES experiments/cli/assets/completion.bash DESTINATION share/bash-completion/completions RENAME searchlab)
install(FILES experiments/cli/assets/completion.zsh DESTINATION share/zsh/vendor-completions RENAME _searchlab)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

install(EXPORT searchlab NAMESPACE searchlab:: FILE searchlab-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(searchlab-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/searchlab-config.cmake ${PROJECT_BINARY_DIR}/searchlab-config-version.cmake DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The searchlab authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only a program of one's own that links the libraries needs these.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libboost-program-options-dev, libfmt-dev, libhwy-dev, libtomlplusplus-dev, libutf8proc-dev, nlohmann-json3-dev, pkgconf")
include(CPack)
