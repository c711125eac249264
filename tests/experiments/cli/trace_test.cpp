#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "solvers/text/text.h"
#include "tests/support/browser.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

constexpr const char* homework_graph =
    "directed\nstart S\ngoal G\nS A 1\nS B 2\nA G 10\nB C 2\nC G 3\nh S 4\nh A 3\nh B 4\nh C 2\nh G 0\n";

TEST(Trace, IsTheTableThatOneWorksOutOnPaper) {
  const Lab lab;
  ASSERT_THAT(lab.run("solve graph --solver astar --trace t.csv", homework_graph), exits(0));
  EXPECT_THAT(lab.lines("t.csv"),
              ElementsAre("step,state,parent,g,h,f,frontier,goal,instance,solver", "1,S,,0,4,4,2,0,1,astar",
                          "2,A,S,1,3,4,2,0,1,astar", "3,B,S,2,4,6,2,0,1,astar", "4,C,B,4,2,6,1,0,1,astar",
                          "5,G,C,7,0,7,0,1,1,astar"));
  ASSERT_THAT(lab.run("solve graph --solver astar --trace t.jsonl", homework_graph), exits(0));
  EXPECT_THAT(lab.lines("t.jsonl").at(1), StartsWith(R"({"step":2,"state":"A","parent":"S","g":1,"h":3,"f":4,)"));
  ASSERT_THAT(lab.run("solve graph --solver astar --trace t.md", homework_graph), exits(0));
  EXPECT_THAT(lab.read("t.md"), testing::AllOf(HasSubstr("| A (4), B (6) "), HasSubstr("| B (6), G (11) "),
                                               HasSubstr("| G (11), C (6) "), HasSubstr("| G (7) ")));
}

TEST(Trace, HasARowForEachExpansionOfEverySolverAndOneForTheGoal) {
  const Lab lab;
  const std::string blind = "bfs,ucs,iddfs,bidirectional";
  const std::string informed = "greedy,astar,astar(weight=2),idastar,rbfs,beam,anytime";
  for (const auto& [domain, generator, solvers] :
       {std::tuple{"tiles", "--depth 9",
                   fmt::format("{},{},astar(h1),idastar(linear_conflict),astar(pdb),dfs(depth=9),dfbnb(bound=12)",
                               blind, informed)},
        {"maze", "--size 9x9 --obstacles 0.3", fmt::format("{},{},dfs,dfbnb,recursive", blind, informed)},
        {"maze --moves 8", "--size 20x20 --obstacles 0.2", "bfs,ucs,astar,jps"},
        {"graph", "", fmt::format("{},{},dfs,dfbnb", blind, informed)}}) {
    lab.write("in.txt", lab.run(fmt::format("generate {} {}", domain, generator)).out);
    lab.write(
        "s.csv",
        lab.run(fmt::format("solve {} in.txt --solver '{{{}}}' --format csv --trace t.csv", domain, solvers)).out);
    const std::vector<CsvRecord> rows = lab.csv("t.csv");
    ASSERT_THAT(lab.csv("s.csv"), SizeIs(std::ranges::count(solvers, ',') + 1)) << domain;
    for (const CsvRecord& solve : lab.csv("s.csv")) {
      const auto count = [&](const std::string& goal) {
        return std::ranges::count_if(rows, [&](const CsvRecord& row) {
          return row.at("solver") == solve.at("solver") && row.at("goal") == goal;
        });
      };
      EXPECT_EQ(std::to_string(count("0")), solve.at("expanded")) << domain << ' ' << solve.at("solver");
      EXPECT_EQ(count("1") > 0, solve.at("status") == "solved") << domain << ' ' << solve.at("solver");
    }
  }
}

TEST(Trace, HasNoNodeOfThePathOnTheFrontier) {
  const Lab lab;
  ASSERT_THAT(lab.run("solve graph --solver rbfs --trace t.md", homework_graph), exits(0));
  EXPECT_THAT(lab.read("t.md"),
              ContainsRegex(R"(A \(4\), B \(6\) .*B \(6\), G \(11\) .*\| A \(11\), C \(6\) .*\| A \(11\), G \(7\) )"));
  for (const char* solver : {"idastar", "iddfs", "recursive"}) {
    ASSERT_THAT(lab.run(fmt::format("solve maze --solver {} --trace t.csv", solver), "s...g"), exits(0));
    EXPECT_THAT(lab.column("t.csv", "frontier"), Each(testing::AnyOf("0", "1"))) << solver;
  }
}

