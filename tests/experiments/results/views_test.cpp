// The tables and plots that a config asks for.
#include <fmt/format.h>

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// A move to the left and back costs 2, so the three programs' costs can be read from their names.
constexpr const char* detours = R"(domain = "tiles"
timing.repetitions = 1
instances = [{ name = "near", inline = ["123456708"] }, { name = "both", inline = ["123456708", "123456078"] }]
solvers = [
  { name = "one", command = ["sh", "-c", "grep -q '7 0 8' && echo R || echo RR"] },
  { name = "three", command = ["sh", "-c", "grep -q '7 0 8' && echo LRR || sleep 9"] },
  { name = "never", command = ["false"] },
]
limits.time = "500ms"
)";

constexpr const char* swept_weights = R"x(domain = "tiles"
timing.repetitions = 1
instances = [{ name = "three", inline = ["103425678", "513408762", "643108527"] }]
solvers = [{ name = "WA* {weight}", spec = "astar(h1, {1,3})" }, "greedy"]
)x";

std::string with(const char* config, std::string_view more) { return std::string(config).append(more); }

std::string table_of(std::string_view keys) { return fmt::format("[[table]]\nname = 't'\n{}\n", keys); }

TEST(OwnTable, CoversWhatARowHasInCommonAndMarksItsBest) {
  const Lab lab;
  ASSERT_THAT(
      lab.run_config(with(detours, table_of("rows = 'set'\ncolumns = 'solver'\nvalue = 'cost'\naggregate = 'sum'"))),
      exits(1));
  // The board at 2 moves is left out for `one` too, since `three` didn't finish it. `never` takes nothing away.
  EXPECT_EQ(lab.read("out/tables/t.csv"), "set,one,three,never,instances,unchecked\nnear,1,3,,1,0\nboth,1,3,,1,0\n");
  EXPECT_THAT(lab.read("out/report.md"),
              AllOf(HasSubstr("| both | **1** |     3 |     – |"), HasSubstr("Each cell covers 1 instance."),
                    HasSubstr("leaves out 1 run")));
  EXPECT_THAT(lab.read("out/tables/t.tex"), HasSubstr(R"(both & \textbf{1} & 3 & -- \\)"));
  EXPECT_THAT(lab.read("out/report.html"), HasSubstr(R"(<td class="best">1</td>)"));

  lab.write("more.toml",
            table_of("rows = 'set'\ncolumns = 'solver'\naggregate = 'count'") +
                "[[table]]\nname = 'u'\nrows = 'solver'\ncolumns = 'set'\nvalue = 'cost'\naggregate = 'max'\n"
                "[[plot]]\nname = 'p'\nversus = ['one', 'three']\ny = 'cost'");
  ASSERT_THAT(lab.run("report out --config more.toml"), exits(1));
  ASSERT_THAT(lab.run("report out"), exits(1));
  EXPECT_THAT(lab.read("out/tables/t.csv"), HasSubstr("both,2,1,0,2,0\n"));
  EXPECT_THAT(lab.read("out/tables/u.csv"), HasSubstr("one,1,2,1 / 2,0\n"));
  EXPECT_THAT(lab.read("out/tables/u.tex"), Not(HasSubstr("textbf")));  // its cells are over different boards
  EXPECT_THAT(lab.read("out/report.md"), HasSubstr("border have the 1 pair in which a solver didn't finish"));
  EXPECT_THAT(lab.read("out/plots/p.svg"),
              AllOf(HasSubstr("M454.0 32.0"), Not(HasSubstr("inf")), Not(HasSubstr("nan"))));
}

TEST(OwnTable, HasEachAggregate) {
  const Lab lab;
  std::string config =
      "domain = 'tiles'\nsolvers = ['astar']\ntiming.repetitions = 1\n"
      "instances = [{ inline = ['123456708', '123456078', '013425786'] }]\n";  // 1, 2 and 4 moves
  const std::map<std::string, std::string> known{
      {"mean", "2.333333333"}, {"median", "2"}, {"geomean", "2"}, {"sum", "7"}, {"min", "1"}, {"max", "4"},
      {"count", "3"}};
  for (const auto& [name, value] : known)
    config += fmt::format("[[table]]\nname = '{0}'\nrows = 'solver'\nvalue = 'cost'\naggregate = '{0}'\n", name);
  ASSERT_THAT(lab.run_config(config), exits(0));
  for (const auto& [name, value] : known)
    EXPECT_THAT(lab.column("out/tables/" + name + ".csv", "cost"), ElementsAre(value)) << name;
}

