#include "solvers/text/text.h"
#include "solvers/tiles/domain.h"
#include "solvers/tiles/engines.h"
#include "solvers/tiles/goals.h"
#include "tests/solvers/tiles/eight_puzzle_graph.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

Instance board(const std::string& text, const Options& options = {}) {
  return read_text(*tiles::make_domain(), text, options).front();
}

/// Every 997th state of the 8-puzzle, with its true distance as the expected cost.
std::vector<Instance> boards_with_distances(const EightPuzzleGraph& graph) {
  std::vector<Instance> instances;
  const auto setting = tiles::make_domain()->setting({}, "");
  for (std::size_t i = 0; i < graph.boards.size(); i += 997) {
    instances.push_back({setting, to_string(graph.boards[i]), {.cost = graph.distances[i]}});
  }
  return instances;
}

TEST(TileSolvers, FindTheTrueDistanceOrStayWithinTheirWeight) {
  const auto instances =
      boards_with_distances(EightPuzzleGraph(tiles::Board(tiles::named_goals({3, 3}).front().tiles)));
  const std::map<std::string, double> bounds{{"bfs", 1},
                                             {"astar({zero,h1,h2,linear_conflict,max})", 1},
                                             {"idastar({h1,h2,linear_conflict,max})", 1},
                                             {"{astar,idastar}(weight=0.9)", 1},
                                             {"{astar,idastar}(weight=1.5)", 1.5},
                                             {"greedy({zero,h1,h2,linear_conflict,max})", 100}};
  for (const auto& [sweep, bound] : bounds) {
    for (const Spec& spec : parse_sweep(sweep)) {
      const std::vector<Outcome> outcomes = solve_all(instances, to_string(spec));
      for (std::size_t i = 0; i < instances.size(); ++i) {
        ASSERT_EQ(outcomes[i].answer.status, Status::solved) << to_string(spec) << ": " << outcomes[i].answer.reason;
        ASSERT_LE(outcomes[i].cost, bound * instances[i].expected.cost.value_or(0)) << to_string(spec);
      }
    }
  }
}

TEST(TileSolvers, AStarStaysOptimalUnderAnAdmissibleButInconsistentHeuristic) {
  const EightPuzzleGraph graph(tiles::Board(tiles::named_goals({3, 3}).front().tiles));
  std::map<std::uint64_t, int> estimates;  // the truth in half of the states, and 0 in the others
  Random random(1);
  for (std::size_t i = 0; i < graph.boards.size(); ++i) {
    estimates[tiles::pack<std::uint64_t>(graph.boards[i])] = random.below(2) == 0 ? graph.distances[i] : 0;
  }
  const auto patchy = [&](const tiles::Board& state) { return estimates.at(tiles::pack<std::uint64_t>(state)); };
  const tiles::Puzzle puzzle({3, 3}, graph.boards.front());
  const tiles::Strategy a_star = tiles::heuristic_recipe({}, puzzle, [&] { return patchy; }).tuned.strategy({});
  for (std::size_t i = 0; i < graph.boards.size(); i += 499) {
    Budget budget;
    ASSERT_THAT(a_star(graph.boards[i], budget), testing::Optional(SizeIs(graph.distances[i])));
  }
}

TEST(TileSolvers, ClaimOptimalityOnlyWhereItHolds) {
  const auto setting = tiles::make_domain()->setting({}, "");
  for (const char* spec : {"bfs", "astar", "idastar(max(h1, h2))", "astar(weight=1)"}) {
    EXPECT_TRUE(setting->solver(parse_spec(spec)).claims.optimal) << spec;
  }
  for (const char* spec : {"greedy", "astar(weight=1.01)", "idastar(weight=2)"}) {
    EXPECT_FALSE(setting->solver(parse_spec(spec)).claims.optimal) << spec;
  }
}

TEST(TileSolvers, AgreeOnEveryShapeAndGoal) {
  for (const char* size : {"2x3", "4x2", "3x4", "4x4", "3x6", "2x12", "5x5"}) {
    for (const char* goal : {"blank-first", "spiral"}) {
      auto instances = generated(*tiles::make_domain(), 3, {{"size", size}, {"goal", goal}, {"depth", "11"}});
      for (const Spec& spec : parse_sweep("{bfs,{astar,idastar}({zero,h1,h2,linear_conflict})}")) {
        for (const Outcome& outcome : solve_all(instances, to_string(spec))) {
          ASSERT_EQ(outcome.cost, 11) << size << ' ' << goal << ' ' << to_string(spec);
        }
      }
    }
  }
}

TEST(TileSolvers, AnIncrementalHeuristicSearchesAsItsPlainFormDoes) {
  for (const char* size : {"3x4", "4x4", "3x7"}) {
    for (const Instance& instance : generated(*tiles::make_domain(), 3, {{"size", size}, {"depth", "34"}})) {
      for (const std::string name : {"manhattan", "linear_conflict"}) {
        EXPECT_EQ(solve(instance, "idastar(" + name + ")").counters,
                  solve(instance, "idastar(max(" + name + "))").counters);
      }
    }
  }
}

