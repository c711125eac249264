find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

# searchlab with solvers that crash, hang and lie, to test the harness on.
add_executable(searchlab-faulty faulty/main.cpp)
target_link_libraries(searchlab-faulty PRIVATE searchlab::experiments)

add_executable(searchlab-tests)
searchlab_add_sources(searchlab-tests "^faulty/")
add_dependencies(searchlab-tests searchlab searchlab-bench searchlab-faulty)
target_link_libraries(searchlab-tests PRIVATE searchlab::experiments Boost::headers nlohmann_json::nlohmann_json
                                              GTest::gmock_main rapidcheck)
target_compile_options(searchlab-tests PRIVATE $<$<CONFIG:Release>:-O1>) # it compiles in half the time
target_compile_definitions(searchlab-tests PRIVATE
  SEARCHLAB_PROGRAM="$<TARGET_FILE:searchlab>"
  SEARCHLAB_FAULTY_PROGRAM="$<TARGET_FILE:searchlab-faulty>"
  SEARCHLAB_BENCH_PROGRAM="$<TARGET_FILE:searchlab-bench>"
  SEARCHLAB_TEST_CACHE="${CMAKE_CURRENT_BINARY_DIR}/cache"
  SEARCHLAB_SOURCE="${PROJECT_SOURCE_DIR}")
gtest_discover_tests(searchlab-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 170 ENVIRONMENT RC_PARAMS=seed=1)
