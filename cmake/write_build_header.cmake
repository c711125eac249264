# Runs at each build, and touches OUTPUT only if the commit or the flags have changed.
set(COMMIT "")
if(EXISTS "${SOURCE}/.git")
  execute_process(COMMAND git describe --always --dirty --exclude=* WORKING_DIRECTORY "${SOURCE}"
                  OUTPUT_VARIABLE COMMIT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(COMMIT STREQUAL "")
  set(COMMIT unknown)
endif()
configure_file("${CMAKE_CURRENT_LIST_DIR}/searchlab_build.h.in" "${OUTPUT}" @ONLY)
