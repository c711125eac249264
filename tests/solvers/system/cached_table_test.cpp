#include <csignal>
#include <string>

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

class Cache : public testing::Test {
 protected:
  /// Korf's twelfth instance, of 45 moves.
  static std::string solving(const std::string& folder) {
    return "echo 14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15 | SEARCHLAB_CACHE=" + folder +
           " $searchlab solve tiles --goal blank-first --solver 'idastar(pdb)'";
  }

  static testing::Matcher<Finished> is_right() {
    return AllOf(exits(0), testing::Field(&Finished::out, HasSubstr("Solved in 45 moves")));
  }

  [[nodiscard]] std::string sums(const std::string& folder) const {
    return lab.shell("cat " + folder + "/*.pdb2 | cksum").out;
  }

  Lab lab;
};

TEST_F(Cache, ADamagedFileIsBuiltAgain) {
  ASSERT_THAT(lab.shell(solving("c")), is_right());
  const std::string good = sums("c");
  for (const std::string damage : {"printf z | dd of=$f bs=1 seek=3000 conv=notrunc", "truncate -s 100 $f", ": > $f",
                                   "sed -i '1s/format 2/format 9/' $f"}) {
    ASSERT_THAT(lab.shell("for f in c/*.pdb2; do " + damage + "; done"), exits(0));
    ASSERT_NE(sums("c"), good);
    EXPECT_THAT(lab.shell(solving("c")), is_right());
    EXPECT_EQ(sums("c"), good);
  }
}

TEST_F(Cache, AFileUnderAnotherTablesNameIsBuiltAgain) {
  ASSERT_THAT(lab.shell(solving("c")), is_right());
  const std::string good = sums("c");
  ASSERT_THAT(lab.shell("set -- $(ls -S c/*.pdb2) && cp $1 $2"), exits(0));
  EXPECT_THAT(lab.shell(solving("c")), is_right());
  EXPECT_EQ(sums("c"), good);
}

TEST_F(Cache, AGoodFileIsUsedAsItIs) {
  ASSERT_THAT(lab.shell(solving("c") + " && touch -d 2001-01-01 c/*.pdb2 && " + solving("c")), is_right());
  EXPECT_THAT(lab.shell("find c -name '*.pdb2' -newermt 2002-01-01").out, IsEmpty());
}

TEST_F(Cache, ProgramsThatBuildAtOnceOrAreKilledLeaveRightTables) {
  ASSERT_THAT(lab.shell(solving("alone")), is_right());
  EXPECT_THAT(lab.shell("for i in 1 2 3; do (" + solving("c") + " | grep -o '45 moves') & done; wait").out,
              "45 moves\n45 moves\n45 moves\n");
  EXPECT_EQ(sums("c"), sums("alone"));

  lab.write("board.txt", "14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15");
  ASSERT_THAT(lab.shell("for t in 0.01 0.03 0.06 0.1; do SEARCHLAB_CACHE=k timeout -s KILL $t $searchlab solve tiles "
                        "board.txt --goal blank-first --solver 'idastar(pdb)'; done; true"),
              exits(0));
  EXPECT_THAT(lab.shell(solving("k")), is_right());
  EXPECT_EQ(sums("k"), sums("alone"));
}

TEST_F(Cache, ATableThatCannotBeBuiltWithinTheLimitIsRefusedBeforeAnyRun) {
  lab.write("c.toml",
            "domain = 'tiles'\nsolvers = ['idastar(prune=true)']\nlimits.memory = '100MiB'\n"
            "instances = [{ generate = { size = '5x5', depth = 4 } }]");
  EXPECT_THAT(lab.shell("SEARCHLAB_CACHE=c $searchlab run c.toml"), exits(2, "its tables need"));
}

TEST_F(Cache, AFolderThatCannotBeWrittenCostsOnlyAWarning) {
  lab.write("file", "");
  EXPECT_THAT(lab.shell(solving("file/c")), AllOf(is_right(), exits(0, "SEARCHLAB_CACHE")));
  EXPECT_THAT(lab.shell("ulimit -f 100; " + solving("full")), AllOf(is_right(), exits(0, "can't write")));
  EXPECT_THAT(lab.shell("ls full").out, Not(HasSubstr("draft")));
  lab.write("c.toml",
            "domain = 'tiles'\nsolvers = ['astar(pdb)']\ninstances = [{ inline = ['103425678'], expected = [15] }]");
  EXPECT_THAT(lab.shell("SEARCHLAB_CACHE=file/c $searchlab run c.toml"), exits(0, "SEARCHLAB_CACHE"));
}

}  // namespace

}  // namespace searchlab::test
