#include "solvers/graph/domain.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

/// The file as searchlab would write it, on one line.
std::string graph_in(const std::string& text, const Options& options = {}) {
  const Instance instance = read_text(*graph::make_domain(), text, options).at(0);
  std::string lines = instance.setting->program_input(instance.text, false);
  const Instance again = read_text(*graph::make_domain(), instance.setting->write(instance.text)).at(0);
  EXPECT_EQ(again.setting->program_input(again.text, false), lines);
  std::ranges::replace(lines, '\n', '/');
  return lines;
}

std::string graph_refusal(const std::string& text, const Options& options = {}) {
  return error_of([&] { graph_in(text, options); });
}

TEST(GraphReader, TakesAGraphInEveryForm) {
  for (const char* text :
       {"start A\ngoal C\nA \"Old Town\" 1.5\n\"Old Town\" C 1\nh A 2",
        "Map of the valley\n\n# roads\nA 'Old Town' 1,5  # paved\n'Old Town'   C 1\nSTART: A\nGoal C\nheuristic A 2",
        "start,A,\ngoal,C,\nA,Old Town,1.5\nOld Town,C,1\nh,A,2\n,,",
        "\"start\";\"A\"\n\"goal\";\"C\"\nA;Old Town;1,5\nOld Town;C;1\n\"h\";\"A\";\"2\"",
        "start\tA\ngoal C\nA\tOld Town\t\t1.5\nOld Town\tC\t1\nh A\t2",
        "start A\ngoal C\n[('A', 'Old Town', 1.5),\n ('Old Town', 'C', 1)]\nh A, 2"}) {
    EXPECT_EQ(graph_in(text), R"(start A/goal C/A "Old Town" 1.5/"Old Town" C 1/h A 2/h "Old Town" 0/h C 0/)") << text;
  }
}

TEST(GraphReader, FindsTheColumnsByTheirHeadings) {
  const Options ends{{"start", "1"}, {"goal", "3"}};
  for (const char* text : {"from,to,cost\n1,2,7\n2,3,8", "Weight,Target,Source\n7,2,1\n8,3,2",
                           "a;b;Distance (km)\n1;2;7\n2;3;8", "id,source,target,km\n9,1,2,7\n10,2,3,8",
                           "u,v,w\n1,2,7\n2,3,8", "```csv\nRoad list\n\nfrom,to,cost\n1,2,7\n2,3,8\n```",
                           "1 2 7\n2 3 8\nEND OF INPUT", "3\n1 2 7\n2 3 8", "vertex 1\nedge 1 2 7\nedge 2 3 8"}) {
    EXPECT_EQ(graph_in(text, ends), "start 1/goal 3/1 2 7/2 3 8/") << text;
  }
  EXPECT_THAT(graph_in("Source,Target,Type,Weight\n1,3,Directed,2", ends), HasSubstr("directed/1 3 2"));
  EXPECT_EQ(graph_in("c two arcs\np sp 3 2\nc here\na 1 3 4\na 3 1 5", ends),
            "start 1/goal 3/directed/1 3 4/3 1 5/node: 2/");
  EXPECT_THAT(graph_refusal("from,to,km,minutes\n1,3,5,6", ends), HasSubstr("in.txt:1: it is unclear which column"));
  EXPECT_THAT(graph_refusal("p sp 3 2\na 1 3 4", ends), HasSubstr("in.txt:1: the header promises 2 arcs"));
  EXPECT_THAT(graph_refusal("p sp 3 1\na 1 4 4", ends), HasSubstr("in.txt:2: unknown node '4'"));
}

TEST(GraphReader, TakesAStartAndAGoalAnywhereInADimacsFile) {
  for (const char* text :
       {"start 1\ngoal 3\np sp 3 2\na 1 2 4\na 2 3 5", "c roads\np sp 3 2\nstart 1\na 1 2 4\na 2 3 5\ngoal 3"})
    EXPECT_EQ(graph_in(text), "start 1/goal 3/directed/1 2 4/2 3 5/") << text;
  EXPECT_THAT(graph_refusal("start 4\ngoal 3\np sp 3 1\na 1 3 4"), HasSubstr("in.txt:1: unknown node '4'"));
  EXPECT_THAT(graph_refusal("start 1\ngoal 3\np sp 3 1\na 1 3"), HasSubstr("in.txt:4: expected an arc"));
}

