// What searchlab-bench registers with Google Benchmark. A name reads DOMAIN/KIND/WHAT, or SET/SOLVER for a config.
#pragma once

#include <functional>

#include <benchmark/benchmark.h>

#include "experiments/plan/suite.h"

namespace searchlab::bench {

/// Google Benchmark owns it. The name of its class differs between versions.
using Registered = decltype(benchmark::RegisterBenchmark("", std::declval<void (*)(benchmark::State&)>()));

Registered register_benchmark(const std::string& name, const std::function<void(benchmark::State&)>& body);

/// Each heuristic, estimate and move generator, on its own.
void register_pieces();

/// Each solver in each catalog, with its default arguments, on generated instances.
Suite every_solver(const Domains& domains);

/// A benchmark for each set and solver, of which an iteration solves the whole set. The suite must outlive the run.
void register_suite(const Suite& suite);

}  // namespace searchlab::bench
