#include "tests/support/domains.h"

#include "tests/support/lab.h"

namespace searchlab::test {

std::vector<Instance> read_file(const Domain& domain, const std::filesystem::path& path, const Options& options) {
  std::vector<Instance> instances;
  TextInput input = TextInput::from_file(path);
  read_instances(domain, input, options, [&](Instance instance) { instances.push_back(std::move(instance)); });
  return instances;
}

std::vector<Instance> read_text(const Domain& domain, const std::string& text, const Options& options) {
  const Lab lab;
  lab.write("in.txt", text);
  return read_file(domain, lab.path("in.txt"), options);
}

std::vector<std::string> texts_of(const std::vector<Instance>& instances) {
  std::vector<std::string> texts;
  texts.reserve(instances.size());
  for (const Instance& instance : instances) texts.push_back(instance.text);
  return texts;
}

std::vector<Instance> generated(const Domain& domain, std::uint64_t count, const Options& options, std::uint64_t seed) {
  std::vector<Instance> instances;
  Random random(seed);
  domain.generate(count, options, random, [&](Instance instance) { instances.push_back(std::move(instance)); });
  return instances;
}

std::vector<Outcome> solve_all(const std::vector<Instance>& instances, const std::string& spec, const Limits& limits) {
  std::vector<Outcome> outcomes;
  const Setting* setting = nullptr;
  SolverRecipe recipe;
  std::unique_ptr<Solver> solver;
  for (const Instance& instance : instances) {
    if (!solver || setting != instance.setting.get()) {
      setting = instance.setting.get();
      recipe = setting->solver(parse_spec(spec));
      solver = recipe.build();
    }
    solver->load(instance.text);
    judge(instance, recipe.claims, outcomes.emplace_back(attempt(*solver, limits, outcomes.size())));
  }
  return outcomes;
}

Outcome solve(const Instance& instance, const std::string& spec, const Limits& limits) {
  return solve_all({instance}, spec, limits).front();
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

std::optional<std::filesystem::path> public_data(const std::string& name) {
  const char* const folder = std::getenv("SEARCHLAB_DATA");
  if (folder == nullptr || *folder == 0) return std::nullopt;
  return std::filesystem::path(folder) / name;
}

}  // namespace searchlab::test
