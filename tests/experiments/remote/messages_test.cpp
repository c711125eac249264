#include "experiments/remote/messages.h"

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

TEST(Messages, NeedEveryFieldButForTheDescriptionOfAClass) {
  EXPECT_EQ(parse_json(R"({"fault": "", "cost": 3})").get<Verdict>().cost, 3);
  EXPECT_THROW(std::ignore = parse_json(R"({"cost": 3})").get<Verdict>(), Json::exception);

  const ClassShape shape = parse_json(R"({"title": "Jugs", "takes": "nothing", "has_h": true, "scripts": "0"})");
  EXPECT_TRUE(shape.has_h);
  EXPECT_FALSE(shape.is_game());
}

}  // namespace
}  // namespace searchlab::test
