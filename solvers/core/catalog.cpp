#include "solvers/core/catalog.h"

#include <algorithm>
#include <ranges>

namespace searchlab {

void AnyCatalog::add(Description&& description, std::any recipe) {
  std::erase_if(entries_, [&](const Entry& old) { return old.description.name == description.name; });
  for (Entry& old : entries_) {
    std::erase(old.description.aliases, description.name);
    for (const std::string& alias : description.aliases) std::erase(old.description.aliases, alias);
  }
  entries_.push_back({std::move(description), std::move(recipe)});
}

const AnyCatalog::Entry& AnyCatalog::find(const std::string& name) const {
  for (const Entry& entry : std::views::reverse(entries_)) {
    if (entry.description.name == name || std::ranges::count(entry.description.aliases, name) > 0) return entry;
  }
  std::vector<std::string> names;
  names.reserve(entries_.size());
  for (const Entry& entry : entries_) names.push_back(entry.description.name);
  throw InputError(unknown_name(kind_, name, names));
}

Listing AnyCatalog::listing(const std::function<Claims(const Spec&)>& default_claims) const {
  Listing listing{.kind = kind_};
  for (const Entry& entry : entries_) {
    try {
      listing.entries.emplace_back(entry.description, default_claims({entry.description.name}));
    } catch (const InputError&) {
      listing.entries.emplace_back(entry.description, Claims());
    }
  }
  return listing;
}

}  // namespace searchlab
