// The kinds of repository whose commits have to come out as the user's own checkout would have them.
#include <unistd.h>

#include "tests/experiments/history/project.h"

namespace searchlab::test {
namespace {

class OldTree : public Project {
 protected:
  /// Checks a solver that has become 10% slower since v1, with these variables set.
  [[nodiscard]] Finished check_slower(const std::string& repository = "repo", const std::string& variables = "") const {
    return lab.shell(
        fmt::format("sed -i 's/\"seconds\":1,/\"seconds\":1.1,/' {0}/w.sh && {1} SEARCHLAB_CACHE=$PWD/own-cache "
                    "$searchlab check {0}/bench/c.toml --against-ref v1",
                    repository, variables));
  }

  static testing::Matcher<Finished> is_slower() {
    return AllOf(exits(1), testing::Field(&Finished::out, HasSubstr("slower   1.100")));
  }

  void start_anew() const {
    commit();
    ASSERT_THAT(git("tag -f v1"), exits(0));
  }

  [[nodiscard]] std::string global_config(const std::string& text) const {
    lab.write("gitconfig", text);
    return "GIT_CONFIG_GLOBAL=$PWD/gitconfig";
  }

  void clone(const std::string& flags) const {
    ASSERT_THAT(lab.shell("git -c protocol.file.allow=always clone -q " + flags +
                          " file://$PWD/repo clone && cp -r repo/bench clone"),
                exits(0));
  }

  /// Adds the submodule `lib` with a file `part` that says "first". The build logs what it finds there.
  void add_submodule() const {
    ASSERT_THAT(lab.shell("git init -q lib && cd lib && git config user.name test && git config user.email "
                          "test@example.org && echo first > part && git add . && git commit -qm first"),
                exits(0));
    ASSERT_THAT(git("-c protocol.file.allow=always submodule add -q file://" + lab.path("lib").string() + " lib"),
                exits(0));
    set_build("cat lib/part >> '" + lab.path("found").string() + "'");
    start_anew();
  }
};

TEST_F(Project, IsCheckedAgainstARefWithoutBeingTouched) {
  set_solver(1.1);
  const std::string state = "status --porcelain && git worktree list && git for-each-ref && git ls-files --stage";
  const std::string before = git(state).out;
  const Finished slower = lab.shell(
      "GIT_DIR=$PWD/repo/.git GIT_INDEX_FILE=$PWD/repo/.git/index SEARCHLAB_CACHE=$PWD/own-cache "
      "$searchlab check repo/bench/c.toml --against-ref v1");
  EXPECT_THAT(slower, exits(1));
  EXPECT_THAT(slower.out, HasSubstr("slower   1.100"));
  EXPECT_EQ(git(state).out, before);
  set_solver(1);
  EXPECT_THAT(run("check repo/bench/c.toml --against-ref v1"),
              testing::AllOf(exits(0), Not(exits(0, "Building " + git("rev-parse --short=7 v1").out.substr(0, 7)))));
}

TEST_F(OldTree, IsARepositoryAtItsOwnCommit) {
  set_build("git log --format=%H >> '" + lab.path("found").string() + "' && git diff --quiet -- make.sh || exit 1");
  start_anew();
  const std::string old = git("rev-parse v1").out;
  commit();
  EXPECT_THAT(check_slower(), is_slower());
  EXPECT_THAT(lab.read("found"), testing::EndsWith(git("rev-list HEAD").out + old));
}

TEST_F(OldTree, HasTheFilesThatGitLfsKeeps) {
  ASSERT_THAT(git("lfs install --local && git lfs track w.sh && git rm -q --cached w.sh"), exits(0));
  start_anew();
  ASSERT_THAT(git("show v1:w.sh").out, HasSubstr("git-lfs"));
  EXPECT_THAT(check_slower(), is_slower());
}

TEST_F(OldTree, ComesWholeFromAPartialAndSparseClone) {
  lab.write("repo/deep/needed", "");
  set_build("test -f deep/needed || test -d .git/refs/remotes || exit 1");
  start_anew();
  lab.write("repo/w.sh", lab.read("repo/w.sh") + "\n# another blob\n");
  commit();
  ASSERT_THAT(git("config uploadpack.allowFilter true"), exits(0));
  clone("--filter=blob:none --sparse");
  EXPECT_THAT(check_slower("clone"), is_slower());
}

TEST_F(OldTree, ComesFromAnotherOwnersRepositoryThatIsCalledSafe) {
  if (::geteuid() != 0) GTEST_SKIP() << "only root can give files away";
  ASSERT_THAT(lab.shell("chown -R 12345 repo"), exits(0));
  EXPECT_THAT(check_slower("repo", global_config("")), exits(2, "dubious ownership"));
  EXPECT_THAT(check_slower("repo", global_config("[safe]\ndirectory = " + lab.path("repo").string())), is_slower());
}

TEST_F(OldTree, NeedsNoProtocolForFiles) {
  EXPECT_THAT(check_slower("repo", global_config("[protocol \"file\"]\nallow = never")), is_slower());
}

TEST_F(OldTree, HasTheLineEndsThatItsRepositoryChooses) {
  ASSERT_THAT(git("config core.autocrlf false"), exits(0));
  EXPECT_THAT(check_slower("repo", global_config("[core]\nautocrlf = true")), is_slower());
}

TEST_F(OldTree, GetsASubmoduleOnceThatIsFetched) {
  add_submodule();
  clone("");
  EXPECT_THAT(check_slower("clone"), exits(1, "The submodule lib was never fetched"));
  ASSERT_THAT(lab.shell("git -C clone -c protocol.file.allow=always submodule update -q --init"), exits(0));
  EXPECT_THAT(check_slower("clone"), is_slower());
  EXPECT_THAT(lab.lines("found"), ElementsAre("first", "first"));
}

TEST_F(OldTree, GetsASubmoduleThatHasMoved) {
  add_submodule();
  ASSERT_THAT(git("mv lib moved"), exits(0));
  commit();
  EXPECT_THAT(check_slower(), is_slower());
  EXPECT_THAT(lab.lines("found"), ElementsAre("first"));
}

TEST_F(OldTree, TellsHowToDeepenAShallowSubmodule) {
  add_submodule();
  ASSERT_THAT(lab.shell("cd lib && echo second > part && git commit -qam second && cd ../repo/lib && git pull -q"),
              exits(0));
  commit();
  clone("--recurse-submodules --shallow-submodules");
  const std::string advice = "git submodule foreach --recursive git fetch --unshallow";
  EXPECT_THAT(check_slower("clone"), exits(2, advice));
  ASSERT_THAT(lab.shell("cd clone && GIT_ALLOW_PROTOCOL=file " + advice), exits(0));
  EXPECT_THAT(check_slower("clone"), is_slower());
  EXPECT_EQ(lab.lines("found").back(), "first");
}

/// Its worker takes its time from a module in src/, which it doesn't know how to find.
class PythonProject : public Project {
 protected:
  void SetUp() override {
    Project::SetUp();
    lab.write("repo/bench/c.toml", R"(domain = 'tiles'
instances = [{ inline = ['123456078'] }]
solvers = [{ name = 'mine', command = ['python3', '../w.py'], protocol = 'worker' }])");
    lab.write("repo/w.py", R"(import json, site, sys
site.addsitedir(sys.argv[-1])
import work
input()
print('{"ready":true}', flush=True)
for line in sys.stdin:
    print(json.dumps({"id": json.loads(line)["id"], "status": "solved", "solution": "RR", "seconds": work.TIME}), flush=True))");
    lab.write("repo/src/work.py", "TIME = 1\n");
    lab.write("repo/.gitignore", "bench\n__pycache__\n");
    commit();
    lab.write("repo/src/work.py", "TIME = 7.0\n");
  }