TEST(TileSolvers, SweepingChangesNeitherTheSolutionNorTheCounts) {
  const tiles::Puzzle puzzle({4, 4}, tiles::Board(tiles::named_goals({4, 4}).front().tiles));
  const auto plain_heuristic = tiles::built_in_heuristics();
  const tiles::AnyHeuristic manhattan =
      plain_heuristic.recipe({.name = "h2"}, {{puzzle}, plain_heuristic}).tuned.build();
  const tiles::Space<tiles::SmallWord, tiles::AnyHeuristic> space(puzzle, manhattan);
  double most_expanded = 0;
  for (const Instance& instance : generated(*tiles::make_domain(), 12, {{"size", "4x4"}, {"depth", "40"}})) {
    Budget budget;  // under a WeightedCost, IDA* never sweeps
    const auto root = space.root(tiles::parse_board(instance.text, {4, 4}));
    const tiles::Path path = search::IdaStar(space, budget, search::WeightedCost{}).solve(root);
    const std::string letters = tiles::letters(path.value_or(std::vector<tiles::Move>()));
    const Outcome swept = solve(instance, "idastar");
    EXPECT_EQ(swept.answer.solution, letters);
    EXPECT_EQ(swept.counters, (Counts{{"expanded", budget.expanded()}, {"generated", budget.generated()}}));
    EXPECT_EQ(solve(instance, "idastar", {.nodes = budget.expanded()}).answer.status, Status::solved);
    EXPECT_EQ(solve(instance, "idastar", {.nodes = budget.expanded() - 1}).answer.status, Status::node_limit);
    most_expanded = std::max(most_expanded, static_cast<double>(budget.expanded()));
  }
  EXPECT_GT(most_expanded, 200'000) << "no search was large enough to be swept";
}

TEST(TileSolvers, ALimitIsNeverUnsolvableAndKeepsItsCounters) {
  const Instance hard = board("0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1");
  for (const char* spec : {"astar", "idastar", "bfs", "greedy(zero)"}) {
    const Outcome outcome = solve(hard, spec, {.nodes = 100'000});
    EXPECT_EQ(outcome.answer.status, Status::node_limit) << spec;
    EXPECT_EQ(find_count(outcome.counters, "expanded"), 100'000) << spec;
    EXPECT_EQ(solve(hard, spec, {.seconds = 0.02}).answer.status, Status::timeout) << spec;
  }
  EXPECT_EQ(solve(hard, "astar", {.memory_bytes = 8 * mebibyte}).answer.status, Status::memout);
}

TEST(TileSolvers, IdaStarNeedsLittleMemoryHoweverLongItRuns) {
  const Instance hard = board("0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1");
  EXPECT_EQ(solve(hard, "idastar", {.memory_bytes = 16 * mebibyte, .nodes = 300'000'000}).answer.status,
            Status::node_limit);
}

TEST(TileSolvers, ParityProvesABoardUnsolvableAndNamesTheGoalsThatFit) {
  const Outcome outcome = solve(board("2 8 3 1 6 4 7 0 5"), "idastar");
  EXPECT_EQ(outcome.answer.status, Status::unsolvable);
  EXPECT_THAT(outcome.answer.reason, AllOf(HasSubstr("spiral"), Not(HasSubstr("blank-first"))));
  EXPECT_EQ(solve(board("2 8 3 1 6 4 7 0 5", {{"goal", "spiral"}}), "astar").cost, 5);
  EXPECT_EQ(solve(board("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0"), "idastar").answer.status, Status::unsolvable);
}

TEST(TileSolvers, IdaStarGivesKorfsCostsAndNodeCounts) {
  REQUIRE_PUBLIC_DATA(file, "tiles/korf100.txt");
  const auto instances = read_file(*tiles::make_domain(), file, {{"goal", "blank-first"}});
  const auto published = Lab().csv(SEARCHLAB_SOURCE "/configs/data/korf100.csv");
  for (const std::size_t number : {4U, 25U, 36U, 40U, 44U, 50U, 68U, 83U, 87U, 100U}) {
    const Outcome outcome = solve(instances.at(number - 1), "idastar(manhattan)");
    EXPECT_EQ(outcome.cost, std::stod(published.at(number - 1).at("cost")));
    EXPECT_EQ(find_count(outcome.counters, "generated"), std::stod(published.at(number - 1).at("generated")));
  }
  // This one is large enough for A* to take its nodes in batches.
  EXPECT_EQ(solve(instances.at(82), "astar(manhattan)").cost, std::stod(published.at(82).at("cost")));
}

}  // namespace
}  // namespace searchlab::test
