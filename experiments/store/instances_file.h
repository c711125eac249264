// instances.jsonl: a line for each setting, and after it a line for each instance with the answer that is expected.
#pragma once

#include <filesystem>
#include <string>

#include "experiments/plan/plan.h"

namespace searchlab {

void write_instances(const std::filesystem::path& path, const Plan& plan);

/// Fills the sets of a plan that was read from a manifest. Throws InputError.
void read_stored_instances(const std::filesystem::path& path, Plan& plan);

/// Changes if an instance, its number, its setting or its expected answer does.
std::string set_checksum(const InstanceSet& set);

/// Of their files' bytes, which the other leaves out, since only some plans keep them.
std::string originals_checksum(const InstanceSet& set);

}  // namespace searchlab
