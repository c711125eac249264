#include "experiments/cli/table_display.h"

#include <memory>
#include <mutex>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "experiments/cli/terminal.h"

namespace searchlab::cli {

TableWatcher table_display() {
  struct Shown {
    std::mutex mutex;
    std::optional<ProgressDisplay> bar;
    bool has_warned = false;
  };
  return [shown = std::make_shared<Shown>()](const TableProgress& progress) {
    const std::scoped_lock lock(shown->mutex);
    if (progress.done == 0) shown->bar.emplace("", fmt::format("{}: ", progress.table));
    if (shown->bar) shown->bar->show({progress.done, progress.total});
    if (progress.done == progress.total) shown->bar.reset();
    if (!progress.warning.empty() && !std::exchange(shown->has_warned, true)) note(progress.warning);
  };
}

}  // namespace searchlab::cli
