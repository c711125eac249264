#include "experiments/define/command_domain.h"

#include <string>

#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

TEST(StoredChecker, IsAListOfWordsOrAnError) {
  const auto stored = [](const std::string& text) {
    return checker_of(*command_domain().setting({{"checker", text}}, ""));
  };
  EXPECT_THAT(stored(R"(["cmp", "{file}"])"), ElementsAre("cmp", "{file}"));
  for (const std::string& text :
       {std::string("cmp"), std::string("[1]"), std::string(100000, '[') + std::string(100000, ']')})
    EXPECT_THAT([&] { stored(text); }, testing::ThrowsMessage<InputError>(HasSubstr("no list of words")));
}

}  // namespace
}  // namespace searchlab::test
