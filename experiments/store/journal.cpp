#include "experiments/store/journal.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cassert>
#include <cerrno>
#include <iterator>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>

#include "experiments/json/fields.h"
#include "experiments/store/line_reader.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

class NameIndex {
 public:
  explicit NameIndex(const std::vector<std::string>& names) {
    for (const std::string& name : names) indexes_.emplace(name, indexes_.size());
  }

  [[nodiscard]] std::size_t of(const Json& line, std::string_view key) const {
    const std::string name = text_field(line, key);
    const auto found = indexes_.find(name);
    if (found == indexes_.end()) throw InputError(fmt::format("the plan has no {} {}", key, in_quotes(name)));
    return found->second;
  }

 private:
  std::unordered_map<std::string, std::size_t> indexes_;
};

void write_improvements(JsonLine& line, const std::vector<Improvement>& improvements) {
  if (improvements.empty()) return;
  line.open("improvements", JsonLine::Holder::list);
  for (const Improvement& improvement : improvements) write_improvement(line.open(""), improvement).close();
  line.close();
}

}  // namespace

std::string journal_line(const Plan& plan, const JournalEntry& entry) {
  assert(entry.repetition >= 1);
  const InstanceSet& set = plan.sets[entry.run.set];
  const PlannedInstance& planned = set.instances[entry.run.instance];
  std::string text;
  JsonLine line(text);
  line.text("set", set.name).count("instance", planned.number);
  if (entry.is_proof) {
    line.text("proof", planned.instance.setting->exact_solver());
  } else {
    line.text("solver", plan.solvers[entry.run.solver].name).count("repetition", entry.repetition);
  }
  write_sample(line, entry.sample, entry.repetition == 1 ? WithSolution::yes : WithSolution::no);
  if (const auto bound = entry.sample.claimed_bound)
    *bound == 1 ? line.flag("optimal", true) : line.real("claimed_bound", *bound);
  if (entry.repetition == 1 && !entry.is_proof) write_improvements(line, entry.sample.outcome.improvements);
  line.end();
  return text;
}

void for_each_sound_line(const std::filesystem::path& path, Damage& damage,
                         const std::function<void(std::string_view)>& use) {
  for_each_line(path, use, [&](const InputError& error) {
    if (damage.lines++ == 0)
      damage.first = std::string_view(error.what()).substr(path.string().size() - path.filename().string().size());
  });
}

void read_journal(const std::filesystem::path& path, const Plan& plan, Damage& damage,
                  const std::function<void(JournalEntry)>& use) {
  const NameIndex sets(names_of(plan.sets));
  const NameIndex solvers(names_of(plan.solvers));
  const DomainInfo info = plan.domain->info();
  for_each_sound_line(path, damage, [&](std::string_view text) {
    const Json line = parse_object(text);
    const std::size_t set = sets.of(line, "set");
    const auto instance = plan.sets[set].find(count_field(line, "instance"));
    if (!instance) throw InputError("the plan has no such instance");
    Sample sample = read_sample(line, info);
    sample.claimed_bound = flag_field(line, "optimal") ? 1 : real_field(line, "claimed_bound");
    if (const Json* const found = find_field(line, "improvements"); found != nullptr && found->is_array())
      std::ranges::transform(*found, std::back_inserter(sample.outcome.improvements), read_improvement);
    if (find_field(line, "solver") == nullptr && find_field(line, "proof") != nullptr) {
      use({.run = {set, *instance}, .sample = std::move(sample), .is_proof = true});
      return;
    }
    use({.run = {set, *instance, solvers.of(line, "solver")},
         .repetition = static_cast<std::uint32_t>(std::min(count_field(line, "repetition"), most_samples + 1)),
         .sample = std::move(sample)});
  });
}

// With one writer there is no need of O_APPEND, which isn't safe on NFS. A file system without locks is let through.
Journal::Journal(std::filesystem::path path)
    : path_(std::move(path)), file_(::open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
  if (!file_) fail();
  if (::flock(file_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError({path_.string()}, "another searchlab is writing this journal");
  }
}

void Journal::mend() {
  cut_to(for_each_line(path_, [](std::string_view /*line*/) {}));
}

void Journal::cut_to(std::size_t length) {
  const auto offset = static_cast<off_t>(length);
  if (::ftruncate(file_.number(), offset) != 0 || ::lseek(file_.number(), offset, SEEK_SET) < 0) fail();
}

void Journal::append(std::string_view line) {
  assert(line.empty() || line.ends_with('\n'));  // so that a kill can tear only the last line
  // After a failed write, another job's line would bury the torn one in the middle of the file.
  if (torn_) throw EnvironmentError("can't write " + path_.string());
  torn_ = !file_.write(line);
  if (torn_) fail();
}

void Journal::sync() const {
  if (::fdatasync(file_.number()) != 0) fail();
}

void Journal::fail() const { throw EnvironmentError(with_errno("can't write " + path_.string())); }

}  // namespace searchlab
