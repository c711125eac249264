// A window is a line of cells that would win. One that the other side hasn't spoiled is worth more the fuller it is.
#include "solvers/connect4/engines.h"
#include "solvers/connect4/estimates/entries.h"
#include "solvers/connect4/estimates/open_lines.h"

namespace searchlab::connect4 {
namespace {

template <class Weight>
struct Windows {
  Weight one;
  Weight two;
  Weight three;

  [[nodiscard]] Weight worth(const OpenLines& lines) const {
    return (one * lines.with_one) + (two * lines.with_two) + (three * lines.with_three);
  }

  Weight operator()(const auto& position) const {
    return worth(open_lines(position.layout(), position.mine(), position.theirs())) -
           worth(open_lines(position.layout(), position.theirs(), position.mine()));
  }
};

}  // namespace

EstimateCatalog::Entry windows_entry() {
  return weighted_entry<Windows>(
      {.name = "windows",
       .summary = "the lines that are still open; the default without gravity",
       .parameters = {{"one", "1", "an open line with one disc of four, or one that lacks over two"},
                      {"two", "4", "one that lacks two"},
                      {"three", "12", "one that lacks only one"}}});
}

}  // namespace searchlab::connect4
