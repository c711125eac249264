# Adds every .cpp file below the current folder to a target, or those that match a pattern after ONLY, but for those
# that match one after EXCEPT. A pattern matches the start of a file's path.
#
# A folder's files are compiled as one unit, and so are all those that match the same pattern after UNITS. A unit parses
# the heavy headers and instantiates their templates once, which takes most of the time. For the linter,
# -DSEARCHLAB_ONE_UNIT=ON makes a target one unit. Private names must therefore differ within a namespace.
# -DSEARCHLAB_UNITY=OFF compiles the files one by one, which is quicker after a small edit.
function(searchlab_add_sources target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "ONLY;EXCEPT;UNITS")
  list(JOIN given_ONLY "|" wanted)
  list(FILTER sources INCLUDE REGEX "^(${wanted})")
  foreach(pattern IN LISTS given_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "^${pattern}")
  endforeach()
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${SEARCHLAB_UNITY} UNITY_BUILD_MODE GROUP)
  if(SEARCHLAB_UNITY AND NOT SEARCHLAB_ONE_UNIT AND NOT given_UNITS)
    target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <filesystem> <functional> <map> <memory> <mutex>
                              <ranges> <set> <string> <vector> <fmt/format.h>)
  endif()
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    foreach(pattern IN LISTS given_UNITS)
      if(source MATCHES "^${pattern}")
        list(FIND given_UNITS ${pattern} folder)
        break()
      endif()
    endforeach()
    if(SEARCHLAB_ONE_UNIT)
      set(folder all)
    endif()
    # Clang's static analyzer looks into included .cpp files only if the unit has this word in its name.
    string(MAKE_C_IDENTIFIER "UnifiedSource_${folder}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
