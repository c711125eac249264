// Exact cover by dancing links (Knuth, "Dancing Links", 2000): choose rows of a matrix so that each primary column is
// covered exactly once, and each secondary column at most once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <vector>

#include "solvers/core/budget.h"

namespace searchlab::search {

/// Make one with the numbers of columns, call `add_row` for each choice, and then `solve`.
class ExactCover {
 public:
  using Index = std::uint32_t;

  /// Takes the numbers of a solution's rows, and returns whether to look for more.
  using SolutionSink = std::function<bool(std::span<const Index> rows)>;

  /// The secondary columns are numbered after the primary ones.
  explicit ExactCover(Index primary = 0, Index secondary = 0) { reset(primary, secondary); }

  /// Starts a new matrix in the memory of the old one.
  void reset(Index primary, Index secondary = 0);

  /// Adds a row with a 1 in each of these distinct columns. Rows are numbered from 0, and tried in that order. One
  /// without a primary column is never chosen.
  void add_row(std::span<const Index> columns);
  void add_row(std::initializer_list<Index> columns) { add_row(std::span(columns)); }

  /// Hands on each solution, and uses the matrix up. Throws LimitReached.
  void solve(Budget& budget, const SolutionSink& sink);

  /// The nodes of the last search that had more than one row to choose from.
  [[nodiscard]] std::uint64_t guesses() const { return guesses_; }

 private:
  /// A 1 in the matrix, in two circular lists. The first nodes are the heads of the columns.
  struct Node {
    Index up;
    Index down;
    Index right;
    Index column;
  };

  /// A column, in the circular list of the primary ones that are still to be covered.
  struct Column {
    Index left;
    Index right;
    Index size;  // its rows, plus `shelved` if it is covered or secondary
  };
  static constexpr Index shelved = Index{1} << 30U;

  bool search(bool must_undo);
  Index choose_column();
  void cover(Index column);
  void uncover(Index column);
  void uncover_rest_of_row(Index chosen, Index node);

  std::vector<Node> nodes_;
  std::vector<Column> columns_;  // the last is the head of the list
  std::vector<Index> row_of_;    // by node
  Index rows_ = 0;
  Index head_ = 0;

  // The columns that have come down to one row, in order, so that a forced choice needs no scan.
  std::vector<Index> forced_;
  std::size_t forced_front_ = 0;
  std::size_t forced_back_ = 0;

  std::vector<Index> chosen_;
  std::uint64_t guesses_ = 0;
  Budget* budget_ = nullptr;
  const SolutionSink* sink_ = nullptr;
};

}  // namespace searchlab::search
