#include "solvers/core/domain.h"

#include <fmt/format.h>

#include "solvers/text/text.h"

namespace searchlab {

const Domain& find_domain(const Domains& domains, std::string_view name) {
  std::vector<std::string> names;
  const Domain* last = nullptr;
  for (const auto& domain : domains) {
    if (names.emplace_back(domain->info().name) == lowercase(name)) last = domain.get();
  }
  if (last == nullptr) throw InputError(unknown_name("domain", name, names));
  return *last;
}

void read_instances(const Domain& domain, TextInput& input, const Options& options, const InstanceSink& sink) {
  bool any = false;
  domain.read(input, options, [&](Instance&& instance) {
    any = true;
    sink(std::move(instance));
  });
  if (!any) throw InputError(input.place(0), fmt::format("holds no {}", domain.info().instance_noun));
}

}  // namespace searchlab
