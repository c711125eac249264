#include "experiments/kinds/duel/program_copy.h"

#include <filesystem>

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

TEST(ProgramCopy, IsAnotherFileThatFindsItselfBesideTheProgramAndLeavesNothing) {
  const Lab lab;
  ASSERT_THAT(lab.shell("mkdir own && cp /bin/sh own/shell"), exits(0));
  const ProgramCopy copy(lab.path("own/shell"));
  EXPECT_FALSE(std::filesystem::equivalent(copy.path(), lab.path("own/shell")));
  EXPECT_THAT(lab.shell(copy.path() + " -c 'readlink /proc/$$/exe; true'").out,
              testing::StartsWith(std::filesystem::canonical(lab.path("own")).string() + '/'));
  EXPECT_EQ(lab.shell("ls -A own").out, "shell\n");
}

TEST(ProgramCopy, LeavesAScriptWhereItIs) {
  const Lab lab;
  lab.write("wrapper", "#!/bin/sh\nexec \"${0%/*}/real\" \"$@\"\n");
  EXPECT_EQ(ProgramCopy(lab.path("wrapper")).path(), lab.path("wrapper"));
}

}  // namespace
}  // namespace searchlab::test
