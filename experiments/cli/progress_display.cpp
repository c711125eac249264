#include "experiments/cli/progress_display.h"

#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "experiments/cli/terminal.h"
#include "solvers/text/text.h"

namespace searchlab::cli {
namespace {

constexpr const char* clear_line = "\r\x1B[K";

std::string rough_duration(double seconds) {
  if (seconds < 100) return fmt::format("{} s", std::ceil(seconds));
  if (seconds < 6000) return fmt::format("{} min", std::round(seconds / 60));
  return fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

ProgressDisplay::ProgressDisplay(std::string noun, std::string heading)
    : noun_(std::move(noun)), heading_(std::move(heading)), on_terminal_(is_terminal(stderr)) {}

ProgressDisplay::~ProgressDisplay() {
  if (drawn_) std::fputs(clear_line, stderr);
}

void ProgressDisplay::show(Progress progress) {
  const std::uint64_t done_here = progress.done - done_at_start_.value_or(progress.done);
  if (!done_at_start_) done_at_start_ = progress.done;
  const bool is_due = on_terminal_ ? !drawn_ || seconds_since(shown_) >= 0.1 : seconds_since(shown_) >= 10;
  if (!is_due || progress.done >= progress.total) return;
  shown_ = Clock::now();

  std::string text =
      noun_.empty() ? fmt::format("{}{}%", heading_, 100 * progress.done / progress.total)
                    : fmt::format("{}{} of {}", heading_, with_commas(progress.done), count_of(progress.total, noun_));
  if (done_here > 0) {
    const double share_left = static_cast<double>(progress.total - progress.done) / static_cast<double>(done_here);
    text += fmt::format(", about {} left", rough_duration(share_left * seconds_since(start_)));
  }
  if (!on_terminal_) {
    note(text);
    return;
  }
  constexpr std::uint64_t width = 24;
  const std::string bar(width * progress.done / progress.total, '#');
  std::fputs(fmt::format("{}[{:.<{}}] {}", clear_line, bar, width, text).c_str(), stderr);
  drawn_ = true;
}

}  // namespace searchlab::cli
