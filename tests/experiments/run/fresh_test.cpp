// No solve gains from an earlier one, and each is charged for all of its own work.
#include <fmt/format.h>

#include "experiments/json/fields.h"
#include "experiments/store/record.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

class Fresh : public testing::Test {
 protected:
  /// With `mine.py:f` as `mine`.
  void run(const std::string& source, const std::string& config) const {
    lab.write("mine.py", source);
    ASSERT_THAT(lab.run_config("define.mine = 'mine.py:f'\n" + config), exits(0));
  }

  static constexpr const char* one_board = "domain = 'tiles'\ninstances = [{ inline = ['123456708'] }]\n";
  static constexpr const char* counting_calls = R"(
print('loaded', file=open('loads', 'a'))
calls = []
def f(state, goal):
    calls.append(state)
    return 'R' * len(calls)
)";

  Lab lab;
};

TEST_F(Fresh, AFunctionIsLoadedOnceAndEachSolveStartsFromThere) {
  run(counting_calls, std::string(one_board) + "solvers = ['mine']\ntiming.min_time = '5ms'");
  EXPECT_THAT(lab.lines("out/journal.jsonl"), SizeIs(7));
  EXPECT_THAT(lab.lines("loads"), SizeIs(1));
  EXPECT_EQ(lab.run("solve tiles --define mine=mine.py:f --solver mine --format line --jobs 2",
                    "123456708\n123456708\n123456708\n123456708")
                .out,
            "R\nR\nR\nR\n");
}

TEST_F(Fresh, AModuleWithThreadsOfItsOwnIsLoadedAgain) {
  run(R"(
from concurrent.futures import ThreadPoolExecutor
pool, calls = ThreadPoolExecutor(1), []
pool.submit(int).result()
def f(state, goal):
    pool.submit(calls.append, state).result()
    return 'R' * len(calls)
)",
      std::string(one_board) + "solvers = ['mine']\ntiming.repetitions = 3\nlimits.time = '10s'");
  EXPECT_THAT(lab.column("out/runs.csv", "status"), ElementsAre("solved"));
}

TEST_F(Fresh, AHeuristicInAnyLanguageForgetsToo) {
  lab.write("h.sh", R"(read -r _; echo '= null'
while read -r call; do case $calls in *"$call"*) echo '! it remembers' ;; *) echo '= 0' ;; esac; calls=$calls$call; done)");
  run("calls = []\ndef f(state, goal):\n    assert state not in calls\n    calls.append(state)\n    return 0\n",
      std::string(one_board) +
          "solvers = ['idastar({mine,shell})', 'idastar(max(mine, shell))']\n"
          "define.shell.command = ['sh', 'h.sh']");
  EXPECT_THAT(lab.column("out/runs.csv", "samples"), Each("7"));
}

TEST_F(Fresh, APlayerRemembersItsGameAndNoOther) {
  run(R"(
steps = []
def f(observation, configuration):
    steps.append(observation.step)
    assert steps == list(range(steps[0], observation.step + 1, 2)) and steps[0] < 8, steps
    return observation.board.index(0)
)",
      "domain = 'connect4'\nsolvers = ['mine', 'random']\ntournament.openings = 3");
  run(R"(
discs = [0]
def f(board):
    discs.append(sum(cell != 0 for row in board for cell in row))
    assert discs[-1] >= discs[-2] and discs[1] < 9, discs
    return 0
)",
      "domain = 'connect4'\nsolvers = ['alphabeta(mine, depth=1)', 'random']\ntournament.openings = 3");
}

TEST_F(Fresh, RandomNumbersFollowTheModulesSeedOrElseTheSolves) {
  const auto draws = [&](const std::string& at_import) {
    lab.write("mine.py",
              "import random\n" + at_import + "\ndef f(state, goal):\n    print(random.random())\n    return 'R'\n");
    const std::string printed =
        lab.run("solve tiles --define mine=mine.py:f --solver mine", "123456708\n123456708").err;
    const auto lines = split(printed, "\n");
    return Strings(lines.begin(), lines.end());
  };
  EXPECT_THAT(draws("random.seed(42)"), ElementsAre("0.6394267984578837", "0.6394267984578837"));
  const Strings unseeded = draws("");
  EXPECT_NE(unseeded.at(0), unseeded.at(1));
  EXPECT_EQ(draws(""), unseeded);
}

