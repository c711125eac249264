// Games in Python, through the program.
#include <fmt/format.h>

#include "solvers/text/text.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

constexpr const char* kalah = SEARCHLAB_SOURCE "/examples/python/mancala.py:Kalah";

/// A die falls before each of six moves, and a side takes the throw or 3 points. More points win.
constexpr const char* race = R"(
class Race:
    initial = {"points": (0, 0), "moves": 0, "die": None}
    def to_move(self, state): return "AB"[state["moves"] % 2]
    def chances(self, state): return range(1, 7)
    def probability(self, chance): return 1 / 6
    def outcome(self, state, chance): return dict(state, die=chance)
    def actions(self, state): return [("die", state["die"]), ("three", 3)]
    def result(self, state, move):
        own, other = state["points"]
        return {"points": (other, own + move[1]), "moves": state["moves"] + 1, "die": None}
    def terminal_test(self, state): return state["moves"] == 6
    def utility(self, state, player): return (state["points"][0] - state["points"][1]) * (1 if player == "A" else -1)
def lead(state, player, weight=1.0): return weight * (state["points"][0] - state["points"][1])
)";

std::vector<std::string_view> throws_in(std::string_view moves) {
  std::vector<std::string_view> words = split(moves, " ");
  std::erase_if(words, [](std::string_view word) { return !is_digits(word); });
  return words;
}

TEST(PythonGame, EveryPlayerThatSeesTheEndOfKalahFindsTheValueOfAPlainRecursion) {
  const Lab lab;
  lab.write("oracle.py", "import sys\nsys.path.insert(0, '" SEARCHLAB_SOURCE R"x(/examples/python')
from mancala import Kalah
game = Kalah(*eval(sys.argv[1]))
def value(board):
    if game.terminal_test(board): return game.utility(board, "South")
    return (max if board.side == "South" else min)(value(game.result(board, move)) for move in game.actions(board))
print(value(game.initial), end="")
)x");
  for (const char* arguments : {"4,1", "2,2", "3,2"}) {
    const std::string truth = lab.shell(fmt::format("python3 -B oracle.py {}", arguments)).out;
    const std::string solvers = "{perfect,expectimax(depth=40),minimax(depth=40),alphabeta(depth=40)}";
    ASSERT_THAT(
        lab.run(fmt::format("solve {} --arguments {} --format csv --solver '{}' > out.csv", kalah, arguments, solvers),
                "-"),
        exits(0));
    const std::vector<CsvRecord> rows = lab.csv("out.csv");
    EXPECT_EQ(rows.at(0).at("score"), truth);
    EXPECT_EQ(rows.at(1).at("value"), truth);
    EXPECT_EQ(rows.at(2).at("utility"), truth);
    EXPECT_EQ(rows.at(3).at("utility"), truth);
  }
}

TEST(PythonGame, ASideThatMovesAgainIsAskedAgain) {
  const Lab lab;
  const Finished played =
      lab.run(fmt::format("play {} --south human --north human --save game.txt", kalah), "3\n1\nquit\n");
  EXPECT_THAT(played.out, ContainsRegex("South player.*South player.*North player"));
  EXPECT_THAT(lab.run(fmt::format("solve {} game.txt", kalah)).out, HasSubstr("North plays"));
  ASSERT_THAT(lab.run(fmt::format("solve {} --solver 'minimax(depth=2)' --trace t.md", kalah), "-"), exits(0));
  EXPECT_THAT(lab.read("t.md"), AllOf(ContainsRegex(R"(\| 3 +\| max)"), ContainsRegex(R"(\| 4 +\| min)")));

  ASSERT_THAT(lab.run_config(fmt::format(R"x(domain = "{}"
options.arguments = "3, 2"
solvers = ["perfect", "random"]
tournament = {{ openings = 1, opening_plies = 0 }})x",
                                         kalah)),
              exits(0));
  EXPECT_EQ(lab.column("out/games.csv", "result").at(0), "1-0");
  EXPECT_THAT(lab.run(fmt::format("audit {} --arguments 3,2 --solver perfect --count 10", kalah)).out,
              HasSubstr("100.0%"));
}