TEST(GraphReader, TellsNodesFromKeywords) {
  EXPECT_EQ(graph_in("start Start\ngoal Goal\nStart H 1\nH Goal 2\nGoal c 3\nh H 2"),
            R"(start Start/goal Goal/"Start" H 1/"H" Goal 2/"Goal" c 3/h Start 0/h H 2/h Goal 0/h c 0/)");
  EXPECT_EQ(graph_in("c d 2\nstart c\ngoal d"), "start c/goal d/c d 2/");
  EXPECT_THAT(graph_in("START A\nGOAL C\nA B\nB C\nH A 2\nH B 1"), HasSubstr("/h A 2/h B 1/"));
  EXPECT_THAT(graph_in("start g\ngoal i\ng h 1\n\"h\" i 4\nheuristic h 3"),
              HasSubstr(R"(/"h" i 4/heuristic: g 0/heuristic: h 3)"));
  EXPECT_THAT(graph_in("from,to,cost\ng,h,1\nh,i,4", {{"start", "g"}, {"goal", "i"}}), HasSubstr(R"(/"h" i 4/)"));
  EXPECT_THAT(graph_refusal("start g\ngoal i\ng h 1\nh i 4"), HasSubstr("in.txt:4: h may be a node or a keyword"));
  EXPECT_THAT(graph_refusal("start A\ngoal C\nA B\nB C\nH A 2"), HasSubstr("in.txt:5: H may be a node or a keyword"));
}

TEST(GraphReader, NamesTheLineAndTheCause) {
  const std::string ends = "start A\ngoal B\nA B 1\n";
  for (const auto& [line, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {"B C -2", "the cost -2 is negative"},
           {"B C x", "the cost 'x' is not a number"},
           {"B C #N/A", "the cost '#N/A' is not a number"},
           {"B C 1,250", "the comma in 1,250 may mark thousands"},
           {"Old Town B 3", "this line has 4 fields"},
           {"B -> C", "'->' is no name"},
           {"\"B C 3", "a quote is never closed"},
           {",B,3", "a name is missing"},
           {"h Z 3", "unknown node 'Z'"},
           {"h A -1", "the estimate -1 is negative"},
           {"start B", "this is a second start"},
           {"goal Z", "unknown node 'Z'"},
           {"C", "this line has 1 field"}}) {
    EXPECT_THAT(graph_refusal(ends + line), HasSubstr(std::string("in.txt:4: ") + cause));
  }
  EXPECT_THAT(graph_refusal("A B seven\n" + ends), HasSubstr("in.txt:1: this begins with a node's name"));
  EXPECT_THAT(graph_refusal("3 2\n1 2\n1 3\nstart 1\ngoal 3"),
              AllOf(HasSubstr("--input-format counted"), HasSubstr("--input-format edges")));
  EXPECT_THAT(graph_refusal(ends + "B;C;0,5\nC;D;1.200"),
              HasSubstr("in.txt:5: some costs have a comma and others a point"));
  EXPECT_THAT(graph_refusal("A B\ngoal B"), HasSubstr("no start"));
  EXPECT_THAT(graph_refusal(ends, {{"goal", "Bee"}}), HasSubstr("goal: unknown node 'Bee'"));
}

TEST(GraphOptions, OverrideTheFile) {
  EXPECT_EQ(graph_in("start A\ngoal B\nA B\nB 'C D'", {{"start", "C D"}, {"goal", "B, A"}, {"directed", "true"}}),
            R"(start "C D"/goal A B/directed/A B 1/B "C D" 1/)");
}

TEST(GraphSolvers, BreakTiesByTheOrderOfTheFile) {
  for (const Spec& spec : parse_sweep("{bfs,dfs,ucs,iddfs,greedy,astar,idastar,dfbnb,beam}")) {
    for (const auto& [edges, path] : {std::pair{"S B\nS A\n", "S B G"}, {"A S\nS B\n", "S A G"}}) {
      const Instance diamond = read_text(*graph::make_domain(), std::string(edges) + "A G\nB G\nstart S\ngoal G").at(0);
      EXPECT_EQ(solve(diamond, to_string(spec)).answer.solution, path) << spec.name;
    }
  }
}

