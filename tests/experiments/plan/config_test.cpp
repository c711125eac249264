#include "experiments/plan/config.h"

#include "experiments/cli/program.h"
#include "experiments/plan/schedule.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

class Config : public testing::Test {
 protected:
  Plan load(const std::string& text, const ConfigChanges& changes = {}) {
    lab.write("c.toml", text);
    return to_plan(ConfigValue::load(lab.path("c.toml")), lab.path("c.toml"), domains, changes);
  }

  std::string refusal(const std::string& text, const ConfigChanges& changes = {}) {
    return error_of([&] { load(text, changes); });
  }

  Lab lab;
  Domains domains = built_in_domains();
  const std::string head = "domain = 'tiles'\nsolvers = ['astar']\n";
  const std::string one_board = "[[instances]]\ninline = ['123456708']\n";
};

TEST_F(Config, HasTheDocumentedDefaults) {
  const Plan plan = load(head + one_board);
  EXPECT_EQ(plan.limits.seconds, 60);
  EXPECT_EQ(plan.limits.memory_bytes, 4 * gibibyte);
  EXPECT_EQ(plan.timing.repetitions, 7U);
  EXPECT_EQ(plan.timing.min_time, 0);
  EXPECT_EQ(plan.timing.max_total, 10);
}

TEST_F(Config, ExpandsGlobsAndVariablesAndKeepsNumbersThroughASelection) {
  lab.write("d/a.txt", "123456708\n123456078\n");
  lab.write("d/b.txt", "123456780\n");
  lab.write("costs.csv", "Optimal costs\ncost;note;instance\n0;;3\n2;\"a;b\";2\n");
  ::setenv("SEARCHLAB_TEST_FOLDER", "d", 1);
  const Plan plan =
      load(head + "[[instances]]\nfile = '${SEARCHLAB_TEST_FOLDER}/*.txt'\nselect = '2-'\nexpected = 'costs.csv'");
  const auto& instances = plan.sets.at(0).instances;
  ASSERT_THAT(instances, SizeIs(2));
  EXPECT_EQ(instances[0].number, 2U);
  EXPECT_EQ(instances[0].instance.expected.cost, 2);
  EXPECT_EQ(instances[1].instance.text, "1 2 3 4 5 6 7 8 0");
  EXPECT_EQ(instances[1].instance.expected.cost, 0);
}

TEST_F(Config, ASetsOptionBeatsTheConfigsAndAnOverrideBeatsBoth) {
  const std::string text = head + "options.goal = 'spiral'\n" + one_board + one_board + "options.goal = 'blank-first'";
  const auto goal = [](const Plan& plan, std::size_t set) {
    return plan.sets.at(set).instances.at(0).instance.setting->options().at("goal");
  };
  EXPECT_EQ(goal(load(text), 0), "1 2 3 8 0 4 7 6 5");
  EXPECT_EQ(goal(load(text), 1), "0 1 2 3 4 5 6 7 8");
  const Plan changed = load(text, {.overrides = {"options.goal=blank-last", "limits.time=5s", "instances.2.name=two"}});
  EXPECT_EQ(goal(changed, 1), "1 2 3 4 5 6 7 8 0");
  EXPECT_EQ(changed.limits.seconds, 5);
  EXPECT_EQ(changed.sets.at(1).name, "two");
}

TEST_F(Config, OnlyKeepsSetsAndSolversWithoutChangingTheirInstances) {
  const std::string text =
      "domain = 'tiles'\nsolvers = ['astar({h1,h2})']\n"
      "instances = [{ name = 'a', generate = {} }, { name = 'b', generate = {} }]";
  const Plan plan = load(text, {.only = {"b", "AStar( h2 )"}});
  EXPECT_THAT(names_of(plan.solvers), ElementsAre("astar(h2)"));
  EXPECT_THAT(names_of(plan.sets), ElementsAre("b"));
  EXPECT_EQ(plan.sets.at(0).instances.at(0).instance.text, load(text).sets.at(1).instances.at(0).instance.text);
  EXPECT_THAT(refusal(text, {.only = {"c"}}), HasSubstr("--only: unknown set or solver 'c'"));
}