TEST(PythonGame, BothGamesOfAPairGetTheSameThrowsWhateverTheJobs) {
  const Lab lab;
  lab.write("race.py", race);
  const std::string config = R"x(domain = "race.py:Race"
solvers = ["expectimax(lead, depth=1)", "random"]
define.lead = "race.py:lead"
tournament = { openings = 6, opening_plies = 1 })x";
  ASSERT_THAT(lab.run_config(config), exits(0));
  const Strings games = lab.column("out/games.csv", "moves");
  ASSERT_THAT(games, SizeIs(12));
  for (std::size_t i = 0; i < games.size(); i += 2) {
    EXPECT_THAT(throws_in(games[i]), AllOf(SizeIs(6), throws_in(games[i + 1])));
  }
  EXPECT_GT(std::stod(lab.column("out/summary.csv", "score").at(0)), 0.5);
  ASSERT_THAT(lab.run_config(config, "--jobs 2"), exits(0));
  EXPECT_EQ(lab.column("out/games.csv", "moves"), games);
}

TEST(PythonGame, AMoveIsTypedAsPythonPrintsItAndAMissingThrowIsMade) {
  const Lab lab;
  lab.write("race.py", race);
  const std::string solve =
      "solve race.py:Race --define lead=race.py:lead --solver 'expectimax(lead, depth=1)' --format line";
  EXPECT_EQ(lab.run(solve, "2, ('three', 3), 5\n").out, "('die',5)\n");
  EXPECT_THAT(lab.run(solve, "-\n"), exits(0, "waits for a throw, so the seed has made one"));
  EXPECT_THAT(lab.run(solve, "7\n"), exits(2, "move 1: '7' is not a possible throw"));
  EXPECT_THAT(lab.run("solve race.py:Race --solver alphabeta", "1\n"), exits(2, "expectimax and mcts can"));
  EXPECT_THAT(lab.run("play race.py:Race --a human --b computer --level easy", "('three', 3)\nundo\nquit\n").out,
              AllOf(HasSubstr("Thrown: "), HasSubstr("B plays")));
}

TEST(PythonGame, RulesThatWouldNameTheWrongWinnerAreStopped) {
  const Lab lab;
  lab.write("nim.py", R"(
class Nim:
    def __init__(self, first="X"): self.initial = (5, first)
    def to_move(self, state): return state[1]
    def actions(self, state): return range(1, min(state[0], 3) + 1)
    def result(self, state, taken): return (state[0] - taken, "XO"[state[1] == "X"])
    def terminal_test(self, state): return state[0] == 0
    def utility(self, state, player): return -1 if player == state[1] else 1
class ForX(Nim):
    def utility(self, state, player): return -1 if state[1] == "X" else 1
class Heap:
    left, side = 5, 0
class InPlace(Nim):
    def __init__(self): self.initial = Heap()
    def to_move(self, state): return state.side
    def actions(self, state): return [1]
    def terminal_test(self, state): return state.left == 0
    def result(self, state, taken): state.left -= 1; state.side = 1 - state.side; return state
)");
  EXPECT_THAT(lab.run("solve nim.py:Nim --solver perfect", "-").out, HasSubstr("X wins"));
  EXPECT_THAT(lab.run(R"(solve nim.py:Nim --arguments '"O"')", "-"), exits(2, "make 'O' the first player"));
  EXPECT_THAT(lab.run("solve nim.py:ForX --solver perfect", "-").out, HasSubstr("whoever `player` is"));
  EXPECT_THAT(lab.run("solve nim.py:InPlace", "-"), exits(2, "has changed the state that it was given"));
}

TEST(PythonGame, ItIsTuned) {
  const Lab lab;
  lab.write("race.py", race);
  lab.write("t.toml", R"x(domain = "race.py:Race"
solvers = ["expectimax(lead(weight=0.1), depth=1)"]
define.lead = "race.py:lead"
[tune]
parameters = { weight = [-1, 1] }
games = 16
verdict_games = 4
openings = 4
opening_plies = 2)x");
  EXPECT_THAT(lab.run("tune t.toml --out out"), exits(0));
  EXPECT_THAT(lab.read("out/report.md"), HasSubstr("weight"));
}

TEST(PythonGame, RulesThatFailInTheRefereeCostOnlyThatGame) {
  const Lab lab;
  lab.write("race.py", race + std::string(R"(
class Faulty(Race):
    def result(self, state, move):
        return 1 / 0 if state["moves"] == 5 and move == ("die", 6) else Race.result(self, state, move)
)"));
  EXPECT_THAT(lab.run_config(R"(domain = "race.py:Faulty"
solvers = [{ name = "one", spec = "random" }, { name = "other", spec = "random" }]
tournament = { openings = 30, opening_plies = 3 })"),
              exits(1));
  EXPECT_THAT(lab.column("out/games.csv", "result"), AllOf(Contains("0-0"), Contains("1-0")));
  EXPECT_THAT(lab.read("out/games.csv"), HasSubstr("ZeroDivisionError at race.py:"));
}

}  // namespace
}  // namespace searchlab::test
