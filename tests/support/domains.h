// Reading and solving through a domain's public edge, as the harness does.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "solvers/core/domain.h"
#include "solvers/core/judge.h"

namespace searchlab::test {

std::vector<Instance> read_file(const Domain& domain, const std::filesystem::path& path, const Options& options = {});

/// Reads `text` from a file named in.txt.
std::vector<Instance> read_text(const Domain& domain, const std::string& text, const Options& options = {});
std::vector<std::string> texts_of(const std::vector<Instance>& instances);

std::vector<Instance> generated(const Domain& domain, std::uint64_t count, const Options& options,
                                std::uint64_t seed = 1);

/// The checked outcome of each instance, from one solver for as long as their setting is the same.
std::vector<Outcome> solve_all(const std::vector<Instance>& instances, const std::string& spec,
                               const Limits& limits = {});
Outcome solve(const Instance& instance, const std::string& spec, const Limits& limits = {});

/// The message of the InputError that `action` throws, or "no error".
std::string error_of(const std::function<void()>& action);

/// A file of the public sets, if SEARCHLAB_DATA is set.
std::optional<std::filesystem::path> public_data(const std::string& name);

}  // namespace searchlab::test

/// Declares `variable` as the path of a public file, or skips the test.
#define REQUIRE_PUBLIC_DATA(variable, name)                                             \
  if (!searchlab::test::public_data(name)) GTEST_SKIP() << "SEARCHLAB_DATA is not set"; \
  const std::filesystem::path variable = searchlab::test::public_data(name).value_or("")
