// idastar(threads=N), against the same search on one thread.
#include <string>
#include <tuple>
#include <vector>

#include "solvers/graph/domain.h"
#include "solvers/maze/domain.h"
#include "solvers/tiles/domain.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

void expect_as_on_one_thread(const std::vector<Instance>& instances, const std::string& arguments) {
  const std::vector<Outcome> alone = solve_all(instances, "idastar(" + arguments + ")");
  for (const int threads : {2, 5}) {
    const std::vector<Outcome> shared =
        solve_all(instances, fmt::format("idastar({}, threads={})", arguments, threads));
    for (std::size_t i = 0; i < instances.size(); ++i) {
      ASSERT_TRUE(is_finished(alone[i].answer.status));
      ASSERT_EQ(std::tie(shared[i].answer.status, shared[i].answer.solution, shared[i].counters),
                std::tie(alone[i].answer.status, alone[i].answer.solution, alone[i].counters))
          << arguments << " on " << instances[i].text;
    }
  }
}

TEST(Threads, GiveTheAnswerAndTheCountsOfOneOnTiles) {
  const auto boards = generated(*tiles::make_domain(), is_sanitized ? 2 : 6, {{"size", "4x4"}, {"depth", "42"}});
  for (const char* arguments :
       {"h2", "h2, prune=true", "h2, weight=1.5", "max(h1, h2)", "pdb(3-3-3-3-3)", "textbook=true"})
    expect_as_on_one_thread(boards, arguments);
  expect_as_on_one_thread(read_text(*tiles::make_domain(), "123456780\n123456708\n123456870"), "h1");
}

TEST(Threads, GiveTheAnswerAndTheCountsOfOneOnMazesAndGraphs) {
  for (const char* arguments : {"zero", "auto", "weight=3"}) {
    expect_as_on_one_thread(generated(*maze::make_domain(), 10, {{"size", "7x7"}, {"obstacles", "0.15"}}), arguments);
    expect_as_on_one_thread(read_text(*maze::make_domain(), "s....x.\n.....x.\n.....x.\n.....x.\n.....xg"), arguments);
    expect_as_on_one_thread(generated(*graph::make_domain(), 10, {{"nodes", "30"}}), arguments);
  }
}

TEST(Threads, HoldTheLimits) {
  const Instance board = generated(*tiles::make_domain(), 1, {{"size", "4x4"}, {"depth", "42"}}).at(0);
  for (const char* spec : {"idastar(threads=3)", "idastar(textbook=true, threads=3)"}) {
    const auto needed = static_cast<std::uint64_t>(find_count(solve(board, spec).counters, "expanded").value_or(0));
    EXPECT_EQ(solve(board, spec, {.nodes = needed}).answer.status, Status::solved);
    EXPECT_EQ(solve(board, spec, {.nodes = needed - 1}).answer.status, Status::node_limit);
  }
  EXPECT_EQ(solve(board, "idastar(zero, threads=3)", {.nodes = 100'000}).answer.status, Status::node_limit);
  EXPECT_EQ(solve(board, "idastar(zero, threads=3)", {.seconds = 0.05}).answer.status, Status::timeout);
}

TEST(Threads, StopAtALimitOnNodesWithTheCountsOfOne) {
  const Instance board = generated(*tiles::make_domain(), 1, {{"size", "4x4"}}).at(0);
  for (const char* arguments : {"h2", "h2, prune=true", "pdb(3-3-3-3-3)", "textbook=true"}) {
    for (const std::uint64_t nodes : {1U, 7U, 300U, 5'001U, 40'002U, 150'003U}) {
      const Outcome alone = solve(board, fmt::format("idastar({})", arguments), {.nodes = nodes});
      ASSERT_EQ(alone.answer.status, Status::node_limit);
      EXPECT_EQ(solve(board, fmt::format("idastar({}, threads=3)", arguments), {.nodes = nodes}).counters,
                alone.counters)
          << arguments << " at " << nodes;
    }
  }
}

TEST(Threads, EachHasItsOwnPythonAndAFailureInOneIsTheSolvers) {
  const Lab lab;
  lab.write("h.py",
            "def good(state, goal):\n"
            "    return sum(a != b != 0 for x, y in zip(state, goal) for a, b in zip(x, y))\n"
            "def bad(state, goal):\n"
            "    return 1 / (good(state, goal) - 2) * 0 + good(state, goal)\n");
  const auto solved = [&](const std::string& spec) {
    return lab.run("solve tiles --define good=h.py:good --define bad=h.py:bad --format line --solver '" + spec + "'",
                   "413726058");
  };
  EXPECT_EQ(solved("idastar(good, threads=2)").out, solved("idastar(good)").out);
  EXPECT_THAT(solved("idastar(good, threads=2)"), exits(0));
  EXPECT_EQ(solved("idastar(bad, threads=2)").out, "crashed\n");
}

TEST(Threads, AreNamedInTheReportWithTheirCpuTime) {
  const Lab lab;
  ASSERT_THAT(lab.run_config("domain = 'tiles'\nsolvers = ['idastar', 'idastar(threads=2)']\n"
                             "instances = [{ generate.depth = 20 }]"),
              exits(0));
  EXPECT_THAT(lab.read("out/report.md"), AllOf(ContainsRegex("idastar.threads=2. used up to 2 cores.*of CPU time"),
                                               Not(HasSubstr("idastar used"))));
}

}  // namespace
}  // namespace searchlab::test