TEST_F(Fresh, AFunctionThatEndsItsProcessIsStillNamedWithTheCause) {
  for (const auto& [end, cause] : {std::pair{"os._exit(5)", "exited with code 5"}, {"os.abort()", "signal 6"}}) {
    lab.write("mine.py", fmt::format("import os\ndef f(state, goal):\n    {}\n", end));
    EXPECT_THAT(lab.run("solve tiles --define mine=mine.py:f --solver mine", "123456708").out, HasSubstr(cause));
  }
}

TEST_F(Fresh, AnOutsideWorkerIsNeverAskedAnInstanceTwiceInOneLife) {
  lab.write("w.py", R"(
import json, sys
print('start', file=open('starts', 'a'))
sys.stdin.readline()
print(json.dumps({'ready': True, 'pipelined': True, 'batches': True}), flush=True)
seen = set()
for request in map(json.loads, sys.stdin):
    status = 'crashed' if request['instance'] in seen else 'solved'
    seen.add(request['instance'])
    moves = 'R' * (8 - request['instance'].split().index('0'))
    print(json.dumps({'id': request['id'], 'status': status, 'solution': moves, 'seconds': 0.1}), flush=True)
)");
  lab.write("b.txt", "123456708\n123456078\n123456708\n");
  for (const char* batch : {"1", "3"}) {
    ASSERT_THAT(lab.shell("rm -f starts"), exits(0));
    EXPECT_THAT(lab.run_config(fmt::format(R"(domain = 'tiles'
solvers = [{{ name = 'w', command = ['python3', 'w.py'], protocol = 'worker' }}]
instances = [{{ file = 'b.txt' }}]
timing = {{ repetitions = 2, batch = {} }})",
                                           batch)),
                exits(0));
    EXPECT_THAT(lab.lines("starts"), SizeIs(4));
  }
}

TEST_F(Fresh, CpuTimeCoversAFunctionAndItsChildren) {
  run(R"(
import os, time
def spin():
    end = time.process_time() + 0.1
    while time.process_time() < end:
        pass
def f(state, goal):
    spin()
    os.waitpid(os.fork() or spin() or os._exit(0), 0)
    return 'R'
)",
      std::string(one_board) + "solvers = ['mine']\ntiming.repetitions = 2");
  EXPECT_THAT(std::stod(lab.column("out/runs.csv", "cpu_seconds").at(0)), AllOf(testing::Gt(0.17), testing::Lt(0.29)));
}

TEST(Sample, IsOneSolveUnlessMinTimeAsksForALoop) {
  const Lab lab;
  ASSERT_THAT(lab.run("run 8-puzzle --out one"), exits(0));
  EXPECT_THAT(lab.read("one/journal.jsonl") + lab.read("one/report.md"),
              AllOf(Not(HasSubstr("loops")), Not(HasSubstr("†"))));
  ASSERT_THAT(lab.run("run 8-puzzle --out many --only blank-center --set timing.min_time=1ms"), exits(0));
  EXPECT_THAT(lab.read("many/report.md"), HasSubstr("†"));
}

TEST(Sample, KeepsAnyDetailOfItsAnswer) {
  Sample sample{.outcome = {Answer::solved("R")}};
  sample.outcome.answer.details = {{"restarts", 3}, {"seconds", 8}};
  std::string text;
  JsonLine line(text);
  write_sample(line, sample);
  line.end();
  EXPECT_THAT(read_sample(parse_object(text), {}).outcome.answer.details,
              ElementsAre(Count("restarts", 3), Count("detail_seconds", 8)));

  const Lab lab;
  ASSERT_THAT(lab.run_config("domain = 'connect4'\nsolvers = ['perfect(all_moves=true, book=true)']\n"
                             "instances = [{ inline = ['-'] }]"),
              exits(0));
  EXPECT_THAT(lab.column("out/runs.csv", "score_4"), ElementsAre("1"));
}

}  // namespace
}  // namespace searchlab::test
