#include <array>
#include <cstddef>
#include <filesystem>
#include <string>

#include <fmt/format.h>

#include "solvers/text/text.h"
#include "tests/support/browser.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

constexpr const char* with_markup = R"toml(
  title = "</title><img src=x> 50% of $x_1 ñ 漢"
  domain = "tiles"
  solvers = [{ name = "<script>console.log(1)</script>", spec = "astar(h1)" }, { name = "[h2]\\", spec = "astar" }]
  instances = [{ inline = ["103425678", "472801365", "123456078", "513408762"] }]
  plot = [{ name = "solved", x = "solver", y = "seconds" }, { name = "growth", x = "cost", y = "expanded" },
          { name = "scatter", versus = ["<script>console.log(1)</script>", "[h2]\\"] }])toml";

TEST_F(Page, TheBrowserNoticesErrorsAndRequests) {
  lab.write("bad.html", "<img src=missing.png><script>nothing()</script>");
  const Browser browser(lab, "bad.html");
  EXPECT_THAT(browser.complaints,
              AllOf(Contains(HasSubstr("requestWillBeSent")), Contains(HasSubstr("exceptionThrown"))));
}

TEST_F(Page, SortsATableStepsAReplayAndKeepsMarkupAsText) {
  ASSERT_THAT(lab.run_config(with_markup), exits(0));
  Browser browser(lab, "out/report.html");
  const auto numbers_sorted_by = [&](int column) {
    return browser.evaluate(fmt::format(
        "(t => (t.querySelectorAll('button')[{}].click(), [...t.tBodies[0].rows].filter(r => r.cells[2].textContent[0] "
        "== '<').map(r => r.cells[0].textContent)))(document.querySelector('table'))",
        column));
  };
  EXPECT_EQ(numbers_sorted_by(4), "3,4,1,2");  // by moves: 2, 14, 15 and 24
  EXPECT_EQ(numbers_sorted_by(6), "3,4,1,2");  // by nodes, some with commas
  EXPECT_EQ(numbers_sorted_by(6), "2,1,4,3");
  EXPECT_EQ(browser.evaluate("['2.00 s', '999 ns', '1.20 ms', '30.0 µs'].sort(compare)"),
            "999 ns,30.0 µs,1.20 ms,2.00 s");

  EXPECT_EQ(browser.evaluate("['-400', 'at least +9', '+12', 'at most -277'].sort(compare)"),
            "at most -277,-400,+12,at least +9");
  EXPECT_EQ(browser.evaluate("document.querySelector('.picture .tiles').ariaLabel"), "1 2 3 4 5 6 7 8 0");

  browser.resize(390, 700);
  EXPECT_EQ(browser.evaluate("(f => (f.scrollLeft = 999, f.scrollLeft > 100 && "
                             "f.querySelector('td.name').getBoundingClientRect().left >= 0))"
                             "(document.querySelector('.scroll'))"),
            "true");

  const std::string shown = "document.querySelector('.replay .tiles').ariaLabel";
  EXPECT_EQ(browser.evaluate(shown), "1 0 3 4 2 5 6 7 8");
  browser.evaluate("Array.from({length: 20}, () => document.querySelector('.next').click())");
  EXPECT_EQ(browser.evaluate(shown), "1 2 3 4 5 6 7 8 0");
  browser.click(".back");
  EXPECT_THAT(browser.text_of(".caption"), HasSubstr("Move 14"));

  EXPECT_EQ(browser.evaluate("['script:not([type])', 'img', '.plot'].map(s => document.querySelectorAll(s).length)"),
            "1,0,3");
  EXPECT_THAT(browser.evaluate("document.querySelector('.plot').textContent"),
              HasSubstr("<script>console.log(1)</script>"));
  EXPECT_THAT(browser.complaints, IsEmpty());
}

