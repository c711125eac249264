find_package(benchmark 1.7 CONFIG REQUIRED)

add_executable(searchlab-bench)
searchlab_add_sources(searchlab-bench)
target_link_libraries(searchlab-bench PRIVATE searchlab::experiments benchmark::benchmark)
set_target_properties(searchlab-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