TEST(Parameters, AreColumnsAndNameASweep) {
  const Lab lab;
  ASSERT_THAT(lab.run_config(with(swept_weights,
                                  table_of("rows = ['algorithm', 'param_weight']\nvalue = 'cost'\naggregate = 'min'") +
                                      "[[plot]]\nname = 'w'\nx = 'param_weight'\ny = 'expanded'")),
              exits(0));
  const auto first_three = [&](const char* name) {
    std::vector<std::string> column = lab.column("out/runs.csv", name);
    column.resize(3);
    return column;
  };
  EXPECT_THAT(first_three("solver"), ElementsAre("WA* 1", "WA* 3", "greedy"));
  EXPECT_THAT(first_three("param_weight"), ElementsAre("1", "3", ""));
  EXPECT_THAT(first_three("param_reopen"), ElementsAre("true", "true", ""));
  EXPECT_THAT(lab.column("out/tables/t.csv", "algorithm"), ElementsAre("WA*", "WA*", "greedy"));
  EXPECT_THAT(lab.read("out/plots/w.svg"), AllOf(HasSubstr(">Weight<"), HasSubstr(">WA*<")));
  EXPECT_THAT(lab.read("out/report.md"), HasSubstr("leaves out the solvers that have no weight"));
}

TEST(Parameters, OfACommandAreColumnsToo) {
  const Lab lab;
  ASSERT_THAT(
      lab.run_config("domain = 'command'\ntiming.repetitions = 1\n"
                     "solvers = [{ name = 'say {n}', command = ['echo', '{n}'], parameters = { n = [4, 5] } }]\n" +
                     table_of("rows = 'algorithm'\ncolumns = 'param_n'\naggregate = 'count'")),
      exits(0));
  EXPECT_EQ(lab.read("out/tables/t.csv"), "algorithm,4,5,instances,unchecked\nsay,1,1,1,2\n");
}

TEST(Views, AreRefusedBeforeAnythingRuns) {
  const Lab lab;
  const std::vector<std::pair<std::string, std::string>> faults{
      {table_of("rows = 'sett'\nvalue = 'cost'\naggregate = 'mean'"), "c.toml:7: rows: unknown column 'sett'"},
      {table_of("rows = 'weight'\nvalue = 'cost'\naggregate = 'mean'"), "is called 'param_weight'"},
      {table_of("rows = 'set'\nvalue = 'expandid'\naggregate = 'mean'"), "unknown measure 'expandid'"},
      {table_of("rows = 'set'\ncolumns = 'solver'\nvalue = 'cost'"), "a cell has several runs"},
      {table_of("rows = 'instance'\ncolumns = 'algorithm'\nvalue = 'cost'"), "a cell has several runs"},
      {"[[plot]]\nname = '../p'\nx = 'cost'\ny = 'cost'", "names a file"},
      {"[[plot]]\nname = 'p'\nversus = ['greedy', 'WA* 2']", "unknown solver 'WA* 2'"}};
  for (const auto& [view, message] : faults) EXPECT_THAT(lab.run_config(with(swept_weights, view)), exits(2, message));
  EXPECT_THAT(lab.run_config("domain = 'tiles'\nsolvers = [{ name = 'A', spec = 'astar(weight={1,2})' }]"),
              exits(2, "{weight}"));
  EXPECT_THAT(lab.shell("test -e out"), exits(1));
  EXPECT_THAT(lab.run_config(with(swept_weights, table_of("rows = 'instance'\ncolumns = 'solver'\nvalue = 'cost'"))),
              exits(0));
}

TEST(Views, ChangeOnAResumeAndReplaceOnlyTheirOwnFiles) {
  const Lab lab;
  ASSERT_THAT(lab.run_config(with(swept_weights, table_of("rows = 'solver'\naggregate = 'count'"))), exits(0));
  const std::string journal = lab.read("out/journal.jsonl");
  lab.write("out/tables/mine.csv", "mine\n");
  lab.write("c.toml", with(swept_weights, "[[table]]\nname = 'mine'\nrows = 'solver'\naggregate = 'count'"));
  for (const char* command :
       {"report out --config c.toml", "run c.toml --out out --resume", "run c.toml --out out --force"})
    EXPECT_THAT(lab.run(command), exits(2, "tables/mine.csv, which searchlab didn't write"));
  lab.write("c.toml", with(swept_weights, "[[table]]\nname = 'other'\nrows = 'solver'\naggregate = 'count'"));
  ASSERT_THAT(lab.run("run c.toml --out out --resume"), exits(0));
  EXPECT_EQ(lab.shell("ls out/tables").out, "mine.csv\nother.csv\nother.tex\n");
  EXPECT_EQ(lab.read("out/tables/mine.csv"), "mine\n");
  EXPECT_EQ(lab.read("out/journal.jsonl"), journal);
}

