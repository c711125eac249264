# Each example is a test too, which looks for its known answer.
function(searchlab_example name answer)
  add_executable(example-${name} ${name}.cpp)
  target_link_libraries(example-${name} PRIVATE searchlab::solvers)
  add_test(NAME Examples.${name} COMMAND example-${name})
  set_tests_properties(Examples.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${answer}")
endfunction()

searchlab_example(australia "one of 18 colorings")
searchlab_example(sudoku4x4 "^2 1 4 3\n4 3 1 2\n1 2 3 4\n3 4 2 1\n$")
searchlab_example(queens "one of 92 solutions")
