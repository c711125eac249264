#include "solvers/system/machine.h"

#include "solvers/system/memory.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

TEST(Machine, IsAsSmallAsAnyControlGroupAboveTheProcessSays) {
  const Lab root;
  root.write("proc/self/cgroup", "0::/jobs/one\n");
  root.write("sys/fs/cgroup/jobs/one/cpu.max", "max 100000\n");
  root.write("sys/fs/cgroup/jobs/one/memory.max", "max\n");
  EXPECT_EQ(usable_cores(root.path("")), usable_cores(root.path("nowhere")));
  EXPECT_EQ(usable_memory(root.path("")), usable_memory(root.path("nowhere")));
  root.write("sys/fs/cgroup/jobs/cpu.max", "150000 100000\n");
  root.write("sys/fs/cgroup/jobs/memory.max", "268435456\n");
  EXPECT_EQ(usable_cores(root.path("")), 1);
  EXPECT_EQ(usable_memory(root.path("")), 256 * mebibyte);
}

TEST(Machine, ReadsTheFirstVersionOfControlGroupsWhoseRootIsTheContainers) {
  const Lab root;
  root.write("proc/self/cgroup", "4:memory:/docker/abc\n2:cpu,cpuacct:/docker/abc\n");
  root.write("sys/fs/cgroup/memory/memory.limit_in_bytes", "134217728\n");
  root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
  EXPECT_EQ(usable_cores(root.path("")), usable_cores(root.path("nowhere")));
  root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
  EXPECT_EQ(usable_cores(root.path("")), 1);
  EXPECT_EQ(usable_memory(root.path("")), 128 * mebibyte);
}

}  // namespace
}  // namespace searchlab::test
