#include "experiments/kinds/duel/fresh_code.h"

#include <sys/resource.h>

#include <filesystem>

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

namespace fs = std::filesystem;

struct Traffic {
  double read = 0;
  double written = 0;
};

/// How many times a shell command read a file of this size from the disk, and wrote one.
Traffic traffic_of(const Lab& lab, const std::string& command, const fs::path& file) {
  rusage before{};
  rusage after{};
  ::getrusage(RUSAGE_CHILDREN, &before);
  EXPECT_LE(lab.shell(command).exit, 1) << command;
  ::getrusage(RUSAGE_CHILDREN, &after);
  const double blocks = static_cast<double>(fs::file_size(file)) / 512;
  // NOLINTBEGIN(*-union-access): the C library's
  return {static_cast<double>(after.ru_inblock - before.ru_inblock) / blocks,
          static_cast<double>(after.ru_oublock - before.ru_oublock) / blocks};
  // NOLINTEND(*-union-access)
}

/// Two versions of a program, in `old` and in `new`.
class FreshCode : public testing::Test {
 protected:
  void SetUp() override {
    if (traffic_of(lab, "mkdir old new && cp /bin/sh old/own && cp /bin/sh new/own", "/bin/sh").written < 1)
      GTEST_SKIP() << "the temporary folder is on no disk";
  }

  [[nodiscard]] double pairs() const { return std::stod(lab.column("out/samples.csv", "pair").back()); }

  Lab lab;
};

TEST_F(FreshCode, EachPairReadsBothSidesOfACommandAgain) {
  lab.write("new/c.toml", "domain = 'command'\nsolvers = [{ command = ['./own', '-c', 'true'] }]");
  const Traffic traffic =
      traffic_of(lab, "$searchlab check new/c.toml --against-dir old --threshold 90% --out out", "/bin/sh");
  EXPECT_GE(traffic.read, 2 * pairs());
}

TEST_F(FreshCode, EachPairReadsALibraryOfOneSideAgain) {
  ASSERT_THAT(
      lab.shell("for v in old new; do mkdir $v/lib && cp $(ldd /bin/sh | grep -o '/.*/libc.so.6') $v/lib; done"),
      exits(0));
  lab.write("new/c.toml", "domain = 'command'\nsolvers = [{ command = ['./own', '-c', 'true'] }]");
  const Traffic traffic = traffic_of(
      lab, "LD_LIBRARY_PATH=$PWD/new/lib $searchlab check new/c.toml --against-dir old --threshold 90% --out out",
      lab.path("old/lib/libc.so.6"));
  EXPECT_GE(traffic.read, pairs());  // the harness has the new side's in use itself
}

TEST_F(FreshCode, EachPairReadsBothBenchmarkProgramsAgain) {
  const std::string program = R"(#!/bin/sh
case $1 in --benchmark_list*) echo find; exit ;; esac
"${0%/*}/own" -c true
echo '{"benchmarks":[{"name":"find","real_time":1,"cpu_time":0}]}' > "${3#*=}")";
  lab.write("old/bench", program);
  lab.write("new/bench", program);
  const Traffic traffic = traffic_of(
      lab, "chmod +x */bench && $searchlab check --gbench new/bench --against old/bench --out out", "/bin/sh");
  EXPECT_GE(traffic.read, 2 * pairs());
}

TEST_F(FreshCode, EachPairCopiesBothBuildsOfSearchlab) {
  lab.write("c.toml", "domain = 'tiles'\nsolvers = ['astar']\ninstances = [{ inline = ['123456708'] }]");
  const Traffic traffic =
      traffic_of(lab, "$searchlab check c.toml --against $searchlab --threshold 900% --out out", SEARCHLAB_PROGRAM);
  EXPECT_GE(traffic.written, 2 * pairs());
}

TEST(ProgramCopy, IsAnotherFileThatFindsItselfBesideTheProgramAndLeavesNothing) {
  const Lab lab;
  ASSERT_THAT(lab.shell("mkdir own && cp /bin/sh own/shell"), exits(0));
  const ProgramCopy copy(lab.path("own/shell"));
  EXPECT_FALSE(fs::equivalent(copy.path(), lab.path("own/shell")));
  EXPECT_THAT(lab.shell(copy.path() + " -c 'readlink /proc/$$/exe; true'").out,
              testing::StartsWith(fs::canonical(lab.path("own")).string() + '/'));
  EXPECT_EQ(lab.shell("ls -A own").out, "shell\n");
}

TEST(ProgramCopy, LeavesAScriptWhereItIs) {
  const Lab lab;
  lab.write("wrapper", "#!/bin/sh\nexec \"${0%/*}/real\" \"$@\"\n");
  EXPECT_EQ(ProgramCopy(lab.path("wrapper")).path(), lab.path("wrapper"));
}

}  // namespace
}  // namespace searchlab::test
