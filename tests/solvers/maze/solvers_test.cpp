#include "solvers/maze/domain.h"
#include "solvers/maze/generator.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

using maze::Map;

std::vector<Instance> queries_on(const Map& map, const char* moves, const std::vector<maze::Query>& queries) {
  const auto setting = maze::make_domain()->setting({{"moves", moves}}, to_string(map));
  std::vector<Instance> instances;
  instances.reserve(queries.size());
  for (const maze::Query& query : queries) instances.push_back({setting, to_string(query)});
  return instances;
}

void check_against_boost(const std::vector<Instance>& instances) {
  const std::vector<Outcome> truth = solve_all(instances, "boost_dijkstra");
  for (const Spec& spec :
       parse_sweep("{recursive,boost_bfs,{astar,jps,boost_astar}({manhattan,octile,zero,max(zero,"
                   "octile)}),bfs,ucs,bidirectional,{astar,jps}(weight=2),jps({auto,zero},precompute=true)}")) {
    const bool optimal = instances.front().setting->solver(spec).claims.optimal;
    const std::vector<Outcome> outcomes = solve_all(instances, to_string(spec));
    for (std::size_t i = 0; i < instances.size(); ++i) {
      RC_LOG() << to_string(spec) << " on " << instances[i].text << ": " << outcomes[i].answer.reason << '\n';
      RC_ASSERT(is_finished(outcomes[i].answer.status));
      RC_ASSERT(outcomes[i].answer.status == truth[i].answer.status);
      const double excess = outcomes[i].cost.value_or(0) - truth[i].cost.value_or(0);
      RC_ASSERT(excess > -1e-9);
      RC_ASSERT(!optimal || excess < 1e-9);
    }
  }
}

RC_GTEST_PROP(MazeSolvers, AgreeWithBoostGraphOnRandomGrids, (std::uint64_t seed)) {
  constexpr std::array sides{1, 2, 9, 55, 63, 64, 65, 130};
  Random random(seed);
  const int rows = random.choice(sides);
  const int columns = random.choice(sides);
  const Map map = maze::scattered_maze(rows, columns, random.choice(std::array{0.0, 0.02, 0.15, 0.35}), random).map;
  const auto point = [&] {
    return maze::Point{static_cast<int>(random.below(static_cast<unsigned>(rows))),
                       static_cast<int>(random.below(static_cast<unsigned>(columns)))};
  };
  std::vector<maze::Query> queries{{{0, 0}, {{rows - 1, columns - 1}}}, {{rows - 1, columns - 1}, {{0, 0}}}};
  while (queries.size() < 6) queries.push_back({point(), {point()}});
  check_against_boost(queries_on(map, "4", queries));
  check_against_boost(queries_on(map, "8", queries));
}

TEST(MazeSolvers, ClaimOptimalityOnlyWhereItHolds) {
  const auto claims = [](const char* moves, const char* spec) {
    return maze::make_domain()->setting({{"moves", moves}}, "1 1 .")->solver(parse_spec(spec)).claims.optimal;
  };
  EXPECT_TRUE(claims("4", "astar(manhattan)") && claims("4", "boost_bfs") && claims("8", "astar") &&
              claims("8", "jps"));
  EXPECT_FALSE(claims("8", "astar(manhattan)") || claims("8", "boost_bfs") || claims("4", "recursive") ||
               claims("4", "jps(weight=2)"));
}

TEST(MazeSolvers, NoQuerySeesAnothersState) {
  Random random(1);
  const auto [map, across] = maze::scattered_maze(60, 60, 0.1, random);
  const auto instances = queries_on(map, "8", {across, {across.goals[0], {across.start}}, across});
  for (const char* spec : {"astar", "jps", "jps(precompute=true)"}) {
    const std::vector<Outcome> outcomes = solve_all(instances, spec);
    EXPECT_EQ(outcomes[0].answer.status, Status::solved);
    EXPECT_EQ(outcomes[2].counters, outcomes[0].counters);
    EXPECT_EQ(outcomes[2].answer.solution, outcomes[0].answer.solution);
  }
}

TEST(StoredJumps, AreCachedForEachMapAndMadeAgainIfDamaged) {
  const Lab lab;
  const auto solved = [&](const char* map) {
    return lab
        .shell("SEARCHLAB_CACHE=cache $searchlab solve maze --moves 8 --solver 'jps(precompute=true)' --format line",
               map)
        .out;
  };
  const std::string around = "[[0,0],[1,0],[1,2],[0,2]]\n";
  EXPECT_EQ(solved("sxg\n...\n"), around);
  EXPECT_EQ(solved("s.g\n.x.\n"), "[[0,0],[0,2]]\n");
  EXPECT_EQ(lab.shell("ls cache/*.jumps | wc -l").out, "2\n");
  const std::string sums = lab.shell("cksum cache/*.jumps && truncate --size -4 cache/*.jumps").out;
  EXPECT_EQ(solved("sxg\n...\n"), around);
  EXPECT_THAT(solved("s.g\n.x.\n"), Not(IsEmpty()));
  EXPECT_EQ(lab.shell("cksum cache/*.jumps").out, sums);
}

TEST(StoredJumps, NeedTheSameMemoryWhetherOrNotTheyAreCached) {
  const Lab lab;
  ASSERT_THAT(lab.run("generate maze --size 1000x1000 --obstacles 0.2 --moves 8 >m.txt"), exits(0));
  const auto solve_in = [&](const std::string& memory) {
    return lab.shell(
        "SEARCHLAB_CACHE=own $searchlab solve maze m.txt --moves 8 --solver 'jps(precompute=true)' --memory " + memory);
  };
  const Finished cold = solve_in("10MiB");
  EXPECT_THAT(cold, exits(2, "its tables need"));
  EXPECT_THAT(solve_in("60MiB"), exits(0));
  EXPECT_EQ(solve_in("10MiB").err, cold.err);
}