TEST(GraphTable, IsAdmissibleOnlyWhereItIs) {
  const std::string file = "start S\ngoal G\nS A 1\nA G 2\nS G 5\nh S 3\n";
  const auto setting = [&](const char* line, const Options& options = {}) {
    return read_text(*graph::make_domain(), file + line, options).at(0).setting;
  };
  EXPECT_TRUE(setting("h A 2")->solver({"astar"}).claims.optimal);
  EXPECT_EQ(setting("h A 2")->default_solver(), "astar");
  EXPECT_FALSE(setting("h A 9")->solver({"astar"}).claims.optimal);
  EXPECT_EQ(setting("h A 9")->default_solver(), "ucs");
  EXPECT_EQ(setting("h A 2", {{"goal", "A"}})->default_solver(), "ucs") << "the estimates are for another goal";

  const Finished audit = Lab().run("audit graph -", file + "h A 9");
  EXPECT_THAT(audit, exits(0));
  EXPECT_THAT(audit.out, AllOf(HasSubstr("table is not admissible"), HasSubstr("A is 2 from the goal, and it says 9"),
                               HasSubstr("From A to S costs 1, and it falls from 9 to 3")));
}

TEST(GraphChecker, FollowsTheEdges) {
  const Instance graph =
      read_text(*graph::make_domain(), "directed\nstart A\ngoal C\nA B 5\nA B 2\nB C 1\nC A 1").at(0);
  const auto check = [&](const Answer& answer) { return graph.setting->check(graph.text, answer); };
  EXPECT_EQ(check(Answer::solved("A B C")).cost, 3);
  EXPECT_EQ(check(Answer::solved("['A', 'B', 'C']")).cost, 3);
  EXPECT_EQ(check(Answer::solved("A -> B -> C")).cost, 3);
  EXPECT_THAT(check(Answer::solved("A C")).fault, HasSubstr("no edge leads from A to C"));
  EXPECT_THAT(check(Answer::solved("A B")).fault, HasSubstr("must go from A to a goal"));
  EXPECT_THAT(check(Answer::unsolvable("")).fault, HasSubstr("there is a path"));
}

TEST(GraphCommands, PassGraphsToWorkersAndPrograms) {
  const Lab lab;
  EXPECT_THAT(lab.run_config(R"(domain = "graph"
solvers = ["astar", { name = "outside", command = [")" SEARCHLAB_PROGRAM R"(", "solve", "graph"], optimal = true }]
timing.repetitions = 1
instances = [{ file = ")" SEARCHLAB_SOURCE
                             R"(/configs/instances/romania.txt", expected = [418] }, { generate = { count = 2 } }])"),
              exits(0));
  EXPECT_THAT(lab.column("out/runs.csv", "status"), AllOf(SizeIs(6), Each("solved")));
  EXPECT_THAT(lab.shell("$searchlab generate graph --count 3 --nodes 9 | $searchlab solve graph --format line").out,
              ContainsRegex("^(1[ 0-9]* 9\n){3}$"));
}

TEST(GraphReader, TakesNoQueryForAnEdgeAndNoWayBackForTheSameRoad) {
  const Options ends{{"start", "P"}, {"goal", "R"}};
  EXPECT_THAT(graph_refusal("P Q 5\nQ R 5\nP R", ends), HasSubstr("in.txt:3: this line has no cost"));
  EXPECT_THAT(graph_refusal("P R 5\nR P 6", ends), AllOf(HasSubstr("in.txt:2"), HasSubstr("--directed")));
  EXPECT_THAT(graph_refusal("0 5 9\n5 0 2\n9 2 0", {{"start", "0"}, {"goal", "2"}}),
              AllOf(HasSubstr("--input-format matrix"), HasSubstr("--input-format edges")));
}