TEST(Improvements, AreKeptAndTheLastStandsAtALimit) {
  const Lab lab;
  const std::string config =
      "domain = 'tiles'\nsolvers = ['{anytime,ara}(weight=5)']\ninstances = [{ inline = ['174238065'] }]\n";
  ASSERT_THAT(lab.run_config(config), exits(0));
  const std::vector<std::string> costs = lab.column("out/improvements.csv", "cost");
  EXPECT_EQ(std::ranges::count(costs, "26"), 2);
  EXPECT_GT(costs.size(), 3U);
  EXPECT_THAT(lab.read("out/report.md"), HasSubstr("plots/anytime.svg"));

  ASSERT_THAT(lab.run("run c.toml --out short --set limits.nodes=1500 --only 'anytime(weight=5)'"), exits(0));
  EXPECT_THAT(lab.column("short/runs.csv", "status"), ElementsAre("node_limit"));
  EXPECT_THAT(lab.column("short/runs.csv", "checked"), ElementsAre("yes"));
  EXPECT_THAT(lab.column("short/runs.csv", "cost"), ElementsAre(lab.column("short/improvements.csv", "cost").back()));
  const std::string moves = lab.column("short/runs.csv", "solution").at(0);
  EXPECT_EQ(std::to_string(moves.size()), lab.column("short/runs.csv", "cost").at(0));
  EXPECT_THAT(lab.run("solve tiles --solver 'anytime(weight=5)' --nodes 1500", "174238065\n").out, HasSubstr(moves));
}

TEST(Improvements, OutlastAWorkerThatIsKilled) {
  const Lab lab;
  lab.write("h.py",
            "import time\ncalls = 0\ndef h(board):\n    global calls\n    calls += 1\n"
            "    if calls > 12: time.sleep(60)\n    return 0\n");
  lab.write("g.txt",
            "start s\ngoal g\ns g 100\ns a 1\na b 1\nb c 1\nc d 1\nd e 1\ne f 1\nf n 1\nn i 1\ni j 1\nj k 1\nk l 1\nl "
            "m 1\nm g 1\n");
  ASSERT_THAT(lab.run_config("domain = 'graph'\nsolvers = ['ara(mine)']\ndefine.mine = 'h.py:h'\n"
                             "limits.time = '300ms'\ninstances = [{ file = 'g.txt' }]"),
              exits(0));
  EXPECT_THAT(lab.column("out/runs.csv", "status"), ElementsAre("timeout"));
  EXPECT_THAT(lab.column("out/runs.csv", "cost"), ElementsAre("100"));
}

TEST(Bound, IsHeldToAProofWhereNoCostIsExpected) {
  const Lab lab;
  ASSERT_THAT(lab.run_config(R"(domain = "tiles"
timing.repetitions = 1
instances = [{ inline = ["123456708"] }]
solvers = [{ name = "a", command = ["echo", "LRR"], bound = 3 }, { name = "b", command = ["echo", "LRR"], bound = 2.9 }])"),
              exits(1));
  EXPECT_THAT(lab.column("out/runs.csv", "status"), ElementsAre("solved", "wrong"));
  EXPECT_THAT(lab.column("out/runs.csv", "checked"), ElementsAre("yes", "yes"));
  EXPECT_THAT(lab.column("out/runs.csv", "reason").back(),
              HasSubstr("at most 2.9 times the cheapest, but there is a solution of 1"));
}

TEST(Bound, OfAWeightedSearchIsHeldToo) {
  const Lab lab;
  lab.write("h.py", "def h(node):\n    return 1000 if node == 'a' else 0\n");
  lab.write("g.txt", "start s\ngoal g\ns g 100\ns a 1\na g 1\n");
  ASSERT_THAT(
      lab.run_config("domain = 'graph'\nsolvers = ['{astar,idastar,focal}(mine, weight=2)', 'greedy(mine)']\n"
                     "define.mine = { python = 'h.py:h', admissible = true }\ninstances = [{ file = 'g.txt' }]"),
      exits(1));
  EXPECT_THAT(lab.column("out/runs.csv", "status"), ElementsAre("wrong", "wrong", "wrong", "solved"));
}

}  // namespace
}  // namespace searchlab::test
