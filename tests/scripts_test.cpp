#include <fmt/format.h>

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

TEST(Install, TheProgramFindsItsConfigsUnderAnyPrefix) {
  const Lab lab;
  ASSERT_THAT(lab.shell(R"sh(cmake --install "$(dirname "$searchlab")" --prefix "$PWD/first" && mv first moved)sh"),
              exits(0));
  EXPECT_THAT(lab.shell("sed -i 's/on the 8-puzzle/as installed/' moved/share/searchlab/configs/8-puzzle.toml && "
                        "moved/bin/searchlab run 8-puzzle")
                  .out,
              StartsWith("A* as installed"));
  if (is_sanitized) GTEST_SKIP() << "a plain program can't link the sanitized libraries";
  EXPECT_THAT(lab.shell("cmake -G Ninja -S " SEARCHLAB_SOURCE "/examples -B out -DCMAKE_PREFIX_PATH=\"$PWD/moved\" && "
                        "cmake --build out --target example-queens && out/example-queens")
                  .out,
              HasSubstr("92 solutions"));
}

TEST(GetData, DownloadsFromALocalServerAndRefusesAFileThatIsNotThePublishedOne) {
  const Lab lab;
  lab.write("site/owner/repo/commit/sets/11+", "abc");
  lab.write("site/owner/repo/commit/changed", "abd");
  const std::string of_abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
  const std::string good =
      "file,repository,commit,path,sha256\nsudoku/a.txt,owner/repo,commit,sets/11+," + of_abc + "\n";
  lab.write("good.csv", good);
  lab.write("bad.csv",
            fmt::format("{0}b.txt,owner/repo,commit,changed,{1}\nc.txt,owner/repo,commit,none,{1}\n", good, of_abc));
  ASSERT_THAT(lab.shell("(python3 -u -m http.server 0 --bind 127.0.0.1 --directory site > server.txt &)"), exits(0));
  ASSERT_TRUE(eventually([&] { return lab.read("server.txt").find("/)") != std::string::npos; }));
  const auto get = [&](const std::string& sources) {
    return lab.shell(
        "no_proxy=127.0.0.1 SEARCHLAB_DATA_URL=$(grep -o 'http://127.0.0.1:[0-9]*' server.txt) "
        "SEARCHLAB_DATA_SOURCES=" +
        sources + " " SEARCHLAB_SOURCE "/scripts/get-data data");
  };
  EXPECT_THAT(get("good.csv").out, StartsWith("export SEARCHLAB_DATA=/"));
  EXPECT_EQ(lab.read("data/sudoku/a.txt"), "abc");
  EXPECT_THAT(get("bad.csv"), AllOf(exits(3, "b.txt: its SHA-256"), exits(3, "c.txt: the download failed")));
  EXPECT_EQ(lab.shell("find data -type f").out, "data/sudoku/a.txt\n");
}

}  // namespace
}  // namespace searchlab::test
