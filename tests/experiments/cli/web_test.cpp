#include <csignal>

#include <fmt/format.h>

#include "tests/support/browser.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

/// `play --web`, for as long as this lives.
class Served {
 public:
  Served(const Lab& lab, const std::string& flags)
      : lab_(lab), server_(lab.start("play connect4 --web > link " + flags)) {
    EXPECT_TRUE(eventually([&] { return lab.read("link").ends_with('\n'); }));
    link = trim(lab.read("link"));
  }
  Served(const Served&) = delete;
  Served& operator=(const Served&) = delete;
  ~Served() {
    ::kill(server_, SIGINT);
    EXPECT_THAT(lab_.wait(server_), exits(130));
  }

  /// The reply, and then its status.
  [[nodiscard]] std::string curl(const std::string& arguments) const {
    return lab_.shell("curl --silent --noproxy '*' --write-out ' %{http_code}' " + arguments).out;
  }
  [[nodiscard]] std::string post(const std::string& json, const std::string& flags = "") const {
    return curl(fmt::format("--json {} {} {}", shell_word(json), flags, link));
  }

  std::string link;

 private:
  const Lab& lab_;
  pid_t server_;
};

TEST(Web, RefusesARequestWithoutTheTokenOrFromAnotherSite) {
  const Lab lab;
  const Served served(lab, "--blue human --save game.txt");
  ASSERT_THAT(served.link, testing::MatchesRegex("http://127.0.0.1:[0-9]+/[0-9a-f]{32}"));
  const std::string origin = served.link.substr(0, served.link.rfind('/'));
  EXPECT_THAT(served.curl(served.link), testing::EndsWith(" 200"));
  for (const std::string& wrong : {origin, served.link + "0", "-H 'Host: example.org' " + served.link})
    EXPECT_THAT(served.curl(wrong), testing::EndsWith(" 403")) << wrong;
  const std::string move = R"({"action": "move", "changes": 0, "move": "4"})";
  for (const std::string other : {"http://example.org", "null"})
    EXPECT_THAT(served.post(move, "-H 'Origin: " + other + "'"), testing::EndsWith(" 403"));
  EXPECT_THAT(served.post(move, "-H 'Origin: " + origin + "'"), HasSubstr("Blue to move"));
  EXPECT_THAT(served.post(move), HasSubstr("gone on in another window"));
  EXPECT_EQ(lab.lines("game.txt").back(), "4");
}

TEST(Web, TakesNoSpecAndOutlivesABadRequest) {
  const Lab lab;
  const Served served(lab, "");
  const auto begin = [&](const std::string& players, const std::string& rules) {
    return served.post(fmt::format(
        R"({{"action": "begin", "changes": 0, "level": "easy", "players": {}, "rules": {}}})", players, rules));
  };
  EXPECT_THAT(begin(R"(["random", 0])", "{}"), testing::EndsWith(" 400"));
  EXPECT_THAT(begin("[2, 0]", "{}"), testing::EndsWith(" 400"));
  EXPECT_THAT(served.post("{"), testing::EndsWith(" 400"));
  EXPECT_THAT(begin("[0, 0]", R"({"save": "x"})"), HasSubstr("is no rule of this game"));
  EXPECT_THAT(begin("[0, 0]", R"({"size": "99x1"})"), HasSubstr(R"("said":"Size: )"));
  EXPECT_THAT(begin("[0, 0]", R"({"size": "4x5"})"), HasSubstr("gravity=true, size=4x5"));
}

TEST_F(Page, PlaysAWholeGameWithAReloadInTheMiddle) {
  const Served served(lab, "--level medium --seed 1 --think 200ms --save game.txt --stats games.csv");
  Browser browser(lab, served.link);
  const auto shows = [&](const std::string& selector, const std::string& text) {
    return eventually([&] { return browser.text_of(selector).find(text) != std::string::npos; });
  };
  const auto waits_with = [&](int discs) {
    return eventually([&] {
      return browser.evaluate("document.querySelectorAll('.first, .second').length") == std::to_string(discs);
    });
  };
  ASSERT_TRUE(shows(".depth", "With perfect play"));
  EXPECT_EQ(browser.text_of("[data-move='4'] b"), "win");
  EXPECT_EQ(browser.text_of("[data-move='1'] b"), "loss");
  browser.press("Tab");
  browser.press("Enter", "\r");
  ASSERT_TRUE(waits_with(2));
  EXPECT_THAT(lab.lines("game.txt").back(), StartsWith("1"));
  browser.click(".undo");
  ASSERT_TRUE(waits_with(0));
  browser.click(".hint");
  EXPECT_TRUE(shows(".said", "Hint: column "));

  for (int discs = 2; browser.text_of(".status") == "Red to move"; discs += 2) {
    browser.click(".moves button:not([style*=hidden])");
    ASSERT_TRUE(waits_with(discs));
    if (discs == 4) browser.reload();
    ASSERT_TRUE(waits_with(discs));
  }
  EXPECT_EQ(browser.text_of(".status"), "Blue player wins!");
  EXPECT_THAT(lab.column("games.csv", "moves"), ElementsAre(lab.lines("game.txt").back()));
  EXPECT_THAT(browser.text_of("tbody"), HasSubstr("0-1"));
  browser.click(".review");
  EXPECT_TRUE(shows(".said", "lost"));

  const auto opens = [&](const std::string& size, const std::string& moves) {
    browser.evaluate(R"js(((size, moves, files, input) => {
      files.items.add(new File([`# searchlab connect4 game, format 2, size=${size}\r\n${moves}\r\n`], 'g.txt'));
      input.files = files.files;
      input.dispatchEvent(new Event('change'));
    }))js" + fmt::format("('{}', '{}', new DataTransfer(), document.querySelector('[type=file]'))", size, moves));
  };
  opens("7x8", "44");
  ASSERT_TRUE(waits_with(2) && shows(".depth", "plies ahead"));
  EXPECT_THAT(browser.text_of("[data-move='4'] b"), Not(IsEmpty()));
  browser.evaluate("window.confirm = () => true");  // that the unfinished game may go
  opens("4x5", "112233");
  ASSERT_TRUE(waits_with(6) && shows(".depth", "With perfect play"));
  EXPECT_EQ(browser.text_of(".best"), "4win");
  EXPECT_EQ(browser.evaluate("document.querySelector('[name=size]').value"), "4x5");
  EXPECT_THAT(browser.complaints, IsEmpty());
}

}  // namespace
}  // namespace searchlab::test
