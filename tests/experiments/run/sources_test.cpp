#include <fmt/format.h>

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

class Sources : public testing::Test {
 protected:
  void run(const std::string& solver) const {
    ASSERT_THAT(
        lab.run_config("domain = 'tiles'\ninstances = [{ inline = ['123456708'] }]\ntiming.repetitions = 2\n" + solver),
        exits(0));
  }
  [[nodiscard]] Finished reuse() const { return lab.run("run c.toml --reuse out --out again --force"); }
  [[nodiscard]] Finished resume() const { return lab.run("run c.toml --out out --resume"); }

  /// And that all is well again once the file is back as it was.
  void expect_change_is_seen(const std::string& file) const {
    const std::string before = lab.read(file);
    lab.write(file, before + '\n');
    EXPECT_THAT(resume(), exits(2, "has a file that has changed")) << file;
    EXPECT_THAT(reuse(), exits(0, "Reused 0 samples. What has changed: mine.")) << file;
    lab.write(file, before);
    EXPECT_THAT(resume(), exits(0)) << file;
    EXPECT_THAT(reuse(), exits(0, "Reused 2 samples")) << file;
  }

  Lab lab;
};

TEST_F(Sources, AFunctionIsAllThatItImportedOrOpened) {
  lab.write("data/7.txt", "R");
  lab.write("lib/late.py",
            "import pathlib\ndef read(n): return pathlib.Path('data', '%d.txt' % n).read_text().strip()\n");
  lab.write("s.py",
            "def solve(state, goal):\n  open('log', 'a').write('x')\n  return __import__('lib.' + "
            "'late').late.read(state[2][0])\n");
  run("solvers = ['mine']\ndefine.mine = 's.py:solve'");
  for (const char* file : {"s.py", "lib/late.py", "data/7.txt"}) expect_change_is_seen(file);
  lab.write("data/7.txt", "LRR");
  EXPECT_THAT(lab.run("run c.toml --reuse again --out third"), exits(0, "Reused 0 samples"));
}

TEST_F(Sources, AFunctionThatStartsAProgramIsNotReused) {
  lab.write("s.py", "import subprocess\ndef solve(state, goal): return subprocess.getoutput('echo R')\n");
  run("solvers = ['mine']\ndefine.mine = 's.py:solve'");
  EXPECT_THAT(reuse(), exits(0, "so these run again: mine"));
}

TEST_F(Sources, ACommandIsReusedOnlyIfItsFilesAreListed) {
  lab.write("run.sh", R"x(echo x >> log.txt; sh "$(dirname "$0")/bin/inner.sh")x");
  lab.write("log.txt", "");
  lab.write("bin/inner.sh", "cat moves.txt extra/*");
  lab.write("moves.txt", "R\n");
  lab.write("extra/one", "");
  run("solvers = [{ name = 'mine', command = ['sh', 'run.sh'] }]");
  EXPECT_THAT(reuse(), exits(0, "Reused 0 samples. What a program reads can't be told without files = [...]"));
  run("solvers = [{ name = 'mine', command = ['sh', 'run.sh'], files = ['extra'] }]");
  for (const char* file : {"run.sh", "bin/inner.sh", "moves.txt", "extra/one"}) expect_change_is_seen(file);
}

TEST_F(Sources, ASubmissionIsItsWholeFolderAndWhatIsShared) {
  lab.write("class/mine/s.sh", "cat ../../given/moves");
  lab.write("class/mine/deep/unnamed", "");
  lab.write("given/moves", "R\n");
  run("solvers = [{ each = 'class/*', command = ['sh', 's.sh'], share = ['given'], isolate = false }]");
  for (const char* file : {"class/mine/deep/unnamed", "given/moves"}) expect_change_is_seen(file);
}

TEST_F(Sources, ASubmissionThatChangesDuringTheRunStopsIt) {
  lab.write("class/mine/s.sh", fmt::format("echo >> '{}'; echo R", lab.path("class/mine/s.sh").string()));
  EXPECT_THAT(lab.run_config("domain = 'tiles'\ninstances = [{ inline = ['123456708'] }]\nsolvers = [{ each = "
                             "'class/*', command = ['sh', 's.sh'], isolate = false }]"),
              exits(3, "has changed since the run began"));
}

}  // namespace
}  // namespace searchlab::test
