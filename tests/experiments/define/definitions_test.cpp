#include <fmt/format.h>

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

class Definitions : public testing::Test {
 protected:
  [[nodiscard]] Finished solve(const std::string& source, const std::string& arguments, const std::string& input) {
    lab.write("mine.py", source);
    return lab.run("solve " + arguments + " --define mine=mine.py:f", input);
  }

  Lab lab;
};

TEST_F(Definitions, ManhattanInPythonAndMisplacedInBashCountAsTheBuiltInOnes) {
  ASSERT_THAT(lab.run_config(R"x(
domain = "tiles"
solvers = ["{idastar,astar,greedy}({manhattan,python,misplaced,bash})"]
instances = [{ inline = ["4 1 3 7 2 6 0 5 8", "2 4 3 1 6 8 7 5 0"] }]
timing.repetitions = 1
define.python = ")x" SEARCHLAB_SOURCE R"x(/examples/python/mine.py:manhattan"
define.bash.command = ["bash", ")x" SEARCHLAB_SOURCE R"x(/examples/misplaced.sh"]
)x"),
              exits(0));
  for (const char* counter : {"solution", "expanded", "generated"}) {
    const Strings counts = lab.column("out/runs.csv", counter);
    ASSERT_THAT(counts, SizeIs(24));
    for (std::size_t i = 0; i < counts.size(); i += 2) EXPECT_EQ(counts[i], counts[i + 1]) << counter;
  }
  EXPECT_THAT(lab.read("out/report.md"), HasSubstr("calls"));
}

TEST_F(Definitions, AFaultIsNamedWithItsPlaceOrItsState) {
  const auto record = [&](const std::string& body) {
    return solve("def f(state, goal):\n  " + body + '\n', "tiles --solver 'astar(mine)' --format jsonl --time 1s",
                 "123456078")
        .out;
  };
  EXPECT_THAT(record("return 1 / 0"), AllOf(HasSubstr("crashed"), HasSubstr("ZeroDivisionError at mine.py:2")));
  EXPECT_THAT(record("return -1"), AllOf(HasSubstr("negative"), HasSubstr("[[1,2,3],[4,5,6],[0,7,8]]")));
  EXPECT_THAT(record("pass"), HasSubstr("gave None, which is no number"));
  EXPECT_THAT(record("return float('nan')"), HasSubstr("no number"));
  EXPECT_THAT(record("while True: pass"), HasSubstr("timeout"));
  EXPECT_THAT(record("print('= 99'); return 0"), HasSubstr(R"("solution":"RR")"));
  EXPECT_TRUE(eventually([&] { return lab.processes().empty(); }));
}

TEST_F(Definitions, AHeuristicMayTakeOnlyTheStateOrOneTupleOrBeAMethod) {
  lab.write("lib/__init__.py", "");
  lab.write("lib/cells.py", "def wrong(cells): return sum(t not in (0, i + 1) for i, t in enumerate(cells))");
  lab.write("lib/weight.txt", "1");
  lab.write("lib/mine.py", R"(import functools
from .cells import wrong
WEIGHT = int(open("weight.txt").read())
def rows(state, scale=1): return scale * WEIGHT * wrong(sum(state, []))
cached = functools.lru_cache(None)(wrong)
class Tiles:
    def both(self, state, goal): return sum(a not in (0, b) for a, b in zip(state, goal))
)");
  for (const char* program : {SEARCHLAB_PROGRAM, SEARCHLAB_FAULTY_PROGRAM}) {  // in Python, and over the line protocol
    lab.write("c.toml", R"x(domain = "tiles"
solvers = ["astar({misplaced,rows,cached,both})"]
instances = [{ inline = ["103425678"] }]
timing.repetitions = 1
define.rows = "lib/mine.py:rows"
define.cached = { python = "lib/mine.py:cached", state = "flat" }
define.both = { python = "lib/mine.py:Tiles.both", state = "flat" })x");
    ASSERT_THAT(lab.shell(fmt::format("'{}' run c.toml --out out --force", program)), exits(0));
    EXPECT_THAT(lab.column("out/runs.csv", "expanded"), AllOf(SizeIs(4), Each("330")));
  }
}