TEST(Trace, TakesTheCheaperOfTwoEdgesBetweenTheSameNodes) {
  const Lab lab;
  ASSERT_THAT(
      lab.run("solve graph --solver '{bfs,dfs,greedy}' --trace t.csv", "directed\nstart S\ngoal G\nS G 9\nS G 2\n"),
      exits(0));
  EXPECT_THAT(lab.column("t.csv", "g"), ElementsAre("0", "2", "0", "2", "0", "2"));
}

TEST(Trace, NamesOnlyTheCountsThatASolverHas) {
  const Lab lab;
  ASSERT_THAT(lab.run("solve maze --solver recursive --trace t.md", "s.g"), exits(0));
  EXPECT_THAT(lab.read("t.md"), HasSubstr("Nodes: 2 expanded.\n"));
}

TEST(Trace, OfAGameHasEachNodeAndPruningLeavesTheValue) {
  const Lab lab;
  for (const char* solver :
       {"minimax(windows, depth=3)", "alphabeta(windows, depth=3, textbook=true)", "alphabeta(windows, depth=3)"}) {
    const Finished solved =
        lab.run(fmt::format("solve connect4 --solver '{}' --format csv --trace t.csv", solver), "4453");
    EXPECT_THAT(solved.err, IsEmpty());
    lab.write("s.csv", solved.out);
    EXPECT_EQ(lab.column("t.csv", "step").back(), lab.column("s.csv", "generated").at(0)) << solver;
    const std::vector<CsvRecord> nodes = lab.csv("t.csv");
    const auto cuts = std::ranges::count_if(nodes, [](const CsvRecord& node) { return !node.at("cut_off").empty(); });
    if (std::string_view(solver).starts_with("minimax")) {
      EXPECT_THAT(nodes, SizeIs(1 + 7 + 49 + 343));
      EXPECT_EQ(cuts, 0);
      lab.write("value", nodes[0].at("value"));
    } else {
      EXPECT_GT(cuts, 0);
      EXPECT_EQ(nodes[0].at("value"), lab.read("value"));
    }
  }
}

TEST(Trace, StopsAtItsLimitOrTheSearchsAndNeverReplacesItsInput) {
  const Lab lab;
  const Finished limited =
      lab.run("solve tiles --solver 'idastar(h2)' --trace t.csv --trace-limit 2 --format jsonl", "103425678");
  EXPECT_THAT(limited, exits(0, "stops after 2 steps"));
  EXPECT_THAT(limited.out, HasSubstr(R"("expanded":251)"));
  EXPECT_THAT(lab.csv("t.csv"), SizeIs(2));
  EXPECT_THAT(lab.run("solve tiles --solver bfs --nodes 7 --trace t.csv", "103425678"), exits(1));
  EXPECT_THAT(lab.csv("t.csv"), SizeIs(7));

  lab.write("g.csv", "from,to,cost\nS,G,1\n");
  for (const std::string input : {"./g.csv", "< g.csv"})
    EXPECT_THAT(lab.run("solve graph --start S --goal G --trace g.csv " + input), exits(2, "g.csv: is the input"));
  EXPECT_THAT(lab.run("solve tiles --trace g.csv", "12"), exits(2));
  EXPECT_THAT(lab.read("g.csv"), StartsWith("from"));
  EXPECT_THAT(lab.run("solve tiles --trace t.txt", "103425678"), exits(2, ".csv, .jsonl, .md or .html"));
  EXPECT_THAT(lab.run("solve connect4 --solver mcts --trace t.csv", "44"), exits(2, "mcts has no trace"));
}

TEST(Trace, OfAHundredThousandStepsOnALargeMapIsAPageOfUnderFiveMegabytes) {
  const Lab lab;
  lab.write("m.txt", lab.run("generate maze --size 512x512 --obstacles 0.1").out);
  ASSERT_THAT(lab.run("solve maze m.txt --moves 8 --solver 'astar(weight=0.5)' --trace t.html --format line"),
              exits(0, "after 100,000 steps"));
  EXPECT_LT(std::filesystem::file_size(lab.path("t.html")), 5'000'000U);
}