TEST_F(Page, OfATournamentHasRatingsAHeatMapAndAGame) {
  ASSERT_THAT(
      lab.run_config(
          "domain = 'connect4'\nsolvers = ['random', 'alphabeta(depth={1,4})']\ntournament = { openings = 10 }"),
      exits(0));
  Browser browser(lab, "out/report.html");
  EXPECT_THAT(browser.evaluate("document.querySelector('.conclusion').textContent"),
              StartsWith("alphabeta(depth=4) is the strongest"));
  EXPECT_EQ(browser.evaluate("document.querySelectorAll('.plot').length"), "2");
  browser.evaluate("Array.from({length: 6}, () => document.querySelector('.next').click())");
  EXPECT_THAT(browser.text_of(".caption"), StartsWith("The given opening: Blue"));
  browser.click(".next");
  EXPECT_THAT(browser.text_of(".caption"), StartsWith("Red plays"));
  browser.evaluate("Array.from({length: 42}, () => document.querySelector('.next').click())");
  EXPECT_EQ(browser.evaluate("document.querySelectorAll('.winning').length >= 4"), "true");
  EXPECT_THAT(browser.text_of(".caption"), HasSubstr("and wins"));
  EXPECT_THAT(browser.text_of("output"),
              StartsWith(browser.evaluate("document.querySelectorAll('.first, .second').length") + " of"));
  EXPECT_THAT(browser.complaints, IsEmpty());
}

TEST_F(Page, HasReplaysThatBeginAndEndAsTheirRowsDo) {
  for (const auto& [domain, instance, start] : {std::tuple{"tiles", "103425678", "1 0 3 4 2 5 6 7 8"},
                                                {"maze", R"(x.s.\n.xx.\ng...)", "[0, 2]"},
                                                {"graph", R"(start S\ngoal G\nS A\nA G)", "S"}}) {
    ASSERT_THAT(lab.run_config(fmt::format("domain = '{}'\nsolvers = ['bfs']\ninstances = [{{ inline = [\"{}\"] }}]",
                                           domain, instance)),
                exits(0));
    Browser browser(lab, "out/report.html");
    EXPECT_EQ(browser.evaluate("dataIn(document.querySelector('.replay')).scene.states[0]"), start);
    EXPECT_EQ(browser.text_of("output"), "0 of " + lab.column("out/runs.csv", "cost").at(0)) << domain;
  }
}

TEST_F(Page, OfASixBySixSudokuHasItsBoxLinesBetweenTheDigits) {
  ASSERT_THAT(
      lab.run_config("domain = 'sudoku'\nsolvers = ['dlx']\ninstances = [{ generate = { count = 1, size = 6 } }]"),
      exits(0));
  Browser browser(lab, "out/report.html");
  EXPECT_EQ(browser.evaluate("document.querySelector('.boxes').getAttribute('d')"),
            "M0 0h240M0 80h240M0 160h240M0 240h240M0 0v240M120 0v240M240 0v240");
}

TEST_F(Page, OfASudokuHasItsGivensInBold) {
  ASSERT_THAT(lab.run_config("domain = 'sudoku'\nsolvers = ['dlx']\ninstances = [{ inline = ['0103401002043020'] }]"),
              exits(0));
  Browser browser(lab, "out/report.html");
  browser.evaluate("Array.from({length: 4}, () => document.querySelector('.next').click())");
  EXPECT_EQ(browser.text_of(".digits"), "2143431212343421");
  EXPECT_EQ(browser.evaluate(
                "[...document.querySelectorAll('.digits text')].filter(t => getComputedStyle(t).fontWeight > 400)"
                ".map(t => t.textContent).join('')"),
            "13412432");
  EXPECT_THAT(browser.complaints, IsEmpty());
}

