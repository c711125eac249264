#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

TEST(VerifyCommand, JudgesTheClassroomGrids) {
  const Lab lab;
  const std::string verify = "cd " SEARCHLAB_SOURCE "/configs/instances && $searchlab verify sudoku ";
  EXPECT_EQ(lab.shell(verify + "sudoku1.txt").out, "The solution contained within 'sudoku1.txt' is correct.\n");
  EXPECT_EQ(lab.shell(verify + "sudoku2.txt").out, "The solution contained within 'sudoku2.txt' is incorrect.\n");
  EXPECT_THAT(lab.shell(verify + "sudoku2.txt"), exits(1, "twice"));
  EXPECT_THAT(lab.shell(verify + "sudoku-9x9.txt"), exits(1, "has an empty cell"));
  EXPECT_THAT(lab.run("verify sudoku -", std::string(80, '5')), exits(2, "found 80 cells"));
}

TEST(SudokuPrompt, AsksForEachRowAndAgainAfterASlip) {
  EXPECT_EQ(Lab().run("solve sudoku --prompt", "2 0 0 0\n0 1 3\n0130\n3 0 0 1\n0 2 4 0\n").out,
            "Enter first  row (enter 0 for space): \n"
            "Enter second row (enter 0 for space): \nPlease try again: that is 3 numbers, but a row has 4.\n"
            "Enter second row (enter 0 for space): \n"
            "Enter third  row (enter 0 for space): \n"
            "Enter fourth row (enter 0 for space): \n"
            "Solution Found!\n2 3 1 4\n4 1 3 2\n3 4 2 1\n1 2 4 3\n");
}

TEST(SudokuPrompt, AFirstRowOfNineCellsMakesA9x9) {
  std::string rows;
  for (int row = 0; row < 9; ++row) rows += "000000000\n";
  EXPECT_THAT(Lab().run("solve sudoku --prompt", rows).out,
              AllOf(HasSubstr("Enter ninth  row"), HasSubstr("more than one solution")));
  EXPECT_THAT(Lab().run("solve sudoku --prompt", "000000000\n"), exits(2, "ended before the second row"));
}

TEST(SudokuReport, TheExactSolversCountOutweighsTwoOthers) {
  const Lab lab;
  ASSERT_THAT(
      lab.run_config(
          "domain = 'sudoku'\nsolvers = ['dlx', 'csp', 'csp(first)']\ninstances = [{ inline = ['2....13.3..1.24.'] }]"),
      exits(0));
  EXPECT_THAT(lab.shell(R"(sed -i '/"csp/s/"solutions":1/"solutions":2/' out/journal.jsonl && $searchlab report out)"),
              exits(1));
  EXPECT_THAT(lab.column("out/runs.csv", "reason"),
              ElementsAre("", "says solutions 2, but it is 1", "says solutions 2, but it is 1"));
}

}  // namespace
}  // namespace searchlab::test