TEST_F(Page, StepsThroughTwoSearchesAndKeepsNamesAsText) {
  ASSERT_THAT(lab.run("solve graph --solver bfs --solver ucs --trace t.html",
                      "start S\ngoal G\nS \"</script><img src=x>\" 1\n\"</script><img src=x>\" G 1\nS G 5\n"),
              exits(0));
  Browser browser(lab, "t.html");
  const std::string second = ".panel:last-child ";
  browser.click(".next");
  EXPECT_EQ(browser.text_of(second + ".cards"), "</script><img src=x>f = 1Gf = 5");
  browser.press("ArrowRight");
  EXPECT_THAT(browser.text_of(".now"), StartsWith("Step 2 reaches the goal G, with g = 5"));
  EXPECT_THAT(browser.text_of(second + ".now"), StartsWith("Step 2 expands </script><img src=x>, with g = 1"));
  browser.click(".play");
  EXPECT_TRUE(eventually([&] { return browser.text_of("output") == "3 of 3" && browser.text_of(".play") == "Play"; }));
  EXPECT_EQ(
      browser.evaluate("[...document.querySelectorAll('.panel')].map(p => p.querySelectorAll('.on-path').length)"),
      "1,2");
  EXPECT_THAT(browser.complaints, IsEmpty());
}

TEST_F(Page, ShowsTheSearchOfAMazeOfTilesAndOfAGame) {
  for (const auto& [arguments, input, at_the_end] :
       {std::tuple{"maze --solver astar", "1 4\ns . . g\n",
                   "Step 4 reaches the goal [0, 3], with g = 3, h = 0 and f = 3."},
        {"tiles --solver idastar", "123456078", "Step 3 reaches the goal 1 2 3 4 5 6 7 8 0, with g = 2"},
        {"connect4 --solver 'alphabeta(depth=2)'", "112233",
         "Node 1 is the root, with the window [-∞, ∞]. Its value is win"}}) {
    ASSERT_THAT(lab.run(fmt::format("solve {} --trace t.html", arguments), input), exits(0));
    Browser browser(lab, "t.html");
    browser.evaluate("Array.from({length: 99}, () => document.querySelector('.next').click())");
    EXPECT_THAT(browser.text_of(".now"), StartsWith(at_the_end));
    EXPECT_THAT(browser.complaints, IsEmpty());
  }
}

/// The value of `expression` after each step.
std::string at_each_step(Browser& browser, const std::string& expression) {
  return browser.evaluate(
      fmt::format("Array.from({{length: document.querySelector('[type=range]').max}}, () => "
                  "(document.querySelector('.next').click(), {})).join('\\n')",
                  expression));
}

constexpr const char* words_of_step = "document.querySelector('.now').textContent";

TEST_F(Page, TellsOfEachCutOffAndKeepsItsChosenNode) {
  ASSERT_THAT(lab.run("solve connect4 --solver 'alphabeta(depth=3, textbook=true)' --trace t.html", "4453"), exits(0));
  ASSERT_THAT(lab.run("solve connect4 --solver 'alphabeta(depth=3, textbook=true)' --trace t.csv", "4453"), exits(0));
  Browser browser(lab, "t.html");
  const std::string steps = at_each_step(browser, words_of_step);
  const Strings cuts = lab.column("t.csv", "cut_off");
  std::ptrdiff_t told = 0;
  for (std::size_t at = 0; (at = steps.find(" cut off.", at + 1)) != std::string::npos;) ++told;
  EXPECT_EQ(told, std::ssize(cuts) - std::ranges::count(cuts, ""));
  EXPECT_THAT(steps, AllOf(HasSubstr("14 ≥ β = 9, so 5, 6 and 7 are cut off."), Not(HasSubstr("settled"))));
  browser.click("[data-node='1']");
  browser.resize(390, 700);
  EXPECT_THAT(browser.text_of(".now"), StartsWith("Node 2 "));
  EXPECT_THAT(browser.complaints, IsEmpty());
}

