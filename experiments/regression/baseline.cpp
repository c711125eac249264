#include "experiments/regression/baseline.h"

#include <fmt/format.h>

#include "experiments/json/fields.h"
#include "experiments/store/output_file.h"
#include "solvers/text/text_input.h"

namespace searchlab {
namespace {

constexpr std::uint64_t baseline_format = 1;

void add_stored_run(Baseline& baseline, const Json& run) {
  const RunKey key{text_field(run, "set"), count_field(run, "instance", 0), text_field(run, "solver")};
  const RunFacts facts{.status = status_field(run),
                       .answer = counts_field(run, "answer"),
                       .work = counts_field(run, "counters"),
                       .score = real_field(run, "score"),
                       .checksum = text_field(run, "checksum", "")};
  if (!baseline.emplace(key, facts).second) throw InputError(describe(key) + " is there twice");
}

}  // namespace

// Scores are won from the other players, so only the first one's is held, and it may take more work to get it.
Baseline baseline_of(const Results& results) {
  Baseline baseline;
  for (const Subject& subject : results.subjects) {
    for (const Run& run : subject.rows()) {
      const RunKey key{subject.per_move ? within_part(subject.set, "tournament") : subject.set, run.number,
                       subject.solver};
      RunFacts& facts = baseline[key];
      facts = {run.status(), run.outcome.answer.reason, {}, {}, subject.score, fmt::format("{:016x}", run.key)};
      if (subject.per_move) return baseline;
      if (!run.finished()) continue;
      facts.answer = run.outcome.answer.findings;
      if (run.outcome.cost && run.status() != Status::timeout && run.status() != Status::memout)
        facts.answer.emplace_back("cost", *run.outcome.cost);
      facts.work = work_counters(run.outcome.counters);
    }
  }
  return baseline;
}

std::string describe(const RunKey& key) {
  if (key.instance == 0) return fmt::format("{} in {}", key.solver, key.set);
  return fmt::format("{} on instance {} of {}", key.solver, key.instance, key.set);
}

Baseline read_baseline(const std::filesystem::path& path) {
  const Json json = read_json_file(path);
  Baseline baseline;
  located({path.string()}, [&] {
    if (find_field(json, "runs") == nullptr) throw InputError("is not a baseline: it has no 'runs'");
    check_format(json, baseline_format);
    for (const Json& run : field(json, "runs")) {
      located({fmt::format("{}: run {}", path.string(), baseline.size() + 1)}, [&] { add_stored_run(baseline, run); });
    }
  });
  return baseline;
}

void write_baseline(const std::filesystem::path& path, const Baseline& baseline) {
  std::string text;
  JsonLine line(text);
  line.count("format", baseline_format).open("runs", JsonLine::Holder::lines);
  for (const auto& [key, facts] : baseline) {
    line.open({}).text("set", key.set);
    if (key.instance > 0) line.count("instance", key.instance);
    line.text("solver", key.solver).text("status", to_string(facts.status));
    if (!facts.answer.empty()) line.counts("answer", facts.answer);
    if (!facts.work.empty()) line.counts("counters", facts.work);
    if (facts.score) line.real("score", *facts.score);
    if (!facts.checksum.empty()) line.text("checksum", facts.checksum);
    line.close();
  }
  line.close().end();
  write_file(path, text);
}

}  // namespace searchlab
