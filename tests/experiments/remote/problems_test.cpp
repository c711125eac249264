// Path problems in Python, through the program.
#include <fmt/format.h>

#include "solvers/text/text.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

constexpr const char* python_jugs = SEARCHLAB_SOURCE "/examples/python/jugs.py:Jugs";

/// From 0 to 5 in steps of 1 and 2. What follows may replace its methods.
constexpr const char* walk_class = R"(import os
class Walk:
    initial = 0
    def actions(self, state): return [step for step in (1, 2) if state + step <= 5]
    def result(self, state, step): return state + step
    def goal_test(self, state): return state == 5
)";

class PythonProblem : public testing::Test {
 protected:
  [[nodiscard]] Finished solve(const std::string& more, const std::string& flags = "", const std::string& input = "") {
    lab.write("walk.py", walk_class + more + '\n');
    return lab.run("solve walk.py:Walk " + flags, input);
  }

  Lab lab;
};

TEST_F(PythonProblem, EveryAlgorithmKeepsTheContract) {
  lab.write("in.txt", "(4, 3), 2\r\n\r\n# no way\r\nsizes=(4, 2), wanted=3  # since all is even");
  EXPECT_THAT(lab.run(fmt::format("solve {} in.txt", python_jugs)).out,
              AllOf(HasSubstr("Solved in 4 moves: fill-B pour-B fill-B pour-B"), HasSubstr("Instance 2: No solution")));
  lab.write("one.txt", "(4, 3), 2");
  EXPECT_THAT(lab.run(fmt::format("audit {} one.txt --contract", python_jugs)).out,
              HasSubstr("No fault on 1 instance"));
}

TEST_F(PythonProblem, ALineIsLiteralsOrElseOneStringAndAPathIsAFile) {
  const std::string echo =
      "    def actions(self, state): return [repr(self.given)]\n    def result(self, s, a): return 5\n";
  EXPECT_EQ(
      solve(echo + "    def __init__(self, given): self.given = given", "--format line", "[1, 2]\n##.@ #\n007\n12\n")
          .out,
      "[1, 2]\n'##.@ #'\n'007'\n12\n");
  EXPECT_EQ(solve(echo + "    def __init__(self, given: str): self.given = given", "--format line", "12\n").out,
            "'12'\n");
  EXPECT_EQ(solve(echo + "    def __init__(self, given=3): self.given = given", "--format line").out, "3\n");
  EXPECT_THAT(solve("    def __init__(self, a, b): pass", "", "1, 2\n3\n"),
              exits(2, "standard input:2: Walk(a, b) can't take 3"));
  lab.write("level.txt", "a\nb");
  EXPECT_EQ(solve(echo + "    def __init__(self, path): self.given = open(path).read()", "level.txt --format line").out,
            "'a\\nb'\n");
}

TEST_F(PythonProblem, AStateMayBeAnyValue) {
  lab.write("any.py", R"(import dataclasses
@dataclasses.dataclass
class Box:
    at: list
class Step:
    def __init__(self, size): self.size = size
class Any:
    def __init__(self, kind):
        self.make = {"dict": lambda n: {"at": [n, None]}, "set": lambda n: {n}, "box": lambda n: Box([n])}[kind]
        self.initial = self.make(0)
    def actions(self, state): return [Step(-1), Step(1)]
    def result(self, state, step):
        return self.make(([self.make(n) for n in range(9)].index(state) + step.size) % 9)
    def goal_test(self, state): return state == self.make(3)
)");
  const Finished solved = lab.run("solve any.py:Any --solver bfs", "dict\nset\nbox\n");
  EXPECT_THAT(split(solved.out, "\n"),
              AllOf(SizeIs(3), Each(HasSubstr("Step(size=1) Step(size=1) Step(size=1) (5 nodes"))));
}

TEST_F(PythonProblem, TwoStatesAreTheSameJustWhereTheirEqualitySaysSo) {
  lab.write("same.py", R"(import collections, dataclasses
@dataclasses.dataclass
class Place:
    at: int
class WithKey(Place):
    def __init__(self, at, key): self.at, self.key = at, key
    def __eq__(self, other): return (self.at, self.key) == (other.at, other.key)
class Door:
    initial = WithKey(0, False)
    def actions(self, state): return ["open" if state.key else "take"]
    def result(self, state, action): return WithKey(int(state.key), True)
    def goal_test(self, state): return state.at == 1
class Order:
    initial = collections.OrderedDict(a=1, b=2)
    def actions(self, state): return ["swap"]
    def result(self, state, action): return collections.OrderedDict(reversed(state.items()))
    def goal_test(self, state): return list(state) == ["b", "a"]
class Child:
    def __init__(self, at, parent): self.at, self.parent = at, parent
    def __eq__(self, other): return self.at == other.at
class Ring:
    initial = Child(0, None)
    def actions(self, state): return [1]
    def result(self, state, step): return Child((state.at + step) % 5, state)
    def goal_test(self, state): return False
)");
  EXPECT_EQ(lab.run("solve same.py:Door --format line").out, "take open\n");
  EXPECT_EQ(lab.run("solve same.py:Order --format line").out, "swap\n");
  EXPECT_THAT(lab.run("solve same.py:Ring --nodes 6").out, HasSubstr("No solution"));
}

