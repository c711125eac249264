// Heuristics that IDA* updates by the move, against the plain algorithm that works each estimate out from the board.
#include <map>
#include <string>
#include <vector>

#include "solvers/kits/paths/solvers.h"
#include "solvers/tiles/domain.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

std::shared_ptr<const Domain> tiles_with_plain_ida_star() {
  tiles::Catalogs catalogs;
  paths::add_algorithm<paths::IdaStar>(catalogs);
  return tiles::make_domain(catalogs);
}

/// The plain `max` has no update by the move.
void expect_same_search(const Options& boards, const std::string& heuristic) {
  SCOPED_TRACE(heuristic + " on " + boards.at("size"));
  const auto tuned = solve_all(generated(*tiles::make_domain(), 3, boards), "idastar(" + heuristic + ")");
  const auto plain = solve_all(generated(*tiles_with_plain_ida_star(), 3, boards), "idastar(max(" + heuristic + "))");
  for (std::size_t i = 0; i < tuned.size(); ++i) {
    EXPECT_EQ(tuned[i].cost, std::stod(boards.at("depth")));
    EXPECT_EQ(tuned[i].answer.solution, plain[i].answer.solution);
    for (const char* counter : {"expanded", "generated"})
      EXPECT_EQ(find_count(tuned[i].counters, counter), find_count(plain[i].counters, counter));
  }
}

TEST(TileUpdates, GiveTheSameSearchOnEveryShapeAndGoal) {
  for (const auto& [size, sizes] : std::map<std::string, std::string>{{"2x2", "3"},
                                                                      {"3x4", "5-6"},
                                                                      {"5x3", "4-5-5"},
                                                                      {"4x4", "4-4-4-3"},
                                                                      {"7x2", "4-4-5"},
                                                                      {"2x12", "3-4-4-4-4-4"},
                                                                      {"5x5", "4-4-4-4-4-4"}}) {
    for (const char* goal : {"blank-last", "spiral"}) {
      for (const Spec& heuristic : parse_sweep(
               fmt::format("{{linear_conflict, pdb({0}), zpdb({0}), max(h1, max(zero, linear_conflict)), "
                           "max(pdb({0}), linear_conflict, zpdb({0}, reflect=false)), max(h1, h1, h1, h1, h2)}}",
                           sizes)))
        expect_same_search({{"size", size}, {"goal", goal}, {"depth", size == "2x2" ? "6" : "24"}},
                           to_string(heuristic));
    }
  }
}

TEST(TileUpdates, GiveTheSameSearchWhereItIsLargeEnoughToSweep) {
  for (const char* size : {"4x4", "5x5"}) {
    for (const char* heuristic : {"max(h1, h2)", "max(linear_conflict, h1)"})
      expect_same_search({{"size", size}, {"depth", "42"}}, heuristic);
  }
  expect_same_search({{"size", "4x4"}, {"depth", "46"}}, "linear_conflict");
}

TEST(TileUpdates, FollowTheLeadAmongSeveralPartitions) {
  expect_same_search({{"size", "4x4"}, {"depth", "40"}},
                     "zpdb(4-4-4-3, 3-4-4-4, 5-5-5, group(1, 5, 9, 13), "
                     "group(2, 3, 4), group(6, 7, 8, 12), group(10, 11, 14, 15))");
}

}  // namespace
}  // namespace searchlab::test
