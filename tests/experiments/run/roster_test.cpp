#include "experiments/run/roster.h"

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

/// How many contestants are made for some rounds of ten solvers, each of which takes 100 bytes.
int starts_in(Room room, int rounds) {
  int starts = 0;
  Roster roster(room, [&](std::size_t /*solver*/) {
    ++starts;
    return nullptr;
  });
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t solver = 0; solver < 10; ++solver) roster.call_up(solver).memory_bytes = 100;
  }
  return starts;
}

TEST(Roster, KeepsAllThatFitAndRestartsFewWhereOneTooManyTakesTurns) {
  EXPECT_EQ(starts_in({10, 1000}, 20), 10);
  for (const Room room : {Room{9, 1000}, Room{10, 900}})
    EXPECT_THAT(starts_in(room, 20), AllOf(testing::Gt(10), testing::Lt(50)));
  EXPECT_EQ(starts_in({10, 0}, 20), 200);
}

TEST(Roster, KeepsTheTwoPlayersOfAGameHoweverLittleRoomThereIs) {
  int starts = 0;
  Roster roster({0, 0}, [&](std::size_t /*solver*/) {
    ++starts;
    return nullptr;
  });
  for (std::size_t ply = 0; ply < 10; ++ply) roster.call_up(ply % 2).memory_bytes = 100;
  EXPECT_EQ(starts, 2);
}

TEST(ManySolvers, AreEachStartedOnceOrElseFitInFewOpenFiles) {
  const Lab lab;
  lab.write("w.sh", R"(echo start >> starts; read -r _; echo '{"ready":true}'; n=0
while read -r _; do n=$((n+1)); echo '{"id":'$n',"status":"gave_up"}'; done)");
  lab.write("b.txt", "123456078\n123456708\n123405786\n");
  lab.write("c.toml", R"x(domain = 'tiles'
solvers = [{ name = 'w', command = ['sh', 'w.sh'], protocol = 'worker', spec = 'a({1..48})' }]
instances = [{ file = 'b.txt' }])x");
  EXPECT_THAT(lab.shell("ulimit -S -n 100 && $searchlab run c.toml --out out"), exits(0));
  EXPECT_THAT(lab.lines("starts"), SizeIs(48));
  EXPECT_THAT(lab.shell("ulimit -n 100 && $searchlab run c.toml --out few"), exits(0));
  EXPECT_THAT(lab.column("few/runs.csv", "status"), AllOf(SizeIs(3 * 48), Each("gave_up")));
}

}  // namespace
}  // namespace searchlab::test