TEST_F(Config, NamesTheLineAndTheCauseOfEachMistake) {
  lab.write("twice.csv", "instance,cost\n1,1\n1,2\n");
  lab.write("blank.csv", "```\ninstance,cost\n1,\n```\n");
  const std::map<std::string, std::string> mistakes{
      {head + "[timing]\nrepetitons = 3\n" + one_board,
       "c.toml:4: unknown key 'repetitons'; did you mean 'repetitions'?"},
      {head + "seed = 'one'\n" + one_board, "c.toml:3: seed: expected a number"},
      {head + "limits.time = '-1s'\n" + one_board, "c.toml:3: time: '-1s' is not a time"},
      {head + "limits.nodes = nan\n" + one_board, "c.toml:3: nodes: 'nan' is not a whole number"},
      {head + "options.goal = 'spirl'\n" + one_board, "c.toml:3: goal: unknown goal"},
      {head + one_board + "select = '2'", "c.toml:5: select: '2' is not a whole number from 1 to 1"},
      {head + one_board + "expected = [1, 2]", "c.toml:5: expected: lists 2 costs"},
      {head + one_board + "file = 'x'", "exactly one of"},
      {head + "[[instances]]\ninline = [\n'123456708',\n'123456788']", "c.toml:6: tile 8 appears twice"},
      {head + "[[instances]]\nfile = 'none.txt'", "c.toml:4: no file is named"},
      {head + "[[instances]]\nfile = '${SEARCHLAB_UNSET}/x'", "SEARCHLAB_UNSET is not set"},
      {head + "[[instances]]\ngenerate.count = 20_000_000", "limit of 100,000,000 samples"},
      {head + "title = “Mine”", "retype this line with plain quotes"},
      {head + R"(instances = [{ file = "C:\Users" }])", "with / in place of"},
      {head + R"(instances = [{ file = "my\tiles.txt" }])", "with / in place of"},
      {head + one_board + "expected = 'twice.csv'", "twice.csv:3: instance 1 is listed twice"},
      {head + one_board + "expected = 'blank.csv'", "blank.csv: gives no cost"},
      {head + "oops", "c.toml:3: "},
      {head, "the key 'instances' is missing"},
      {"domain = 'tile'\nsolvers = ['astar']\n" + one_board, "c.toml:1: unknown domain 'tile'"},
      {"domain = 'tiles'\nsolvers = ['astar', 'AStar']\n" + one_board, "c.toml:2: solvers: two are named 'astar'"},
      {"domain = 'tiles'\nsolvers = [\n'astar(manhatan)']\n" + one_board, "c.toml:3: unknown heuristic 'manhatan'"}};
  for (const auto& [text, message] : mistakes) EXPECT_THAT(refusal(text), HasSubstr(message));
  EXPECT_THAT(refusal(head + one_board, {.overrides = {"limits.tme=1s"}}), HasSubstr("--set limits.tme: unknown key"));
}

TEST_F(Config, TheScheduleGivesEverySolverATurnBeforeItMovesOn) {
  const Plan plan =
      load("domain = 'tiles'\nsolvers = ['astar', 'idastar', 'bfs']\ninstances = [{ generate.count = 301 }]");
  Schedule schedule(plan, 1);
  std::map<std::size_t, int> first_to_go;
  std::map<std::pair<std::size_t, std::size_t>, int> samples;
  for (int turns = 0; const auto turn = schedule.next(); ++turns) {
    if (turns % 3 == 0) ++first_to_go[turn->solver];
    for (std::size_t i = turn->block.first; i < turn->block.first + turn->block.count; ++i) {
      ASSERT_EQ(samples[std::pair(i, turn->solver)]++, turns / 3 / 101) << "each round has 101 blocks";
    }
  }
  EXPECT_THAT(samples, AllOf(SizeIs(301 * 3), Each(testing::Pair(testing::_, 7))));
  EXPECT_THAT(first_to_go, AllOf(SizeIs(3), Each(testing::Pair(testing::_, testing::Gt(180)))));
}

}  // namespace
}  // namespace searchlab::test