  [[nodiscard]] Finished check(const std::string& variables) const {
    return lab.shell(variables +
                     " PYTHONDONTWRITEBYTECODE= SEARCHLAB_CACHE=$PWD/own-cache"
                     " $searchlab check repo/bench/c.toml --against-ref HEAD");
  }
};

TEST_F(PythonProject, HasAVariableLedToTheOldTree) {
  EXPECT_THAT(check("PYTHONPATH=/nowhere:$PWD/repo/src").out, HasSubstr("slower   7.000"));
}

TEST_F(PythonProject, IsRefusedWhereAnEditableInstallGivesTheOldSideTodaysCode) {
  lab.write("site/work.pth", lab.path("repo/src").string());
  lab.write("repo/bench/c.toml", R"(domain = 'tiles'
instances = [{ inline = ['123456078'] }]
solvers = [{ name = 'mine', command = ['python3', '../w.py', ')" +
                                     lab.path("site").string() + "'], protocol = 'worker' }]");
  EXPECT_THAT(check(""), exits(2, "the old side of 'mine' reads " + lab.path("repo/src/work.py").string()));
  EXPECT_THAT(check("PYTHONPATH=$PWD/repo/src").out, HasSubstr("slower   7.000"));
  lab.write("repo/src/work.py", "TIME = 1\n");
  EXPECT_THAT(check("").out, ContainsRegex("mine +same"));
}

}  // namespace
}  // namespace searchlab::test
