// searchlab-bench: the solvers and their pieces under Google Benchmark, whose flags it takes.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "experiments/benchmarks/benchmarks.h"
#include "experiments/cli/command.h"
#include "experiments/cli/program.h"
#include "experiments/cli/shipped_configs.h"
#include "experiments/cli/terminal.h"
#include "experiments/process/warden.h"

namespace searchlab::bench {
namespace {

void print_help() {
  cli::print(
      "Usage: searchlab-bench [--config CONFIG] [flags of Google Benchmark]\n\n"
      "Times each heuristic, estimate, move generator and solver, or else each set and solver of CONFIG.\n\n"
      "Example: searchlab-bench --benchmark_filter=tiles --benchmark_repetitions=9 --benchmark_out=new.json\n\n");
  benchmark::PrintDefaultHelp();
}

void run_benchmarks(int argc, char** argv) {
  benchmark::Initialize(&argc, argv, print_help);
  const cli::CommandLine line({argv + 1, argv + argc}, {{"config", "CONFIG"}});
  if (!line.operands().empty()) throw InputError("a config goes after --config");
  const Domains domains = built_in_domains();
  const auto config = line.value("config");
  const Suite suite = config ? load_suite(cli::find_config(*config), domains) : every_solver(domains);
  if (!config) register_pieces();
  register_suite(suite);
  if (benchmark::RunSpecifiedBenchmarks() == 0) throw InputError("no benchmark was run");
  benchmark::Shutdown();
}

}  // namespace
}  // namespace searchlab::bench

int main(int argc, char** argv) {
  using namespace searchlab;
  if (argc > 1 && argv[1] == warden_argument) return run_program(argc, argv);
  return static_cast<int>(cli::report_errors([&] {
    bench::run_benchmarks(argc, argv);
    return cli::Exit::done;
  }));
}
