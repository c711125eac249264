// The plain algorithms, on the built-in domains.
#include "solvers/graph/domain.h"
#include "solvers/kits/paths/contract.h"
#include "solvers/kits/paths/solvers.h"
#include "solvers/maze/domain.h"
#include "solvers/tiles/domain.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

constexpr const char* other_settings =
    "{{bfs,astar,idastar}(textbook=true),bfs(goal_test=late),{astar,idastar}(weight=3),astar(max(zero,auto)),"
    "anytime(weight=0),dfs(depth=1000),astar(weight={1,3},reopen=false),focal(weight=1),ara(weight=9,step=3),{mm,bae}("
    "zero)}";

/// Every solver in the catalog and some other settings keep the contract, and each answers some instance.
void expect_contract(const Domain& domain, const std::vector<Instance>& instances) {
  for (const std::vector<Spec>& solvers : {std::vector<Spec>(), parse_sweep(other_settings)}) {
    for (const paths::ContractResult& result : paths::check_contract(domain, instances, solvers)) {
      EXPECT_THAT(result.faults, IsEmpty()) << result.solver;
      EXPECT_TRUE(result.answered > 0 || !result.refusal.empty()) << result.solver;
      EXPECT_THAT(result.refusal, testing::AnyOf("", HasSubstr("the maze has several"), HasSubstr("has terrain"),
                                                 HasSubstr(paths::aims_only_at_goal)))
          << result.solver;
    }
  }
}

TEST(Contract, HoldsOnTiles) {
  const auto domain = tiles::make_domain();
  expect_contract(*domain, generated(*domain, 12, {{"size", "2x3"}, {"order", "RDLU"}}));
  expect_contract(*domain, read_text(*domain, "2 1\n3 0\n\n1 2\n3 0\n\n1 2 3\n0 4 6\n7 5 8"));
}

TEST(Contract, HoldsOnTilesWithCosts) {
  const auto domain = tiles::make_domain();
  for (const char* cost : {"heavy", "inverse"})
    expect_contract(*domain, read_text(*domain, "1 2 3\n0 4 5\n\n4 1 3\n0 2 5\n\n2 3 5\n1 4 0", {{"cost", cost}}));
}

TEST(Contract, HoldsOnMazes) {
  const auto domain = maze::make_domain();
  for (const char* moves : {"4", "8"}) {
    expect_contract(*domain, generated(*domain, 20, {{"size", "4x6"}, {"obstacles", "0.3"}, {"moves", moves}}));
    for (const char* goals : {"any", "all"}) {
      expect_contract(*domain, read_text(*domain, "3 4\ng.xg\n.s..\nx.g.\n1 5\ngs.xg\n1 5\ngxsxg\n1 6\ngg.sgg",
                                         {{"goals", goals}, {"moves", moves}, {"order", "LRUD"}}));
    }
  }
}

TEST(Contract, HoldsOnMazesWithCosts) {
  const auto domain = maze::make_domain();
  for (const char* moves : {"4", "8"}) {
    expect_contract(*domain, read_text(*domain, "3 4\ns912\n2#10\n117g\n2 3\ns0#\n35g\n1 3\ns#g",
                                       {{"costs", "digits"}, {"moves", moves}}));
  }
}

/// Free moves, loops, parallel edges and real costs, with a table that is admissible or not as it happens.
std::string tangled_graph(Random& random) {
  const auto node = [&] { return random.below(7); };
  std::string text = fmt::format("graph\n{}\nnode 0 1 2 3 4 5 6\nstart 0\ngoal {}\ngoal 6\n",
                                 random.below(2) == 0 ? "directed" : "undirected", 3 + random.below(4));
  for (int edge = 0; edge < 11; ++edge)
    text += fmt::format("{} {} {}\n", node(), node(), random.choice(std::array{0.0, 0.1, 0.2, 0.3, 1.0, 2.0, 7.5}));
  for (int estimated = 0; estimated < 3; ++estimated)
    text += fmt::format("h {} {}\n", estimated, random.choice(std::array{0.0, 0.3, 1.0, 3.0}));
  return text;
}

std::vector<Instance> tangled_graphs(const Domain& domain) {
  Random random(1);
  std::string file;
  for (int i = 0; i < 400; ++i) file += tangled_graph(random);
  return read_text(domain, file);
}

TEST(Contract, HoldsOnGraphs) {
  const auto domain = graph::make_domain();
  expect_contract(*domain, generated(*domain, 10, {{"nodes", "12"}}));
  expect_contract(*domain, tangled_graphs(*domain));
}