TEST_F(Definitions, AHeuristicForFlatStatesIsStoppedOnRows) {
  const std::string flat = "def f(state): return sum(t != i + 1 for i, t in enumerate(state))\n";
  EXPECT_THAT(solve(flat, "tiles --solver 'astar(mine)'", "123456078").out, HasSubstr(R"(state = "flat")"));
  EXPECT_THAT(lab.run("solve tiles --solver 'astar(mine)' --define mine=mine.py:f,state=flat", "123456078"), exits(0));
  EXPECT_THAT(
      solve("import functools\n@functools.cache\ndef f(state): return 0\n", "tiles --solver 'astar(mine)'", "123456078")
          .out,
      HasSubstr(R"(state = "flat")"));
}

TEST_F(Definitions, ASudokuSolverMayFillTheGridAndReturnTrue) {
  EXPECT_EQ(
      solve("def f(grid):\n  grid[0][0] = 2\n  return True\n", "sudoku --solver mine --format line", ".143431212343421")
          .out,
      "2143431212343421\n");
}

TEST_F(Definitions, WhatIsNotThereIsBadInput) {
  EXPECT_THAT(solve("def g(a, b): return 0\n", "tiles --solver 'astar(mine)'", "123456078"), exits(2, "mine.py"));
  EXPECT_THAT(solve("\ndef f(:\n", "tiles --solver 'astar(mine)'", "123456078"), exits(2, "mine.py:2"));
  EXPECT_THAT(solve("def f(a, b, three=1): return 0\n", "tiles --solver 'astar(mine(tree=2))'", "123456078"),
              exits(2, "three"));
  EXPECT_THAT(lab.run("solve tiles --define mine=none.py:f", "123456078"), exits(2, "none.py"));
}

TEST_F(Definitions, AnEstimateIsForTheSideToMoveAndTakesParameters) {
  const std::string corner = "def f(board, sign=1.0): return sign * board[5][0] / 4\n";
  const auto move = [&](const std::string& estimate) {
    return solve(corner, "connect4 --format line --solver 'alphabeta(" + estimate + ", depth=1)'", "44").out;
  };
  EXPECT_EQ(move("mine"), "1\n");
  EXPECT_NE(move("mine(sign=-1)"), "1\n");
  EXPECT_EQ(move("sum(scale(mine, by=4000), center)"), "1\n");
  EXPECT_EQ(move("sum(mine, scale(center, by=3))"), "4\n");
}

TEST_F(Definitions, ATextParameterArrivesAsItWasTyped) {
  lab.write("mine.py", "def f(state, goal, text=''):\n    print(repr(text), file=open('got', 'a'))\n    return 'R'\n");
  ASSERT_THAT(lab.run_config(R"x(domain = 'tiles'
solvers = ['''mine(text={"nets/Gen_10.pt", Nets/My Net.pt, "3", 3, TRUE, 'A, (b)'})''']
define.mine = 'mine.py:f'
instances = [{ inline = ['123456708'] }]
timing.repetitions = 1)x"),
              exits(0));
  EXPECT_THAT(lab.lines("got"),
              testing::UnorderedElementsAre("'nets/Gen_10.pt'", "'Nets/My Net.pt'", "'3'", "3", "True", "'A, (b)'"));
}

TEST_F(Definitions, AloneItIsASolverOrAConnectXAgent) {
  const std::string as_solver = " --solver mine --format line";
  EXPECT_EQ(
      solve("def f(state, goal): return ['Right'] * (2 - state[2].index(0))\n", "tiles" + as_solver, "123456078").out,
      "RR\n");
  EXPECT_EQ(solve("def f(o, c): return o.board[-c.columns:].index(3 - o['mark'])\n", "connect4" + as_solver, "5").out,
            "5\n");
  EXPECT_THAT(solve("def f(start, goal, graph): return [start, *graph[start]]\n", "graph" + as_solver,
                    "start A\ngoal B\nA B 2\n"),
              exits(0));
}

