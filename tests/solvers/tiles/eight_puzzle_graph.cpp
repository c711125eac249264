#include "tests/solvers/tiles/eight_puzzle_graph.h"

#include <cstdint>
#include <cstdlib>
#include <unordered_map>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

namespace searchlab::test {

EightPuzzleGraph::EightPuzzleGraph(const tiles::Board& goal) {
  std::unordered_map<std::uint64_t, std::size_t> numbers;
  const auto number_of = [&](const tiles::Board& board) {
    std::uint64_t digits = 0;
    for (int cell = 0; cell < 9; ++cell) digits = (digits * 10) + board[cell];
    const auto [entry, is_new] = numbers.try_emplace(digits, boards.size());
    if (is_new) boards.push_back(board);
    return entry->second;
  };
  for (std::size_t from = number_of(goal); from < boards.size(); ++from) {
    const int hole = boards[from].cell_of(0);
    for (int cell = 0; cell < 9; ++cell) {
      if (std::abs((cell / 3) - (hole / 3)) + std::abs((cell % 3) - (hole % 3)) != 1) continue;
      tiles::Board next = boards[from];
      std::swap(next[cell], next[hole]);
      edges.emplace_back(from, number_of(next));
    }
  }

  const boost::compressed_sparse_row_graph<> graph(boost::edges_are_sorted, edges.begin(), edges.end(), boards.size());
  distances.resize(boards.size());
  std::vector<boost::default_color_type> colors(boards.size());
  const auto visitor = boost::make_bfs_visitor(boost::record_distances(distances.data(), boost::on_tree_edge()));
  boost::breadth_first_search(graph, 0, boost::visitor(visitor).color_map(colors.data()));
}

}  // namespace searchlab::test
