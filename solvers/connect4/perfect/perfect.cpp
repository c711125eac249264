#include "solvers/connect4/perfect/perfect.h"

#include <bit>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "solvers/connect4/notation.h"
#include "solvers/connect4/perfect/exact_search.h"

namespace searchlab::connect4 {
namespace {

struct Wanted {
  bool move = true;
  bool only_outcome = false;
  bool all_moves = false;
  std::uint64_t table_bytes = 0;
};

class PerfectSolver : public Solver {
 public:
  explicit PerfectSolver(const Wanted& wanted) : wanted_(wanted), search_(wanted.table_bytes) {}

  void load(std::string_view instance) override { position_ = parse_unfinished(instance); }

  Answer solve(Budget& budget) override {
    search_.start(budget);
    Answer answer;
    const int value = wanted_.only_outcome ? search_.outcome(position_) : search_.score(position_);
    answer.findings.emplace_back(wanted_.only_outcome ? "outcome" : "score", value);
    if (wanted_.move)
      answer.solution = {
          column_digit(wanted_.only_outcome && value < 0 ? move_to_hold_out() : search_.move_for(position_, value))};
    for (Column column = 0; wanted_.all_moves && column < columns; ++column) {
      if (position_.can_play(column))
        answer.findings.emplace_back(score_name(column), search_.score(position_, column));
    }
    return answer;
  }

 private:
  /// Every move loses, but one that does so at once would look like a blunder.
  [[nodiscard]] Column move_to_hold_out() const {
    const Bitboard safe = safe_moves(position_.playable(), position_.their_threats());
    return safe == 0 ? position_.moves()[0] : static_cast<Column>(std::countr_zero(safe) / column_bits);
  }

  Wanted wanted_;
  ExactSearch search_;
  Position position_;
};

SolverRecipe perfect_recipe(const Arguments& arguments, const EstimateCatalog& /*estimates*/) {
  const Wanted wanted{arguments.flag("move"), arguments.flag("weak"), arguments.flag("all_moves"),
                      arguments.bytes("table")};
  constexpr std::uint64_t largest_table = 1024 * gibibyte;
  if (wanted.table_bytes > largest_table)
    throw InputError("table of perfect: the limit is " + format_bytes(largest_table));
  if (wanted.only_outcome && wanted.all_moves)
    throw InputError("perfect gives all moves their exact scores, so that excludes weak");
  return {.build = [wanted] { return std::make_unique<PerfectSolver>(wanted); }};
}

}  // namespace

std::string score_name(int column) { return fmt::format("score_{}", column + 1); }

SolverCatalog::Entry perfect_entry() {
  return {{.name = "perfect",
           .summary = "a best move and the exact score",
           .parameters = {{"move", "true", "false finds only the score"},
                          {"weak", "false", "true finds only the outcome: 1 for a win, 0 for a draw, -1 for a loss"},
                          {"table", "64MiB", "the most that the transposition table grows to"},
                          {"all_moves", "false", "true scores every column too"}}},
          perfect_recipe};
}

}  // namespace searchlab::connect4
