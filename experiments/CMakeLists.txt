string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
set(build_header ${CMAKE_CURRENT_BINARY_DIR}/searchlab_build.h)
add_custom_target(searchlab_build_header
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${build_header} -DVERSION=${PROJECT_VERSION}
          "-DCOMPILER=${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}"
          "-DFLAGS=${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}"
          -P ${PROJECT_SOURCE_DIR}/cmake/write_build_header.cmake
  BYPRODUCTS ${build_header} VERBATIM COMMENT "Noting the commit")

# The harness is optimized only as far as it pays, since it takes longer to compile than the searches do. The busy files
# handle each sample or run. They include program.cpp so that they are linked first: of an inline function, the linker
# keeps the first copy that it meets.
set(busy_files json/ results/ run/ solve/ stats/ "store/(instances_file|journal|line_reader|record)" "define/(binding|callee)"
    "document/csv_row" "kinds/(table|tournament)/(csv|games|referee|rows|runner|turns)" "cli/(program|solve_output)")
add_library(searchlab_busy OBJECT)
searchlab_add_sources(searchlab_busy ONLY ${busy_files} UNITS .)
target_compile_options(searchlab_busy PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(searchlab_busy PRIVATE searchlab::solvers Boost::headers nlohmann_json::nlohmann_json)

add_library(searchlab_experiments STATIC $<TARGET_OBJECTS:searchlab_busy>)
searchlab_add_sources(searchlab_experiments EXCEPT ${busy_files} cli/main benchmarks/ module/
                      UNITS "(audit|cli|cluster|play|remote|trace)/" .)
add_library(searchlab::experiments ALIAS searchlab_experiments)
add_dependencies(searchlab_experiments searchlab_build_header)
file(GLOB assets CONFIGURE_DEPENDS */assets/* ${PROJECT_SOURCE_DIR}/solvers/python/searchlab/_functions.py)
foreach(asset IN LISTS assets)
  searchlab_embed(${asset})
endforeach()
target_include_directories(searchlab_experiments PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(searchlab_experiments PRIVATE $<$<CONFIG:Release>:-Og>)
target_link_libraries(searchlab_experiments PUBLIC searchlab::solvers
  PRIVATE Boost::headers Boost::program_options nlohmann_json::nlohmann_json PkgConfig::re2
          tomlplusplus::tomlplusplus)

# A user's own program finds the shipped configs where the library came from.
target_compile_definitions(searchlab_experiments INTERFACE
  $<BUILD_INTERFACE:SEARCHLAB_SHIPPED="${PROJECT_SOURCE_DIR}/configs">
  $<INSTALL_INTERFACE:SEARCHLAB_SHIPPED="$<INSTALL_PREFIX>/share/searchlab/configs">)

add_executable(searchlab cli/main.cpp)
target_link_libraries(searchlab PRIVATE searchlab::experiments)
set_target_properties(searchlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# The program looks for the shipped configs beside itself.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/configs ${PROJECT_BINARY_DIR}/configs SYMBOLIC)

if(python_FOUND)
  add_subdirectory(module)
endif()

if(SEARCHLAB_BENCH OR SEARCHLAB_TESTS)
  add_subdirectory(benchmarks)
endif()
