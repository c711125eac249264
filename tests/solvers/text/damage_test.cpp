// No reader answers for a smaller board than its file holds, however the file is damaged.
#include <algorithm>
#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "experiments/cli/program.h"
#include "solvers/text/text.h"
#include "tests/support/testing.h"

namespace searchlab::test {
namespace {

struct Form {
  std::string domain;
  Options options;                                      // of the generator
  std::function<std::string(const Instance&)> drawing;  // with a line for each row
  std::function<std::size_t(const Instance&)> rows_in;  // that hold anything
};

Strings rows_of(const std::string& text) {
  const auto lines = split(text, "\n");
  return {lines.begin(), lines.end()};
}

/// Each symbol becomes another, always the same.
std::string in_another_alphabet(std::string row, Random& random) {
  std::string strange = random.choice(Strings{"WQZKVJHMNT", "wqzkvjhmnt", "$?!&^~<>:/", "OoIlUuYyCc", "%@*-+=#~$&"});
  random.shuffle(strange);
  std::string seen;
  for (char& c : row) {
    if (c == ' ') continue;
    if (seen.find(c) == std::string::npos) seen += c;
    c = strange[seen.find(c) % strange.size()];
  }
  return row;
}

/// Returns the rows that the file still has.
std::size_t damage(Strings& rows, Random& random) {
  const std::size_t count = rows.size();
  const auto row = rows.begin() + static_cast<std::ptrdiff_t>(random.below(count));
  switch (random.below(5)) {
    case 0:
      (*row)[random.below(row->size())] = static_cast<char>('!' + random.below('~' - '!' + 1));
      return count;
    case 1:
      *row = in_another_alphabet(*row, random);
      return count;
    case 2:
      rows.erase(row);
      return count - 1;
    case 3:
      rows.insert(row, std::string(*row));
      return count + 1;
    default:
      rows.insert(row, random.choice(Strings{"Goal:", "Start", "Row 2", "Solution:", "Next one", "Q1", "END"}));
      return count;
  }
}

void hold_to_every_row(const Form& form) {
  const Domains domains = built_in_domains();
  const Domain& domain = find_domain(domains, form.domain);
  int answers = 0;
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    Random random(seed);
    Strings rows = rows_of(form.drawing(generated(domain, 1, form.options, seed % 50).at(0)));
    if (seed % 2 == 1 && !form.options.contains("spaced")) {
      for (std::string& row : rows) std::erase(row, ' ');
    }
    const std::size_t left = damage(rows, random);
    const std::string text = fmt::format("{}\n", fmt::join(rows, "\n"));
    std::vector<Instance> instances;
    TextInput input = TextInput::from_string(text, {"in"});
    if (error_of([&] {
          read_instances(domain, input, {}, [&](Instance read) { instances.push_back(std::move(read)); });
        }) != "no error")
      continue;
    ++answers;
    std::size_t read =
        form.domain == "tiles" && text.find("Goal") != std::string::npos ? form.rows_in(instances[0]) : 0;
    for (const Instance& instance : instances) read += form.rows_in(instance);
    EXPECT_TRUE(read == left ||
                (form.domain == "connect4" && instances.size() == 1 && input.remarks().size() + left <= rows.size()))
        << text;
  }
  EXPECT_GT(answers, 20) << "some damage is harmless";
}

std::string as_grid(const Instance& instance) { return instance.setting->program_input(instance.text, true); }
std::size_t rows_of_grid(const Instance& instance) { return rows_of(as_grid(instance)).size(); }

TEST(DamagedFiles, OfTilesAreRefusedOrReadWhole) {
  hold_to_every_row({"tiles", {}, as_grid, rows_of_grid});
  hold_to_every_row({"tiles", {{"size", "4x4"}, {"spaced", ""}}, as_grid, rows_of_grid});
  const auto thrice = [](const Instance& board) { return fmt::format("{0}\n{0}\n{0}\n", board.text); };
  hold_to_every_row({"tiles", {}, thrice, [](const Instance& /*board*/) { return 1; }});
}

TEST(DamagedFiles, OfSudokuAreRefusedOrReadWhole) {
  hold_to_every_row({"sudoku", {{"clues", "50"}}, as_grid, rows_of_grid});
  hold_to_every_row({"sudoku", {{"size", "4"}}, as_grid, rows_of_grid});
  const auto thrice = [](const Instance& puzzle) { return fmt::format("{0}\n{0}\n{0}\n", puzzle.text); };
  hold_to_every_row({"sudoku", {{"clues", "50"}}, thrice, [](const Instance& /*puzzle*/) { return 1; }});
}

TEST(DamagedFiles, OfMazesAreRefusedOrReadWhole) {
  // The start and the goal are in the corners, so rows of wall and floor go around them.
  const auto native = [](const Instance& maze) {
    const std::string drawn = maze.setting->write(maze.text);
    return fmt::format("x . x x . x x\n{}x x . . x . x\n", drawn.substr(drawn.find('\n') + 1));
  };
  const auto drawn = [&](const Instance& maze) {
    std::string text = native(maze);
    std::erase(text, ' ');
    std::ranges::replace(text, 'x', '#');
    std::ranges::replace(text, '.', ' ');
    return text;
  };
  const auto rows = [](const Instance& maze) { return std::stoul(maze.setting->shared()); };
  hold_to_every_row({"maze", {{"size", "5x7"}}, native, rows});
  hold_to_every_row({"maze", {{"size", "5x7"}, {"spaced", ""}}, drawn, rows});
}

// Its top rows may be left out, so there it is one board, with no row skipped as a title.
TEST(DamagedFiles, OfConnectFourAreRefusedOrReadWhole) {
  for (const std::string_view discs : {"0rB", ".XO", "012"}) {
    const auto drawn = [&](const Instance& position) {
      std::string text = as_grid(position);
      for (char& c : text) c = c == '0' ? discs[0] : c == 'r' ? discs[1] : c == 'B' ? discs[2] : c;
      return text;
    };
    hold_to_every_row({"connect4", {{"plies", "16"}}, drawn, [](const Instance& /*position*/) { return 0; }});
  }
}

}  // namespace
}  // namespace searchlab::test
