#include "experiments/store/provenance.h"

#include <sys/utsname.h>

#include <ctime>
#include <thread>

#include <fmt/chrono.h>

#include "experiments/process/warden.h"
#include "searchlab_build.h"
#include "solvers/system/checksum.h"
#include "solvers/system/descriptor.h"
#include "solvers/system/machine.h"
#include "solvers/text/quantity.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

std::string cpu_model(std::string_view fallback) {
  const std::string info = contents_or_empty("/proc/cpuinfo");
  for (const std::string_view line : split(info, "\n")) {
    if (line.starts_with("model name")) return std::string(trim(line.substr(line.find(':') + 1)));
  }
  return std::string(fallback);
}

/// By the tasks that are running at each of a few glances. The load average would still count a build that just ended.
bool is_machine_busy() {
  for (int glance = 0; glance < 5; ++glance) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2 * glance));
    const std::string load = contents_or_empty("/proc/loadavg");
    const std::vector<std::string_view> fields = split(load, " /");
    const std::int64_t others = fields.size() > 3 ? to_integer(fields[3]).value_or(1) - 1 : 0;
    if (2 * others < std::thread::hardware_concurrency()) return false;
  }
  return true;
}

}  // namespace

std::string Provenance::machine() const { return fmt::format("{}, {}, {}", cpu, count_of(cores, "core"), system); }

std::string program_checksum(const std::filesystem::path& program) {
  return fmt::format("{:016x}", checksum(contents_or_empty(program)));
}

Provenance current_provenance(std::uint64_t jobs) {
  utsname system{};
  ::uname(&system);
  return {.version = build::version,
          .commit = build::commit,
          .checksum = program_checksum(own_program),
          .compiler = build::compiler,
          .flags = std::string(trim(build::flags)),
          .cpu = cpu_model(system.machine),
          .cores = usable_cores(),
          .system = fmt::format("{} {}", system.sysname, system.machine),
          .jobs = jobs,
          .date = fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr))),
          .was_busy = is_machine_busy()};
}

std::string program_version() { return fmt::format("{} (commit {})", build::version, build::commit); }

}  // namespace searchlab
