#include "experiments/run/workers.h"

#include <algorithm>

namespace searchlab {

Contestant& Workers::of(std::size_t solver) {
  constexpr std::size_t most_kept = 32;
  if (stop_.stop_requested()) throw Interrupted();
  const auto found = std::ranges::find(clients_, solver, &decltype(clients_)::value_type::first);
  if (found != clients_.end()) {
    clients_.splice(clients_.begin(), clients_, found);
  } else {
    if (clients_.size() == most_kept) clients_.pop_back();
    clients_.emplace_front(solver, make_contestant(plan_, plan_.solvers[solver], stop_));
    clients_.front().second->watch_tables(watcher_);
  }
  return *clients_.front().second;
}

}  // namespace searchlab