TEST(Recursive, GetsThroughAWindingCorridorOfFourMillionCellsOrReportsMemout) {
  Map map{4001, 2000};
  for (int row = 0; row < map.rows; ++row) {
    std::string cells(2000, row % 2 == 0 ? '.' : 'x');
    if (row % 2 == 1) cells[row % 4 == 1 ? 1999 : 0] = '.';
    map.cells += cells;
  }
  const Instance corridor = queries_on(map, "4", {{{0, 0}, {{4000, 1999}}}}).front();
  EXPECT_EQ(solve(corridor, "recursive", {.seconds = 500}).cost, (2001 * 2000) + 2000 - 1);
  EXPECT_EQ(solve(corridor, "recursive", {.memory_bytes = 16 * mebibyte}).answer.status, Status::memout);
  EXPECT_EQ(solve(corridor, "recursive", {.nodes = 3'000'000}).answer.status, Status::node_limit);
}

TEST(MazeGenerator, APerfectMazeIsATree) {
  Random random(1);
  const auto [map, query] = maze::perfect_maze(21, 31, random);
  EXPECT_EQ(std::ranges::count(map.cells, '.'), (2 * 11 * 16) - 1) << "its rooms, and one door fewer";
  const Instance instance = queries_on(map, "4", {query}).front();
  EXPECT_EQ(solve(instance, "recursive").answer.solution, solve(instance, "astar").answer.solution);
}

TEST(MazeChecker, WalksThePath) {
  const auto check = [](const char* moves, const Answer& answer) {
    return maze::make_domain()->setting({{"moves", moves}}, "2 3 .x....")->check("0 0 0 2", answer);
  };
  EXPECT_EQ(check("4", Answer::solved("[[0,0],[1,0],[1,2],[0,2]]")).cost, 4);
  EXPECT_EQ(check("4", Answer::solved("[[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]]")).cost, 4);
  EXPECT_THAT(check("4", Answer::solved("[[0,0],[0,2]]")).fault, HasSubstr("the wall at [0, 1]"));
  EXPECT_THAT(check("4", Answer::solved("[[0,0],[1,1],[0,2]]")).fault, HasSubstr("no line of moves"));
  EXPECT_THAT(check("8", Answer::solved("[[0,0],[1,1],[0,2]]")).fault, HasSubstr("cuts a corner"));
  EXPECT_THAT(check("4", Answer::solved("[[0,0],[1,0]]")).fault, HasSubstr("must go from"));
  EXPECT_THAT(check("4", Answer::solved("[[0,0],[9,9]]")).fault, HasSubstr("on the map"));
  EXPECT_THAT(check("4", Answer::unsolvable("")).fault, HasSubstr("there is a path"));
}

TEST(MazeGoals, AreReachedOrAllVisited) {
  const auto line = [](const char* goals) {
    return read_text(*maze::make_domain(), "g..s.g...g", {{"goals", goals}}).at(0);
  };
  EXPECT_EQ(solve(line("any"), "astar").cost, 2);
  EXPECT_EQ(solve(line("all"), "astar").answer.solution, "[[0,3],[0,0],[0,9]]");
  EXPECT_THAT(error_of([&] { solve(line("any"), "astar(mst)"); }), HasSubstr("overestimates"));
  EXPECT_THAT(error_of([&] { solve(line("all"), "jps"); }), HasSubstr("the maze has several"));
  EXPECT_THAT(line("all").setting->check(line("all").text, Answer::solved("[[0,3],[0,9]]")).fault,
              HasSubstr("misses the goal at [0, 0]"));
  EXPECT_THAT(Lab().run("audit maze - --goals all --against manhattan", "g.x.g\n.s...\ngx.xg").out,
              AllOf(HasSubstr("mst is admissible"), HasSubstr("mst is consistent"), HasSubstr("mst dominates")));
}

TEST(MazeOrder, DecidesAmongEqualPaths) {
  for (const char* spec : {"bfs", "dfs", "astar", "recursive"}) {
    for (const auto& [order, turn] : {std::pair{"RDLU", "[0,1]"}, {"down, up, left, right", "[1,0]"}}) {
      const Instance square = read_text(*maze::make_domain(), "s.\n.g", {{"order", order}}).at(0);
      EXPECT_THAT(solve(square, spec).answer.solution, HasSubstr(turn)) << spec;
    }
  }
  EXPECT_THAT(Lab().run("solve maze --order UDL", "sg"), exits(2, "--order: 'UDL' is not the four moves"));
}

TEST(MazeSolvers, GiveThePublishedLengths) {
  REQUIRE_PUBLIC_DATA(folder, "maze");
  for (const std::string name : {"arena", "Berlin_0_256", "brc202d", "random512-10-0", "maze512-1-0"}) {
    const auto all = read_file(*maze::make_domain(), folder / (name + ".map.scen"));
    for (const auto& [spec, stride] :
         {std::pair{"jps", 5U}, {"jps(precompute=true)", 5U}, {"astar", 20U}, {"boost_dijkstra", 100U}}) {
      std::vector<Instance> sample;
      for (std::size_t i = 0; i < all.size(); i += stride) sample.push_back(all[i]);
      for (const Outcome& outcome : solve_all(sample, spec))
        ASSERT_TRUE(is_finished(outcome.answer.status)) << name << ": " << outcome.answer.reason;
    }
  }
}

}  // namespace
}  // namespace searchlab::test
