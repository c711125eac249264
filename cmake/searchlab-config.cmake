# For find_package(searchlab). It gives the targets searchlab::solvers and searchlab::experiments.
include(CMakeFindDependencyMacro)
find_dependency(Boost 1.74 CONFIG COMPONENTS program_options)
find_dependency(fmt 9 CONFIG)
find_dependency(hwy CONFIG)
find_dependency(nlohmann_json 3.11 CONFIG)
find_dependency(tomlplusplus 3 CONFIG)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/searchlab-targets.cmake")