TEST_F(Definitions, AnAgentGetsWhatKaggleGivesIt) {
  const std::string arguments = "connect4 --solver mine --format line --time 1500ms";
  EXPECT_EQ(solve("def f(obs):\n  obs.mark = 5\n  obs['step'] = 1\n  return obs['mark'] + obs.step + "
                  "obs.remainingOverageTime - 60\n",
                  arguments, "44")
                .out,
            "7\n");
  EXPECT_EQ(solve("def f(obs, config): return len(range(config.timeout))\n", arguments, "44").out, "2\n");
}

TEST_F(Definitions, AReturnedValueIsNotScrapedAsTalk) {
  const std::string graph = "A \"no path\" 1\n\"no path\" to 1\nstart A\ngoal to\n";
  EXPECT_THAT(solve("def f(*_): return ['A', 'no path', 'to']\n", "graph --solver mine", graph).out,
              HasSubstr("cost of 2"));
  EXPECT_THAT(solve("def f(*_): return ['Up', 'oops', 'R', 'R']\n", "tiles --solver mine", "123456078"), exits(1));
}

TEST_F(Definitions, AMessageSaysWhichPythonRan) {
  EXPECT_THAT(solve("import not_there\ndef f(): pass\n", "tiles --solver mine", "123456078").err,
              ContainsRegex("No module named 'not_there' in /.*python3"));
  lab.write("old/sitecustomize.py", "import sys\nsys.version_info = (3, 8, 10)\n");
  const std::string command = " $searchlab solve tiles --solver mine --define mine=mine.py:f";
  EXPECT_THAT(lab.shell("PYTHONPATH=old" + command, "123456078"), exits(2, "searchlab needs Python 3.9 or later"));
  lab.write("first/not_there.py", "");
  lab.write("mine.py", "import not_there\ndef f(): return 'RR'\n");
  EXPECT_THAT(lab.shell("PYTHONSAFEPATH=1 PYTHONPATH=first" + command, "123456078"), exits(0));
}

TEST_F(Definitions, AChangedFileStopsAResume) {
  lab.write("mine.py", "from other import ZERO\ndef f(state, goal): return ZERO\n");
  lab.write("other.py", "ZERO = 0\n");
  ASSERT_THAT(lab.run_config("domain = 'tiles'\nsolvers = ['astar(mine)']\ndefine.mine = 'mine.py:f'\ninstances = [{ "
                             "inline = ['123456078'] }]"),
              exits(0));
  EXPECT_THAT(lab.run("run c.toml --out out --resume"), exits(0));
  lab.write("other.py", "ZERO = 1\n");
  EXPECT_THAT(lab.run("run c.toml --out out --resume"), exits(2));
}

TEST(Resume, RefusesAPlanThatHasLostADefinition) {
  const Lab lab;
  lab.write("h.py", "def h(state, goal):\n    return 0\n");
  ASSERT_THAT(
      lab.run_config("domain = 'tiles'\nsolvers = ['astar(manhattan)']\ninstances = [{ inline = ['123456078'] }]",
                     "--define manhattan=h.py:h"),
      exits(0));
  EXPECT_THAT(lab.run("run c.toml --out out --resume"), exits(2, "definitions"));
}

TEST(DefinedSolver, ClaimsNoCountOfNodes) {
  const Lab lab;
  lab.write("s.py", "def solve(state, goal):\n    return 'RR'\n");
  EXPECT_THAT(lab.run("solve tiles --define mine=s.py:solve --solver mine --format jsonl", "123456078").out,
              AllOf(HasSubstr(R"("solution":"RR")"), Not(HasSubstr("expanded"))));
}

}  // namespace
}  // namespace searchlab::test
