// A result folder whose plan is split. Each shard has a folder of its own in it, with a journal and a manifest, so no
// file has two writers, and shards from several machines can be copied together.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "experiments/store/folder.h"

namespace searchlab {

/// `shards/2-of-8` in `folder`.
std::filesystem::path shard_folder(const std::filesystem::path& folder, const Plan& plan, std::uint64_t shard);

/// The folders of the shards that have begun. Throws InputError if one is of another plan than `folder`.
std::vector<std::filesystem::path> begun_shards(const std::filesystem::path& folder);

/// Stores a split plan in `folder`, unless that holds it already. Any number of programs may call this at once. Throws
/// InputError, having changed nothing, if the folder holds another plan, or other files that `if_used` refuses.
void share_folder(const std::filesystem::path& folder, const Plan& plan, IfUsed if_used);

/// The journal of a shard of a shared folder. It goes on from where it ended, unless `if_used` replaces it.
Journal prepare_shard(const std::filesystem::path& folder, const Plan& plan, std::uint64_t shard,
                      const Provenance& provenance, IfUsed if_used);

}  // namespace searchlab