TEST_F(PythonProblem, TheCostIsThatOfTheMovesThatWereMade) {
  const std::string named = R"(
    def actions(self, state): return [["go", "go left"], ["left"]][state] if state < 5 else []
    def result(self, state, action): return 1 if action == "go" else 5
)";
  EXPECT_THAT(solve(named + "    def step_cost(self, s, a): return len(a) ** 2").out, HasSubstr("cost of 20: go left"));
  EXPECT_THAT(solve(named + "    def action_cost(self, s, a, t): return 3").out, HasSubstr(R"(of 3: "go left")"));
  EXPECT_THAT(solve("    def __init__(self): self.initial = -__import__('random').randrange(999)").out,
              StartsWith("Solved"));
}

TEST_F(PythonProblem, ItsFileMayHaveTheNameOfAStandardModule) {
  for (const std::string name : {"json", "types", "searchlab"}) {
    lab.write(fmt::format("{0}/{0}.py", name), walk_class);
    EXPECT_THAT(lab.run(fmt::format("solve {0}/{0}.py:Walk", name)).out, StartsWith("Solved in 3 moves"));
  }
}

TEST_F(PythonProblem, AHeuristicGetsANodeOrAStateAndPerhapsTheProblem) {
  lab.write("walk.py", walk_class + std::string(R"(
    goal = 5
    @__import__("functools").cache
    def h(self, node): return (5 - node.state) / 2
    def own(self, state): return (self.goal - state) / 2
def alone(state, weight=0.5): return weight * (5 - state)
def both(state, problem): return (problem.goal - state) / 2
def called_so(node): return {0: 2.5, 1: 2, 2: 1.5, 3: 1, 4: 0.5}.get(node, 0)
def hands_on(node): return Walk().h(node)
)"));
  ASSERT_THAT(lab.run_config(R"x(domain = "walk.py:Walk"
solvers = ["astar", "astar({own,alone,both,so,on})", "astar(zero)"]
define = { own = "walk.py:Walk.own", alone = "walk.py:alone", both = "walk.py:both", so = "walk.py:called_so", on = "walk.py:hands_on" }
timing.repetitions = 1)x"),
              exits(0));
  EXPECT_THAT(lab.column("out/runs.csv", "expanded"), ElementsAre("3", "3", "3", "3", "3", "3", "5"));
  EXPECT_THAT(lab.run("audit walk.py:Walk --define alone=walk.py:alone --heuristic 'alone(weight=1)' --against h").out,
              AllOf(HasSubstr("is not admissible"), HasSubstr("dominates h")));
  ASSERT_THAT(lab.run("solve walk.py:Walk --solver astar --trace t.csv"), exits(0));
  EXPECT_THAT(lab.column("t.csv", "state"), ElementsAre("0", "2", "4", "5"));
}

TEST_F(PythonProblem, RulesThatWouldGiveAWrongAnswerAreStopped) {
  EXPECT_THAT(
      solve("    initial = [0]\n    def actions(self, s): return [1]\n    def result(self, s, a): s[0] += a; return s")
          .out,
      HasSubstr("has changed the state that it was given"));
  EXPECT_THAT(solve("    class Box: at = 0\n    initial = Box()\n    def actions(self, s): return [1]\n"
                    "    def result(self, s, a): s.at += a; return s")
                  .out,
              HasSubstr("has changed the state that it was given"));
  EXPECT_THAT(solve("    def path_cost(self, so_far, s, a, t): return max(so_far, a)").out,
              HasSubstr("must add the cost"));
  EXPECT_THAT(solve("    def path_cost(self, so_far, s, a, t): return so_far - 1").out, HasSubstr("negative"));
  EXPECT_THAT(solve("    def h(self, node): pass", "--solver astar").out, HasSubstr("None, which is no number"));
  EXPECT_THAT(solve("", "--solver 'idastar(threads=2)'"), exits(2, "one thread"));
  EXPECT_THAT(solve("del Walk.initial"), exits(2, "lacks initial"));
  EXPECT_THAT(solve("import no_such_module"), exits(2, "ModuleNotFoundError at walk.py:7"));
  EXPECT_THAT(lab.run("solve walk.py:Wlak"), exits(2, "did you mean 'Walk'"));
  EXPECT_THAT(lab.run("solve sokoban"), exits(2, "name its Python class"));
}

TEST_F(PythonProblem, TheRulesCostOnlyTheirOwnRunAlsoInTheChecker) {
  lab.write("walk.py", walk_class + std::string(R"(
    def __init__(self, fault): self.fault = fault
    def goal_test(self, state):
        if state == 5 and (self.fault.startswith("check") == ("rules" in open("/proc/self/cmdline").read().split("\0"))):
            if "exit" in self.fault: os._exit(7)
            if "hang" in self.fault: sum(range(10**18))
            if "grow" in self.fault: hoard = [b"x" * 10**7 for _ in range(200)]
        return state == 5
)"));
  EXPECT_THAT(lab.run_config(R"(domain = "walk.py:Walk"
solvers = ["bfs"]
instances = [{ inline = ["no-fault", "do-exit", "do-hang", "do-grow", "check-exit", "check-hang", "no-fault"] }]
limits = { time = "1s", memory = "300MiB" }
timing.repetitions = 1)"),
              exits(1));
  EXPECT_THAT(lab.column("out/runs.csv", "status"),
              ElementsAre("solved", "crashed", "timeout", "memout", "crashed", "timeout", "solved"));
  EXPECT_THAT(lab.column("out/runs.csv", "reason").at(4), HasSubstr("in the checker, walk.py:Walk exited with code 7"));
  EXPECT_TRUE(eventually([&] { return lab.processes().empty(); }));
}

TEST_F(PythonProblem, NoSolveSeesAnEarlierOneAndSetsKeepTheirOrder) {
  const Finished solved = solve(R"(
    def __init__(self, number): CALLS.append(number)
    def actions(self, state): return [f"{len(CALLS) > 1 and 'rules' not in open('/proc/self/cmdline').read().split(chr(0))}{word}" for word in set("abcdefgh")]
    def result(self, state, word): return 5
CALLS = []
)",
                                "--solver dfs --format line", "1\n2\n3\n");
  const std::vector<std::string_view> lines = split(solved.out, "\n");
  ASSERT_THAT(lines, AllOf(SizeIs(3), Each(StartsWith("False"))));
  EXPECT_EQ(lab.run("solve walk.py:Walk --solver dfs --format line", "1\n2\n3\n").out, solved.out);
}

TEST_F(PythonProblem, ResultsOpenWithoutRunningItAndAChangeStopsTheirReuse) {
  lab.write("steps.txt", "1 2");
  lab.write("walk.py", walk_class + std::string("open('ran', 'w')\nsteps = open('steps.txt').read()\n"));
  ASSERT_THAT(lab.run_config("domain = 'walk.py:Walk'\nsolvers = ['bfs']\ntiming.repetitions = 1"), exits(0));
  const std::string runs = lab.read("out/runs.csv");
  EXPECT_THAT(lab.run("run c.toml --out same --reuse out"), exits(0, "Reused 1 sample"));
  lab.write("steps.txt", "1 3");
  EXPECT_THAT(lab.run("run c.toml --out data --reuse out"), exits(0, "Reused 0 samples"));
  lab.write("walk.py", lab.read("walk.py") + "# edited\n");
  EXPECT_THAT(lab.run("run c.toml --out out --resume"), exits(2, "has changed"));

  lab.write("walk.py", walk_class + std::string("levels = os.listdir()\n"));
  ASSERT_THAT(lab.run("run c.toml --out listed"), exits(0));
  EXPECT_THAT(lab.run("run c.toml --out again --reuse listed"), exits(0, "Reused 0 samples"));

  std::filesystem::remove(lab.path("ran"));
  EXPECT_THAT(lab.run("report out"), exits(0));
  EXPECT_FALSE(std::filesystem::exists(lab.path("ran")));
  EXPECT_THAT(lab.shell("PATH=/nowhere $searchlab report out"), exits(0));
  EXPECT_EQ(lab.read("out/runs.csv"), runs);

  const std::string manifest = lab.read("out/manifest.json");
  const auto report_with = [&](const char* before_takes) {
    lab.write("out/manifest.json", std::string(manifest).insert(manifest.find("takes\":"), before_takes));
    return lab.run("report out");
  };
  EXPECT_THAT(report_with("no_"), exits(2, "out/manifest.json: the field 'takes' is missing"));
  EXPECT_THAT(report_with(R"(sides": 2, ")"), exits(2, "the description of walk.py:Walk is damaged"));
}

TEST_F(PythonProblem, WithoutPythonTheBuiltInDomainsRun) {
  EXPECT_THAT(lab.shell("PATH=/nowhere $searchlab run 8-puzzle --only blank-last --out out"), exits(0));
  EXPECT_THAT(lab.shell(fmt::format("PATH=/nowhere $searchlab list {}", python_jugs)), exits(2, "needs python3"));
}

}  // namespace
}  // namespace searchlab::test
