// What a release has stored opens whole in every later one. The fixtures are never rewritten: 1/ is from the first
// release, and each later one has a folder that is named for its commit. A result folder has the CSV files that its
// release made of it.

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "experiments/regression/baseline.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

class Stored : public testing::Test {
 protected:
  explicit Stored(const std::string& release) {
    std::filesystem::copy(SEARCHLAB_SOURCE "/tests/formats/" + release, lab.path(""),
                          std::filesystem::copy_options::recursive);
  }

  /// A later release may add columns.
  void expect_same_table(const std::string& file, const std::string& command, int exit = 0) const {
    const std::vector<CsvRecord> stored = lab.csv(file);
    ASSERT_THAT(stored, Not(IsEmpty()));
    std::filesystem::remove(lab.path(file));
    EXPECT_THAT(lab.run(command), exits(exit));
    const std::vector<CsvRecord> rebuilt = lab.csv(file);
    ASSERT_THAT(rebuilt, SizeIs(stored.size()));
    for (std::size_t row = 0; row < stored.size(); ++row)
      EXPECT_THAT(rebuilt[row], testing::IsSupersetOf(stored[row])) << file;
  }

  void expect_same_tables(const std::string& folder, const Strings& files, int exit = 0) const {
    for (const std::string& file : files)
      expect_same_table(fmt::format("{}/{}", folder, file), "report " + folder, exit);
  }

  Lab lab;
};

class Format1 : public Stored {
 protected:
  Format1() : Stored("1") {}
};

class Release312314f : public Stored {
 protected:
  Release312314f() : Stored("312314f") {}
};

TEST_F(Format1, ResultFoldersGiveTheirTablesAgain) {
  expect_same_tables("tiles", {"runs.csv", "summary.csv"}, 1);
  expect_same_tables("sudoku", {"runs.csv", "summary.csv"});
  expect_same_tables("maze", {"runs.csv", "summary.csv"});
  expect_same_tables("tournament", {"games.csv", "summary.csv"});
}

TEST_F(Format1, ConfigsStillLoad) {
  for (const std::string name : {"tiles", "sudoku", "maze", "tournament", "suite"})
    EXPECT_THAT(lab.run("run " + name + ".toml --dry-run"), exits(0));
}

TEST_F(Format1, ABaselineKeepsItsAnswersCountersAndScores) {
  const Baseline baseline = read_baseline(lab.path("baseline.json"));
  EXPECT_THAT(baseline, SizeIs(7));
  const RunFacts& run = baseline.at({"maze/small", 1, "astar"});
  EXPECT_THAT(run.answer, ElementsAre(Count("cost", 4)));
  EXPECT_EQ(find_count(run.work, "expanded"), 4);
  EXPECT_EQ(baseline.at({"tournament/tournament", 0, "alphabeta(depth=4)"}).score, 1);
}

TEST_F(Format1, SavedGamesGoOn) {
  EXPECT_THAT(lab.run("play connect4 --red h --blue h --load game.txt", "1\n").out, HasSubstr("stopped at 44531"));
  EXPECT_THAT(lab.run("play connect4 --red h --blue h --load drawn-game.txt").out,
              HasSubstr(". . . B . . .\n1 2 3 4 5 6 7\n\nRed player,"));
}

TEST_F(Format1, ANewerFormatIsRefusedAndLeftAlone) {
  ASSERT_THAT(
      lab.shell(
          R"(sed -i -E 's/(format"?:? ?)1/\12/' tiles/manifest.json maze/shards/2-of-2/manifest.json baseline.json && cp -r tiles copy)"),
      exits(0));
  lab.write("game.txt", "# searchlab connect4 game, format 3\n4453\n");
  for (const char* arguments :
       {"report tiles", "report maze", "compare tiles tiles", "run tiles.toml --out tiles --resume",
        "check suite.toml --baseline baseline.json --update"}) {
    EXPECT_THAT(lab.run(arguments), exits(2, ".json: has format 2, but this searchlab reads up to 1")) << arguments;
  }
  for (const std::string flag : {"--load", "--save"})
    EXPECT_THAT(lab.run("play connect4 " + flag + " game.txt"), exits(2, "game.txt:1: was saved in a newer format"));
  EXPECT_THAT(lab.shell("diff -r tiles copy"), exits(0));
}

TEST_F(Release312314f, ResultFoldersGiveTheirTablesAgain) {
  expect_same_tables("graph", {"runs.csv", "summary.csv"});
  expect_same_tables("class", {"runs.csv", "summary.csv"}, 1);
  expect_same_table("class/grades.csv", "report class --format grades >class/grades.csv", 1);
}

TEST_F(Release312314f, ATuningGivesItsPathAndItsResultAgain) {
  std::filesystem::remove(lab.path("tuning/tuned.txt"));
  expect_same_tables("tuning", {"tuning.csv", "games.csv", "summary.csv"});
  EXPECT_EQ(lab.read("tuning/tuned.txt"), "alphabeta(windows(one=1, two=27, three=100), depth=2)\n");
}

TEST_F(Release312314f, AHistoryGoesOnWithNothingMeasuredAgain) {
  ASSERT_THAT(lab.shell("sh repository.sh"), exits(0));
  const std::string duels = lab.read("history/history.jsonl");
  for (const char* file : {"history/history.csv", "history/changes.csv"})
    expect_same_table(file, "history repository/history.toml v1..HEAD --out history");
  EXPECT_EQ(lab.read("history/history.jsonl"), duels);
}

TEST_F(Release312314f, ConfigsStillLoad) {
  for (const std::string command : {"run graph", "run class", "tune tuning"})
    EXPECT_THAT(lab.run(command + ".toml --dry-run"), exits(0));
}

TEST_F(Release312314f, ASavedGameKeepsItsRules) {
  EXPECT_THAT(lab.run("play connect4 --red h --blue h --load game.txt --save game.txt", "8\n").out,
              HasSubstr(". . . B . . . B\n. . . r . . . r\n1 2 3 4 5 6 7 8\n"));
  EXPECT_THAT(lab.read("game.txt"), AllOf(HasSubstr("connect=5"), HasSubstr("\n4488\n")));
}

}  // namespace

}  // namespace searchlab::test
