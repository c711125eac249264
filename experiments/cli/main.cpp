#include "experiments/cli/program.h"

int main(int argc, char** argv) { return searchlab::run_program(argc, argv); }
