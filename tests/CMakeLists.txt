find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

# searchlab with solvers that crash, hang and lie, to test the harness on.
add_executable(searchlab-faulty faulty/main.cpp)
target_link_libraries(searchlab-faulty PRIVATE searchlab::experiments)

# A domain that is written as classes, without a kit.
add_executable(classes-pancakes classes/pancakes.cpp)
target_link_libraries(classes-pancakes PRIVATE searchlab::experiments)
add_test(NAME Classes.pancakes
         COMMAND classes-pancakes run ${CMAKE_CURRENT_SOURCE_DIR}/classes/pancakes.toml --out pancakes --force)

# The examples of the last release, which are never edited. They only have to build.
file(GLOB released released/*.cpp)
add_library(released-examples OBJECT ${released})
target_link_libraries(released-examples PRIVATE searchlab::experiments)
target_compile_options(released-examples PRIVATE -O0)
set_target_properties(released-examples PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_library(searchlab_fuzz_targets STATIC fuzz/targets.cpp)
target_link_libraries(searchlab_fuzz_targets PUBLIC searchlab::experiments)

# Only Clang can link it, but it is always there for the linter to see.
add_executable(searchlab-fuzz EXCLUDE_FROM_ALL fuzz/main.cpp)
target_link_libraries(searchlab-fuzz PRIVATE searchlab_fuzz_targets)
target_link_options(searchlab-fuzz PRIVATE -fsanitize=fuzzer)

add_executable(searchlab-tests)
searchlab_add_sources(searchlab-tests EXCEPT faulty/ classes/ released/ fuzz/main fuzz/targets UNITS solvers/ .)
add_dependencies(searchlab-tests searchlab searchlab-bench searchlab-faulty example-pancakes)
target_link_libraries(searchlab-tests PRIVATE searchlab_fuzz_targets Boost::headers nlohmann_json::nlohmann_json
                                              GTest::gmock_main rapidcheck)
target_compile_options(searchlab-tests PRIVATE $<$<CONFIG:Release>:-O1>) # it compiles in half the time
target_compile_definitions(searchlab-tests PRIVATE
  SEARCHLAB_PROGRAM="$<TARGET_FILE:searchlab>"
  SEARCHLAB_FAULTY_PROGRAM="$<TARGET_FILE:searchlab-faulty>"
  SEARCHLAB_PANCAKES_PROGRAM="$<TARGET_FILE:example-pancakes>"
  SEARCHLAB_BENCH_PROGRAM="$<TARGET_FILE:searchlab-bench>"
  SEARCHLAB_TEST_CACHE="${CMAKE_CURRENT_BINARY_DIR}/cache"
  SEARCHLAB_SOURCE="${PROJECT_SOURCE_DIR}")
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  target_compile_definitions(searchlab-tests PRIVATE SEARCHLAB_SANITIZED=true)
else()
  target_compile_definitions(searchlab-tests PRIVATE SEARCHLAB_SANITIZED=false)
endif()
gtest_discover_tests(searchlab-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1)
