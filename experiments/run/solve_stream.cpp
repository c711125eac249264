#include "experiments/run/solve_stream.h"

#include <atomic>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

#include "solvers/core/judge.h"
#include "solvers/core/parallel.h"

namespace searchlab {
namespace {

/// The solver for one setting, with its tables loaded once for all the jobs.
struct Chosen {
  std::shared_ptr<const Setting> setting;
  std::string name;
  SolverRecipe recipe;
};

std::shared_ptr<const Chosen> choose_solver(const std::shared_ptr<const Setting>& setting,
                                            std::span<const std::string_view> instances, const SolveChoices& choices) {
  const Spec spec = choices.solver ? *choices.solver : parse_spec(setting->solver_for(instances, choices.limits));
  SolverRecipe recipe = located({"--solver"}, [&] { return setting->solver(spec); });
  located({"--solver"}, [&] { check_tables_fit(recipe.tables, choices.limits); });
  for (const auto& table : recipe.tables) table->load(choices.on_table);
  return std::make_shared<Chosen>(Chosen{setting, to_string(spec), std::move(recipe)});
}

/// One job's solver, which it keeps as long as the setting stays the same.
class Job {
 public:
  void solve(Solved& solved, const std::shared_ptr<const Chosen>& chosen, const SolveChoices& choices) {
    if (chosen_ != chosen) {
      solver_.reset();
      chosen_ = chosen;
      solver_ = chosen->recipe.build();
    }
    solver_->load(solved.instance.text);
    solved.solver = chosen->name;
    solved.outcome = attempt(*solver_, choices.limits, derive_seed(choices.seed, solved.number));
    judge(solved.instance, chosen->recipe.claims, solved.outcome);
  }

 private:
  std::shared_ptr<const Chosen> chosen_;
  std::unique_ptr<Solver> solver_;
};

/// Gathers instances, and solves them a window at a time, so that memory is bounded whatever the input's size.
class Window {
 public:
  Window(const SolveChoices& choices, const std::function<void(const Solved&)>& use)
      : choices_(choices), use_(use), jobs_(choices.jobs) {}

  void add(Instance instance) {
    constexpr std::size_t size = 8192;
    if (waiting_.size() == size) solve_waiting();
    waiting_.push_back({.number = ++count_, .instance = std::move(instance)});
  }

  [[nodiscard]] bool has_answered() const { return count_ > waiting_.size(); }

  void solve_waiting() {
    std::vector<Solved> window = std::exchange(waiting_, {});
    std::map<std::shared_ptr<const Setting>, std::vector<std::string_view>> texts;
    for (const Solved& solved : window) texts[solved.instance.setting].push_back(solved.instance.text);
    std::erase_if(chosen_, [&](const auto& entry) { return !texts.contains(entry.first); });
    for (const auto& [setting, instances] : texts) {
      if (!chosen_.contains(setting)) chosen_[setting] = choose_solver(setting, instances, choices_);
    }

    std::vector<bool> done(window.size());
    std::atomic<std::size_t> next_to_solve = 0;
    std::size_t next_to_use = 0;
    std::mutex mutex;
    in_parallel(jobs_.size(), [&](std::size_t job, const std::stop_token& stop) {
      for (std::size_t index = 0; !stop.stop_requested() && (index = next_to_solve++) < window.size();) {
        window[index].is_only_one = count_ == 1;
        jobs_[job].solve(window[index], chosen_.at(window[index].instance.setting), choices_);
        const std::scoped_lock lock(mutex);
        done[index] = true;
        while (next_to_use < window.size() && done[next_to_use]) use_(window[next_to_use++]);
      }
    });
  }

 private:
  const SolveChoices& choices_;
  const std::function<void(const Solved&)>& use_;
  std::map<std::shared_ptr<const Setting>, std::shared_ptr<const Chosen>> chosen_;
  std::vector<Job> jobs_;
  std::vector<Solved> waiting_;
  std::uint64_t count_ = 0;
};

}  // namespace

void solve_stream(const Domain& domain, TextInput& input, const Options& options, const SolveChoices& choices,
                  const std::function<void(const Solved&)>& use) {
  Window window(choices, use);
  try {
    read_instances(domain, input, options, [&](Instance instance) { window.add(std::move(instance)); });
  } catch (const InputError&) {
    if (window.has_answered()) window.solve_waiting();
    throw;
  }
  window.solve_waiting();
}

}  // namespace searchlab
