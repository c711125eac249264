#include <fmt/format.h>

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

TEST(Resume, RefusesAndSaysWhatHasChanged) {
  const Lab lab;
  lab.write("b.txt", "123456708");
  ASSERT_THAT(lab.run_config("domain = 'tiles'\nsolvers = ['astar']\ninstances = [{ file = 'b.txt' }]"), exits(0));
  const std::string journal = lab.read("out/journal.jsonl");
  EXPECT_THAT(lab.run("run c.toml --out out"), exits(2, "--resume"));
  EXPECT_THAT(lab.run("run c.toml --out out --resume --set title=New"), exits(0));
  EXPECT_THAT(lab.run("run c.toml --out out --resume --set limits.nodes=5"),
              exits(2, "limits.nodes was not set and is now '5'"));
  EXPECT_THAT(lab.shell(SEARCHLAB_FAULTY_PROGRAM " run c.toml --out out --resume"), exits(2, "the build has changed"));
  lab.write("b.txt", "123456078");
  EXPECT_THAT(lab.run("run c.toml --out out --resume"), exits(2, "instances.b has other instances"));
  EXPECT_EQ(lab.read("out/journal.jsonl"), journal);
}

TEST(Force, RefusesToReplaceTheUsersOwnFilesOfTheSameNames) {
  const Lab lab;
  lab.write("mine/games.csv", "mine");
  lab.write("mine/manifest.json", "{}");
  EXPECT_THAT(lab.run("run 8-puzzle --out mine --force"),
              exits(2, "has manifest.json and games.csv, which searchlab didn't write"));
  EXPECT_EQ(lab.read("mine/games.csv"), "mine");
}

TEST(Suite, ReportsItsOwnPartsWhateverTheFolderHeldBefore) {
  const Lab lab;
  for (const std::string part : {"a", "b"})
    lab.write(
        part + ".toml",
        fmt::format(
            "title = 'Part {}'\ndomain = 'tiles'\nsolvers = ['astar']\ninstances = [{{ inline = ['123456708'] }}]",
            part));
  lab.write("s.toml", "parts = ['a.toml', 'b.toml']");
  ASSERT_THAT(lab.run("run 8-puzzle --out out"), exits(0));
  EXPECT_THAT(lab.run("run s.toml --out out"), exits(2, "has files in it"));
  EXPECT_THAT(lab.run("run s.toml --out out --resume"), exits(2, "not of a suite"));
  EXPECT_THAT(lab.run("run s.toml --out out --force").out, AllOf(HasSubstr("Part a"), HasSubstr("Part b")));
  EXPECT_THAT(lab.run("run s.toml --out out --force --only b").out,
              AllOf(Not(HasSubstr("Part a")), HasSubstr("Part b")));
  EXPECT_THAT(lab.shell("rm out/a/manifest.json && $searchlab report out"), exits(2, "out/a: is not a result folder"));
}

TEST(Export, ChangesNothingInTheFolder) {
  const Lab lab;
  ASSERT_THAT(lab.shell("$searchlab run 8-puzzle --out out && cp -r out copy"), exits(0));
  for (const std::string format : {"latex", "gbench", "github"})
    EXPECT_THAT(lab.run("report out --only h1 --format " + format), exits(0));
  EXPECT_THAT(lab.shell("diff -r out copy"), exits(0));
  EXPECT_THAT(lab.shell("sed -i '4,$d' copy/journal.jsonl && $searchlab compare out copy").out,
              HasSubstr("copy is unfinished"));
}

}  // namespace
}  // namespace searchlab::test
