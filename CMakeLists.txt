cmake_minimum_required(VERSION 3.25)
project(searchlab VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "A benchmarking and experiment harness for search algorithms")

option(SEARCHLAB_TESTS "Build the tests and the examples" ${PROJECT_IS_TOP_LEVEL})
option(SEARCHLAB_BENCH "Build searchlab-bench, as SEARCHLAB_TESTS also does" OFF)
option(SEARCHLAB_UNITY "Compile each folder as one unit" ON)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The type of build" FORCE)
  endif()
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)

# Fields that a designated initializer leaves out keep their defaults, which is the point of writing one.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC bug 105329: false alarms inside std::string
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(--param=ggc-min-expand=400) # it then collects its garbage less often, and takes a tenth more memory
endif()
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "aarch64")
  add_compile_options(-Wno-psabi) # notes on how GCC 9 passed arguments
endif()
# Fused multiply-adds would make results depend on the compiler and the CPU.
add_compile_options(-ffp-contract=off)
# An edit then moves other functions by whole cache lines, and so changes their speed less.
add_compile_options(-falign-functions=64)

find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt 9 CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(nlohmann_json 3.11 CONFIG REQUIRED)
find_package(tomlplusplus 3 CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(magic REQUIRED IMPORTED_TARGET libmagic)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(xxhash REQUIRED libxxhash)
find_library(cadical_library cadical REQUIRED)

if(PROJECT_IS_TOP_LEVEL)
  pkg_check_modules(python python3>=3.9) # only its headers. Without them, all but a domain in Python works.
  # The libraries go into Python's module too. Nothing replaces their functions, so they are inlined as in a program.
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  add_compile_options(-fno-semantic-interposition)
endif()

include(cmake/add_sources.cmake)
include(cmake/embed.cmake)
add_subdirectory(experiments) # first, since its units are the longest, and Ninja starts them in this order
add_subdirectory(solvers)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()

if(SEARCHLAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
endif()