TEST(Plots, AreWellFormedFilesThatTheMarkdownShowsAndThatStaySmall) {
  const Lab lab;
  ASSERT_THAT(lab.run_config(with_markup), exits(0));
  EXPECT_THAT(lab.read("out/report.md"), AllOf(HasSubstr("](plots/solved.svg)"), HasSubstr("](plots/scatter.svg)"),
                                               HasSubstr("](plots/growth.svg)")));
  EXPECT_THAT(lab.shell("for f in out/plots/*.svg; do  python3 -c 'import sys, xml.dom.minidom as m; "
                        "m.parse(sys.argv[1])' $f || exit 1; done"),
              exits(0));

  ASSERT_THAT(lab.run_config("domain = 'tiles'\nsolvers = ['astar', 'idastar']\ninstances = [{ generate = { count = "
                             "5000, depth = 4 } }]\ntiming = { repetitions = 1, min_time = '0s' }"),
              exits(0));
  EXPECT_THAT(lab.read("out/plots/scatter.svg"),
              AllOf(HasSubstr(R"(<g class="s1">)"), Not(HasSubstr(R"(<g class="s0">)"))))
      << "the second solver has the second color in every plot";
  EXPECT_THAT(lab.read("out/report.html"),
              AllOf(HasSubstr("It shows 2,000 of 5,000 points"), SizeIs(testing::Lt(150'000))));
  EXPECT_FALSE(std::filesystem::exists(lab.path("out/plots/growth.svg")));
}

TEST(Latex, TheExportCompiles) {
  const Lab lab;
  ASSERT_THAT(lab.run_config(with_markup), exits(0));
  const Finished exported = lab.run("report out --format latex");
  EXPECT_THAT(exported.out, AllOf(HasSubstr(R"(50\% of \$x\_1 ñ ?)"), HasSubstr("\\toprule")));
  if (lab.shell("command -v pdflatex").exit != 0) GTEST_SKIP() << "there is no pdflatex";
  lab.write("r.tex", exported.out);
  EXPECT_THAT(lab.shell("pdflatex -halt-on-error -interaction=nonstopmode r.tex"), exits(0));

  ASSERT_THAT(lab.run("run regression --only strength --out games"), exits(0));
  const std::string files = lab.run("report out --latex a").out + lab.run("report games --latex b").out;
  EXPECT_THAT(files,
              AllOf(HasSubstr("a/table-summary.tex"), HasSubstr("a/plot-solved.tex"), HasSubstr("b/plot-ratings.tex")));
  std::string paper =
      "\\documentclass{article}\\usepackage[T1]{fontenc}\\usepackage{booktabs,tikz}\\usetikzlibrary{svg.path}"
      "\\begin{document}\n";
  for (const std::string_view file : split(files, "\n"))
    paper += fmt::format("\\begin{{center}}\\input{{{}}}\\end{{center}}\n", file);
  lab.write("p.tex", paper + "\\end{document}\n");
  EXPECT_THAT(lab.shell("pdflatex -halt-on-error -interaction=nonstopmode p.tex"), exits(0));
}

TEST(Conclusion, GivesTheRatiosAndSaysWhatIsNoiseAndWhatToDoubt) {
  const Lab lab;
  ASSERT_THAT(lab.run_config("domain = 'tiles'\nsolvers = [{ name = 'a', spec = 'bfs' }, { name = 'b', spec = 'bfs' "
                             "}]\ntiming = { repetitions = 1 }\n"
                             "instances = [{ inline = ['123456708', '123456708', '123456708'] }]"),
              exits(0));
  const auto report_with = [&](const std::array<double, 3>& seconds) {
    std::string journal;
    for (std::size_t i = 0; i < seconds.size(); ++i) {
      constexpr auto line =
          R"({{"set":"set-1","instance":{},"solver":"{}","repetition":1,"status":"solved","solution":"R","seconds":{},"counters":{{"expanded":{}}}}})"
          "\n";
      journal += fmt::format(line, i + 1, "a", seconds[i], 110) + fmt::format(line, i + 1, "b", 1, 10);
    }
    lab.write("out/journal.jsonl", journal);
    EXPECT_THAT(lab.run("report out"), exits(0));
    return lab.read("out/report.md");
  };
  EXPECT_THAT(report_with({8, 8, 8}),
              AllOf(HasSubstr("b expands 11 times fewer nodes than a and is 8.0 times as fast (8.0 to 8.0)"),
                    Not(HasSubstr("noise"))));
  ASSERT_THAT(
      lab.shell(
          R"(sed -i 's/"flags": .*/"flags": "-g",/; s/"jobs": 1/"jobs": 999/; s/"busy": false/"busy": true/' out/manifest.json)"),
      exits(0));
  EXPECT_THAT(report_with({0.5, 1.1, 2}), AllOf(HasSubstr("within the noise"), HasSubstr("debug build"),
                                                HasSubstr("more jobs than cores"), HasSubstr("was busy")));
}

}  // namespace

}  // namespace searchlab::test
