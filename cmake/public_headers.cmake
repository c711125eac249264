# The public headers are the first column of the table in docs/library.md. An installation has those, and whatever they
# include.
set(list_page ${PROJECT_SOURCE_DIR}/docs/library.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list_page})
file(READ ${list_page} text)
string(REGEX MATCHALL "\n\\| `[a-z0-9_/]+\\.h`" public_headers "${text}")
list(TRANSFORM public_headers REPLACE "[\n| `]" "")

set(installed_headers "")
set(waiting ${public_headers})
while(waiting)
  list(POP_FRONT waiting header)
  if(NOT header IN_LIST installed_headers)
    list(APPEND installed_headers ${header})
    file(STRINGS ${PROJECT_SOURCE_DIR}/${header} includes REGEX "^#include \"")
    list(TRANSFORM includes REPLACE "^#include \"([^\"]+)\".*" "\\1")
    list(APPEND waiting ${includes})
  endif()
endwhile()

# `cmake --build build --target searchlab-headers` compiles each public header alone.
add_library(searchlab-headers OBJECT EXCLUDE_FROM_ALL)
target_link_libraries(searchlab-headers PRIVATE searchlab::experiments)
set_target_properties(searchlab-headers PROPERTIES EXPORT_COMPILE_COMMANDS OFF OPTIMIZE_DEPENDENCIES ON)
foreach(header IN LISTS public_headers)
  file(CONFIGURE OUTPUT headers/${header}.cpp CONTENT "#include \"${header}\"\n")
  target_sources(searchlab-headers PRIVATE ${PROJECT_BINARY_DIR}/headers/${header}.cpp)
endforeach()
