#include "solvers/core/spec.h"

#include "solvers/core/arguments.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

Strings swept(const std::string& text) {
  Strings specs;
  for (const Spec& spec : parse_sweep(text)) specs.push_back(to_string(spec));
  return specs;
}

TEST(Spec, SpacesAndCaseDoNotMatter) {
  EXPECT_EQ(to_string(parse_spec(" IDAstar( Max(h1 ,h2),WEIGHT = 2 ) ")), "idastar(max(h1, h2), weight=2)");
  EXPECT_EQ(to_string(parse_spec("bfs()")), "bfs");
}

TEST(Spec, BracesSweepWithTheLastVaryingFastest) {
  EXPECT_THAT(swept("a({x,y}, d={2..4})"),
              ElementsAre("a(x, d=2)", "a(x, d=3)", "a(x, d=4)", "a(y, d=2)", "a(y, d=3)", "a(y, d=4)"));
  EXPECT_THAT(swept("{a({p,q}),b(r,s)}"), ElementsAre("a(p)", "a(q)", "b(r, s)"));
}

TEST(Spec, ATextBetweenQuotesStaysAsItIs) {
  const Spec spec = parse_spec(R"x(F(A = "Gen 10, {b} (–)", 'say "x"', B=It's))x");
  EXPECT_EQ(quoted_text(spec.arguments.at(0)), "Gen 10, {b} (–)");
  EXPECT_EQ(quoted_text(spec.arguments.at(1)), R"(say "x")");
  EXPECT_EQ(spec.arguments.at(2).typed, "It's");
  EXPECT_THAT(swept(R"(f(w={"../A,1.pt", 'B}'}, x="{1,2}"))"),
              ElementsAre(R"(f(w="../A,1.pt", x="{1,2}"))", R"(f(w='B}', x="{1,2}"))"));
  EXPECT_THAT(error_of([] { parse_spec("f(w=\"a)"); }), HasSubstr("has to end with the quote"));
}

TEST(Spec, MistakesAreNamed) {
  EXPECT_THAT(error_of([] { parse_spec("astar(h1"); }), HasSubstr("expected ')' at the end"));
  EXPECT_THAT(error_of([] { parse_spec("astar(h1))"); }), HasSubstr("expected the end"));
  EXPECT_THAT(error_of([] { parse_spec(""); }), HasSubstr("expected a name"));
  EXPECT_THAT(error_of([] { parse_spec("a({1,2})"); }), HasSubstr("only one fits"));
  EXPECT_THAT(error_of([] { parse_sweep("a({4..2})"); }), HasSubstr("a range goes up"));
}

TEST(Spec, StatedLimitsHold) {
  const auto nested = [](std::size_t depth) {
    std::string text;
    for (std::size_t i = 0; i < depth; ++i) text += "f(";
    return text + "x" + std::string(depth, ')');
  };
  EXPECT_EQ(to_string(parse_spec(nested(32))), nested(32));
  EXPECT_THAT(error_of([&] { parse_spec(nested(33)); }), HasSubstr("nested more than 32"));
  EXPECT_THAT(parse_sweep("a({1..100},{1..100})"), SizeIs(10'000));
  EXPECT_THAT(error_of([] { parse_sweep("a({1..100},{1..101})"); }), HasSubstr("more than 10,000"));
  EXPECT_THAT(error_of([] { parse_sweep("a({1..9000000000000000000})"); }), HasSubstr("more than 10,000"));
}

TEST(Arguments, FillParametersByPositionByKeyAndByDefault) {
  const std::vector<Parameter> parameters{{"first", "one"}, {"second", "2"}, {"third", "3"}};
  const auto bind = [&](const char* spec) { return Arguments(parse_spec(spec), parameters); };
  const Arguments arguments = bind("f(x, third=7)");
  EXPECT_EQ(arguments.spec("first").name, "x");
  EXPECT_EQ(arguments.integer("second", 0, 9), 2);
  EXPECT_EQ(arguments.integer("third", 0, 9), 7);
  EXPECT_THAT(error_of([&] { std::ignore = arguments.integer("third", 0, 5); }), HasSubstr("third of f: '7'"));
  EXPECT_THAT(error_of([&] { bind("f(secnd=1)"); }), HasSubstr("did you mean 'second'?"));
  EXPECT_THAT(error_of([&] { bind("f(x, first=y)"); }), HasSubstr("first twice"));
  EXPECT_THAT(error_of([&] { bind("f(1, 2, 3, 4)"); }), HasSubstr("takes only"));
}

}  // namespace
}  // namespace searchlab::test