TEST_F(Page, DrawsADashedBranchForEachMoveThatWasCutOff) {
  for (const char* file : {"t.html", "t.csv"}) {
    ASSERT_THAT(
        lab.run(fmt::format("solve connect4 --solver 'alphabeta(depth=2, textbook=true)' --trace {}", file), "4453"),
        exits(0));
  }
  std::size_t cut_moves = 0;
  for (const std::string& moves : lab.column("t.csv", "cut_off")) cut_moves += split(moves, " ").size();
  ASSERT_GT(cut_moves, 0U);
  Browser browser(lab, "t.html");
  browser.evaluate(R"js((pen => {
    const stroke = pen.stroke;
    pen.stroke = function () { window.dashed += this.getLineDash().length > 0; stroke.call(this); };
  })(CanvasRenderingContext2D.prototype))js");
  const std::string dashed = at_each_step(browser, "[window.dashed, window.dashed = 0][0]");
  EXPECT_THAT(dashed, testing::EndsWith(fmt::format("\n{}", cut_moves)));
}

TEST_F(Page, HasTheNextNodeAsItsFirstCardAndEndsOnTheSolution) {
  for (const char* solver : {"bfs", "dfs", "astar", "greedy", "rbfs", "dfbnb", "bidirectional", "anytime"}) {
    ASSERT_THAT(lab.run(fmt::format("solve graph " SEARCHLAB_SOURCE
                                    "/configs/instances/romania.txt --solver {} --trace t.html --format csv > s.csv",
                                    solver)),
                exits(0));
    Browser browser(lab, "t.html");
    browser.resize(390, 700);
    const std::string steps = at_each_step(
        browser, fmt::format("{} + '|' + document.querySelector('.card')?.firstChild.data", words_of_step));
    const std::vector<std::string_view> lines = split(steps, "\n");
    for (std::size_t step = 1; step < lines.size(); ++step) {
      const std::string next(lines[step - 1].substr(lines[step - 1].find('|') + 1));
      if (lines[step].find("expands") != std::string::npos) {
        EXPECT_THAT(std::string(lines[step]), HasSubstr("expands " + next + ',')) << solver;
      }
    }
    EXPECT_THAT(std::string(lines.back()), HasSubstr("Bucharest, with g = " + lab.column("s.csv", "cost").at(0)))
        << solver;
    EXPECT_EQ(browser.evaluate(
                  "[...document.querySelectorAll('.on-path')].map(line => document.querySelectorAll('.cost')"
                  "[[...line.parentNode.children].indexOf(line)].textContent).reduce((a, b) => a + Number(b), 0)"),
              lab.column("s.csv", "cost").at(0))
        << solver;
    EXPECT_EQ(browser.evaluate("document.querySelector('.network text').getBoundingClientRect().height >= 11"), "true");
  }
}

TEST_F(Page, HasNoNameOnAnotherOrOnACost) {
  ASSERT_THAT(lab.run("solve graph " SEARCHLAB_SOURCE "/configs/instances/romania.txt --trace t.html"), exits(0));
  EXPECT_EQ(Browser(lab, "t.html").evaluate(R"js((texts => texts.filter(one => texts.some(other => {
    const [a, b] = [one.getBBox(), other.getBBox()];
    return one != other && a.x < b.x + b.width && b.x < a.x + a.width && Math.abs(a.y - b.y) < 12;
  })).map(text => text.textContent))([...document.querySelectorAll(".network text")]))js"),
            "");
}

TEST_F(Page, OfManyEdgesShowsTheCostsOnThePathAndAtItsEnd) {
  std::string graph = "start n0\ngoal n2\nn0 n1 7\nn1 n2 8\n";
  for (int node = 2; node < 90; ++node) graph += fmt::format("n{} n{} 9\n", node, node + 1);
  ASSERT_THAT(lab.run("solve graph --solver ucs --trace t.html", graph), exits(0));
  Browser browser(lab, "t.html");
  EXPECT_EQ(at_each_step(browser,
                         "[...document.querySelectorAll('.cost')].filter(cost => cost.checkVisibility())"
                         ".map(cost => cost.textContent).sort().join(' ')"),
            "7\n7 8\n7 8 9");
}

TEST_F(Page, DrawsALargeCostInFull) {
  ASSERT_THAT(lab.run("solve graph --trace t.html", "start S\ngoal G\nS G 1234567\n"), exits(0));
  Browser browser(lab, "t.html");
  EXPECT_THAT(at_each_step(browser, words_of_step), HasSubstr("g = 1234567,"));
  EXPECT_EQ(browser.text_of(".cost"), "1234567");
}

}  // namespace
}  // namespace searchlab::test