TEST(GraphReader, ObeysWhatSaysWhichWayAnEdgeGoes) {
  const Options ends{{"start", "A"}, {"goal", "C"}};
  for (const char* text : {"from,to,cost,oneway\nA,B,1,yes\nB,C,2,no", "from,to,cost,reverse_cost\nA,B,1,-1\nB,C,2,2",
                           "# Directed graph: roads.txt\nA B 1\nB C 2\nC B 2"})
    EXPECT_EQ(graph_in(text, ends), "start A/goal C/directed/A B 1/B C 2/C B 2/") << text;
}

TEST(GraphReader, TakesNoCostForPartOfAName) {
  for (const char* text :
       {"A;B,21.\nA;C,4", "A B:21\nA C:4", "(A,B): 21\n(A, C) 4", "roads = [('A', 'B', 21),\n ('A', 'C', 4)]"})
    EXPECT_EQ(graph_in(text, {{"start", "A"}, {"goal", "C"}}), "start A/goal C/A B 21/A C 4/") << text;
}

TEST(GraphReader, GoesByTheHeadingsOfAMatrix) {
  const Options ends{{"start", "A"}, {"goal", "C"}};
  EXPECT_EQ(graph_in(",A,B,C\nC,,4,\nA,,3,\nB,3,,4", ends), "start A/goal C/A B 3/B C 4/");
  EXPECT_THAT(graph_refusal(",A,B,C\nA,0,n/a,0\nB,3,0,4\nC,0,4,0", ends), HasSubstr("in.txt:2: the cost 'n/a'"));
}

TEST(GraphReader, TellsWhatItAssumed) {
  EXPECT_THAT(Lab().run("solve graph --start Mill --goal Gate", "Mill Pond\npond Gate").err,
              AllOf(HasSubstr("both ways"), HasSubstr("'Pond' and 'pond' differ only by case")));
  EXPECT_EQ(Lab().run("solve graph --start A --goal B --format line", "undirected\nA B").err, "");
}

TEST(GraphReader, TakesTheColumnsFromAnOption) {
  Options options{{"start", "A"}, {"goal", "C"}};
  const std::string roads = "High;A;B;8;paved\nLow;B;C;4;dirt";
  EXPECT_THAT(graph_refusal(roads + "\n", options), HasSubstr("--columns"));
  options["columns"] = "-,from,to,cost,-";
  EXPECT_EQ(graph_in(roads, options), "start A/goal C/A B 8/B C 4/");
  EXPECT_EQ(graph_in("road;one;other;km;kind\n" + roads, options), "start A/goal C/A B 8/B C 4/");
  options["columns"] = "from,from,cost";
  EXPECT_THAT(graph_refusal(roads, options), HasSubstr("name each column once"));
}

TEST(GraphReader, RefusesACountOfTooManyNodesWithoutEdges) {
  for (const char* text : {"10000000 1\n1 2 5", "p sp 10000000 1\na 1 2 5"})
    EXPECT_THAT(graph_refusal(text, {{"start", "1"}, {"goal", "2"}}), HasSubstr("the limit of 100,000 nodes")) << text;
}

TEST(GraphTable, MayComeFromAFileOfItsOwn) {
  const Lab lab;
  const Options options{{"estimates", lab.path("h.csv").string()}};
  lab.write("h.csv", "city,estimate\nA,2\nB,0\n");
  EXPECT_EQ(graph_in("start A\ngoal B\nA B 3", options), "start A/goal B/A B 3/h A 2/h B 0/");
  lab.write("h.csv", "A 2\nZ 0\n");
  EXPECT_THAT(graph_refusal("start A\ngoal B\nA B 3", options), HasSubstr("h.csv:2: unknown node 'Z'"));
}

TEST(GraphEuclidean, IsAdmissibleOnlyWhereNoRoadIsShorterThanTheStraightLine) {
  const auto is_optimal = [](const char* road) {
    const auto graphs = read_text(*graph::make_domain(), std::string("start A\ngoal B\nat A 0 0\nat B 3 4\n") + road);
    return graphs.at(0).setting->solver(parse_spec("astar(euclidean)")).claims.optimal;
  };
  EXPECT_TRUE(is_optimal("A B 5"));
  EXPECT_FALSE(is_optimal("A B 4.9"));
}

}  // namespace
}  // namespace searchlab::test