TEST(Contract, IsACommand) {
  EXPECT_THAT(Lab().run("audit graph --contract").out, HasSubstr("No fault on 5 graphs"));
  EXPECT_THAT(Lab(SEARCHLAB_FAULTY_PROGRAM).run("audit tiles --contract --count 1 --solver 'faulty(short)'"), exits(1));
}

double counter_of(const Outcome& outcome, const char* name) { return find_count(outcome.counters, name).value_or(-1); }

Instance board_of(const char* text, const Options& options = {}) {
  return read_text(*tiles::make_domain(), text, options).at(0);
}

TEST(Algorithms, FindTheBooksRoutesThroughRomania) {
  const Instance trip = read_file(*graph::make_domain(), SEARCHLAB_SOURCE "/configs/instances/romania.txt").at(0);
  for (const Spec& spec : parse_sweep("{ucs,dijkstra,astar,idastar,rbfs,dfbnb,anytime,bidirectional,boost_astar}")) {
    EXPECT_EQ(solve(trip, to_string(spec)).answer.solution, R"(Arad Sibiu "Rimnicu Vilcea" Pitesti Bucharest)");
    EXPECT_EQ(solve(trip, to_string(spec)).cost, 418);
    EXPECT_TRUE(trip.setting->solver(spec).claims.optimal);
  }
  for (const char* spec : {"bfs", "iddfs", "greedy"}) {
    EXPECT_EQ(solve(trip, spec).cost, 450);
    EXPECT_FALSE(trip.setting->solver({spec}).claims.optimal);
  }
  EXPECT_EQ(counter_of(solve(trip, "astar"), "expanded"), 5) << "Arad, Sibiu, Rimnicu Vilcea, Fagaras and Pitesti";
}

TEST(Algorithms, WeighEachTileByItsNumber) {
  const char* board = "413726058";  // the tiles 7, 4, 1, 2, 5 and 8 move once each
  for (const char* spec : {"ucs", "astar(misplaced)", "idastar", "bae", "mm"}) {
    EXPECT_EQ(solve(board_of(board, {{"cost", "heavy"}}), spec).cost, 27) << spec;
    EXPECT_NEAR(solve(board_of(board, {{"cost", "inverse"}}), spec).cost.value_or(0),
                (1.0 / 7) + 0.25 + 1 + 0.5 + 0.2 + 0.125, 1e-9)
        << spec;
  }
  EXPECT_EQ(counter_of(solve(board_of(board, {{"cost", "heavy"}}), "astar"), "expanded"), 6) << "the estimate is exact";
}

TEST(Algorithms, FromBothEndsAimTheirHeuristicAtTheStart) {
  const Instance board = board_of("867254301");
  for (const std::string search : {"mm", "bae"}) {
    const Outcome aimed = solve(board, search + "(manhattan)");
    EXPECT_EQ(aimed.cost, 31);
    EXPECT_LT(counter_of(aimed, "expanded"), counter_of(solve(board, search + "(zero)"), "expanded") / 2) << search;
    EXPECT_THAT(error_of([&] { solve(board, search + "(nilsson)"); }), HasSubstr(paths::aims_only_at_goal));
  }
}

// The figures are the sample answers of the 8-puzzle assignment in Columbia's course on artificial intelligence.
TEST(Algorithms, CountAsACourseGradesThem) {
  const auto figures = [](const char* board, const char* spec) {
    const Outcome outcome = solve(board_of(board, {{"goal", "blank-first"}, {"order", "UDLR"}}), spec);
    return std::array{outcome.cost.value_or(-1), counter_of(outcome, "expanded"), counter_of(outcome, "max_depth"),
                      counter_of(outcome, "max_frontier")};
  };
  EXPECT_THAT(figures("125340678", "bfs(goal_test=late)"), ElementsAre(3, 10, 4, 12));
  EXPECT_THAT(figures("618402735", "bfs(goal_test=late)"), ElementsAre(20, 54094, 21, 18858));
  EXPECT_THAT(figures("125340678", "dfs"), ElementsAre(3, 181437, 66125, 42913));
  EXPECT_THAT(figures("618402735", "dfs"), ElementsAre(46142, 51015, 46142, 32943));
}

