#include "experiments/cluster/fitting.h"

#include <cmath>
#include <functional>

#include <fmt/format.h>

#include "experiments/cluster/slurm.h"
#include "experiments/process/temporary_folder.h"
#include "experiments/store/output_file.h"

namespace searchlab {
namespace {

/// Within a twentieth, the greatest amount up to `most` that fits. `least` is known to.
double greatest_fitting(double least, double most, const std::function<bool(double)>& fits) {
  if (most <= least || fits(most)) return most;
  while (most > 1.05 * least && most > least + 1) {
    const double middle = std::round(std::sqrt(least * most));
    (fits(middle) ? least : most) = middle;
  }
  return least;
}

class Fitter {
 public:
  explicit Fitter(const SlurmChoices& choices) : choices_(choices) {}

  [[nodiscard]] Demand fit(const Demand& wanted, bool is_chosen_seconds, bool is_chosen_memory) const {
    if (objection(wanted).empty()) return wanted;
    Demand demand{is_chosen_seconds ? wanted.seconds : 60, is_chosen_memory ? wanted.memory_bytes : 64 * mebibyte,
                  wanted.cores};
    if (const std::string cause = objection(demand); !cause.empty()) refuse_job(cause);
    const auto in_bytes = [](double mebibytes) { return static_cast<std::uint64_t>(mebibytes) * mebibyte; };
    const auto in_mebibytes = [](std::uint64_t bytes) { return std::ceil(static_cast<double>(bytes) / mebibyte); };
    demand.memory_bytes = in_bytes(greatest_fitting(
        in_mebibytes(demand.memory_bytes), in_mebibytes(wanted.memory_bytes),
        [&](double size) { return objection({demand.seconds, in_bytes(size), demand.cores}).empty(); }));
    demand.seconds =
        60 * greatest_fitting(std::ceil(demand.seconds / 60), std::ceil(wanted.seconds / 60), [&](double minutes) {
          return objection({60 * minutes, demand.memory_bytes, demand.cores}).empty();
        });
    return demand;
  }

 private:
  [[nodiscard]] std::string objection(const Demand& demand) const {
    write_file(folder_.path() / "trial.sh", script_head("trial", {}, demand, choices_));
    return objection_to(folder_.path() / "trial.sh");
  }

  const SlurmChoices& choices_;
  TemporaryFolder folder_;
};

}  // namespace

Demands fitted(const Demands& wanted, const SlurmChoices& choices, std::vector<std::string>& notes) {
  const Fitter fitter(choices);
  const Demand shard = fitter.fit(wanted.shard, choices.seconds.has_value(), choices.memory_bytes.has_value());
  const bool is_short = shard.seconds < wanted.shard.seconds;
  if (is_short) {
    notes.push_back(fmt::format(
        "The limits let a task take {}, but Slurm allows about {}. --resume goes on with a task that runs out of time.",
        slurm_time(wanted.shard.seconds), slurm_time(shard.seconds)));
  }
  if (shard.memory_bytes < wanted.shard.memory_bytes) {
    notes.push_back(fmt::format("The limits let a task take {}, but Slurm allows about {}.",
                                format_bytes(wanted.shard.memory_bytes), format_bytes(shard.memory_bytes)));
  }
  const auto within_shard = [&](Demand demand) {
    if (is_short) demand.seconds = std::min(demand.seconds, shard.seconds);
    demand.memory_bytes = std::min(demand.memory_bytes, shard.memory_bytes);
    return demand;
  };
  return {within_shard(wanted.set_up), shard, fitter.fit(within_shard(wanted.report), false, false)};
}

}  // namespace searchlab