// Russell and Norvig, 4th edition, figure 3.26.
TEST(Algorithms, GenerateTheTextbooksNodes) {
  const auto expect_near = [](const char* depth, std::uint64_t count, const char* spec, double published) {
    double sum = 0;
    for (const Outcome& outcome : solve_all(generated(*tiles::make_domain(), count, {{"depth", depth}}), spec))
      sum += counter_of(outcome, "generated");
    EXPECT_NEAR(sum / static_cast<double>(count), published, 0.2 * published) << spec << " at " << depth;
  };
  expect_near("12", 100, "astar(h1, textbook=true)", 279);
  expect_near("20", 100, "astar(h1, textbook=true)", 9'905);
  expect_near("12", 100, "astar(h2, textbook=true)", 84);
  expect_near("24", 100, "astar(h2, textbook=true)", 5'733);
  expect_near("24", 10, "bfs(textbook=true)", 290'082);
}

/// Under a name for which no domain has an engine.
template <class A>
struct PlainTwin : A {
  using A::A;
  static Description description() { return {"plain_" + A::description().name, "", A::description().parameters}; }
};

void add_plain_twins(auto& catalogs) {
  paths::add_algorithm<PlainTwin<paths::BreadthFirst>>(catalogs);
  paths::add_algorithm<PlainTwin<paths::IdaStar>>(catalogs);
  paths::add_algorithm<PlainTwin<paths::UniformCost>>(catalogs);
}

void expect_same_search(const std::vector<Instance>& instances, const std::string& spec) {
  const std::vector<Outcome> tuned = solve_all(instances, spec);
  const std::vector<Outcome> plain = solve_all(instances, "plain_" + spec);
  for (std::size_t i = 0; i < instances.size(); ++i) {
    EXPECT_EQ(tuned[i].answer.solution, plain[i].answer.solution) << spec;
    for (const Count& count : tuned[i].counters) EXPECT_THAT(plain[i].counters, Contains(count)) << spec << count.name;
  }
}

TEST(TunedEngines, FindWhatThePlainAlgorithmsFindWithTheSameCounts) {
  tiles::Catalogs boards;
  add_plain_twins(boards);
  const auto eight = generated(*tiles::make_domain(boards), 10, {{"depth", "18"}, {"order", "DRUL"}});
  for (const char* spec : {"bfs", "idastar", "idastar(linear_conflict, weight=1.5)"}) expect_same_search(eight, spec);

  graph::Catalogs graphs;
  add_plain_twins(graphs);
  const auto domain = graph::make_domain(graphs);
  expect_same_search(tangled_graphs(*domain), "ucs");
  expect_same_search(generated(*domain, 3, {{"nodes", "3000"}}), "ucs");
}

TEST(Algorithms, GiveUpWithoutAProof) {
  const Instance board = board_of("513408762");  // 14 moves from the goal
  for (const char* spec : {"dfs(depth=13)", "dfbnb(bound=13)", "dfbnb(nodes=5)", "anytime(nodes=5)"})
    EXPECT_EQ(solve(board, spec).answer.status, Status::gave_up) << spec;
  EXPECT_EQ(solve(board, "dfs(depth=14)").cost, 14);
  EXPECT_EQ(solve(board, "dfbnb(bound=14)").cost, 14);

  const Instance trap = read_text(*maze::make_domain(), ".s.xg\n.xxx.\n.....").at(0);
  EXPECT_EQ(solve(trap, "beam(width=1)").answer.status, Status::gave_up);
  EXPECT_EQ(solve(trap, "beam(width=2)").cost, 9);
}

TEST(Algorithms, StopAtTheirAllowanceWithTheBestSoFar) {
  const Instance board = board_of("867254301");  // 31 moves from the goal
  EXPECT_EQ(solve(board, "anytime(weight=5)").cost, 31);
  for (const char* spec : {"anytime(weight=5, nodes=1000)", "dfbnb(nodes=20000)"}) {
    EXPECT_GT(solve(board, spec).cost, 31) << spec;
    EXPECT_FALSE(board.setting->solver(parse_spec(spec)).claims.optimal) << spec;
  }
  const Instance large = generated(*tiles::make_domain(), 1, {{"size", "4x4"}}).at(0);
  EXPECT_EQ(solve(large, "anytime(weight=10, time=300ms)").answer.status, Status::solved);
  EXPECT_TRUE(large.setting->solver(parse_spec("dfbnb(time=1s)")).claims.follows_clock);
}

TEST(Algorithms, GoDownAPathOfHalfAMillionMoves) {
  const Instance corridor = read_text(*maze::make_domain(), 's' + std::string(499'999, '.') + 'g').at(0);
  for (const char* spec : {"dfs", "idastar", "rbfs", "dfbnb"}) EXPECT_EQ(solve(corridor, spec).cost, 500'000) << spec;
}

TEST(Algorithms, KeepTheOrderOfParametersThatTheEnginesHad) {
  const Instance board = board_of("867254301");
  EXPECT_EQ(solve(board, "idastar(h2, 1, true)").counters, solve(board, "idastar(prune=true)").counters);
  EXPECT_THAT(error_of([&] { solve(board, "idastar(prune=true, textbook=true)"); }), HasSubstr("has no prune"));
}

}  // namespace
}  // namespace searchlab::test
