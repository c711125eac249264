#include "experiments/trace/trace_page.h"

#include <embedded/game_trace.html.h>
#include <embedded/game_trace.js.h>
#include <embedded/path_trace.html.h>
#include <embedded/path_trace.js.h>
#include <embedded/trace.css.h>
#include <embedded/trace.js.h>
#include <embedded/tree.js.h>

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "experiments/document/page.h"
#include "experiments/json/fields.h"
#include "experiments/trace/trace_tables.h"
#include "solvers/kits/games/playable.h"

namespace searchlab {
namespace {

/// A whole number for each item, as assets/trace.js unpacks them: the difference from the one before, with its sign in
/// the lowest bit, in digits of 5 bits from the lowest. The last digit is counted from `]`, and the others from `=`.
template <class Items, class Number>
std::string packed_column(const Items& items, const Number& number_of) {
  std::string text;
  std::int64_t before = 0;
  for (const auto& item : items) {
    const std::int64_t number = number_of(item);
    std::int64_t rest = number >= before ? 2 * (number - before) : (2 * (before - number)) - 1;
    for (; rest >= 32; rest /= 32) text += static_cast<char>('=' + (rest % 32));
    text += static_cast<char>(']' + rest);
    before = number;
  }
  return text;
}

std::int64_t place_or_minus_one(std::uint32_t place) { return place == UINT32_MAX ? -1 : std::int64_t{place}; }

/// The texts that a search's columns refer to, each once.
class Glossary {
 public:
  std::int64_t place_of(const std::string& word) {
    const auto [found, is_new] = places_.try_emplace(word, words_.size());
    if (is_new) words_.push_back(word);
    return static_cast<std::int64_t>(found->second);
  }
  [[nodiscard]] const std::vector<std::string>& words() const { return words_; }

 private:
  std::vector<std::string> words_;
  std::unordered_map<std::string, std::size_t> places_;
};

Json path_trace_json(const TracedSearch& search, const std::optional<Scene>& scene) {
  using Step = PathTrace::Step;
  using Wait = PathTrace::Wait;
  constexpr std::size_t most_waits_with_values = 50'000;
  const PathTrace& trace = search.trace.path;
  Glossary glossary;
  const auto word = [&](double value) {
    return glossary.place_of(fmt::format("{:.{}g}", value, value < 1e4 ? 6 : 10));
  };
  const auto& steps = trace.steps();
  const auto& waits = trace.waits();
  const auto end_of = [&](const Wait& wait) { return std::min<std::int64_t>(wait.end, std::ssize(steps) + 1); };
  Json data{{"states", trace.states()},
            {"isSolved", search.outcome.answer.status == Status::solved},
            {"solution", scene ? scene->states : std::vector<std::string>()},
            {"steps",
             {{"state", packed_column(steps, [](const Step& step) { return step.node.state; })},
              {"parent", packed_column(steps, [](const Step& step) { return place_or_minus_one(step.parent); })},
              {"goal", packed_column(steps, [](const Step& step) { return step.is_goal ? 1 : 0; })},
              {"g", packed_column(steps, [&](const Step& step) { return word(step.node.g); })},
              {"h", packed_column(steps, [&](const Step& step) { return word(step.node.h); })},
              {"f", packed_column(steps, [&](const Step& step) { return word(step.node.f); })}}},
            {"waits",
             {{"state", packed_column(waits, [](const Wait& wait) { return wait.node.state; })},
              {"first", packed_column(waits, [](const Wait& wait) { return wait.first; })},
              {"end", packed_column(waits, end_of)},
              {"f", waits.size() > most_waits_with_values ? "" : packed_column(waits, [&](const Wait& wait) {
                 return word(wait.node.f);
               })}}}};
  data["words"] = glossary.words();
  return data;
}

/// The boards of the nodes nearest to the root, and an empty text for the others.
std::vector<std::string> boards_of_nodes(const TracedSearch& search) {
  constexpr std::size_t most_boards = 20'000;
  const Setting& setting = *search.solver->setting;
  const games::Playable& game = games::playable(setting);
  const std::vector<GameTrace::Node>& nodes = search.trace.game.nodes();
  std::vector<std::size_t> order(nodes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t place) { return std::pair(nodes[place].ply, place); });
  order.resize(std::min(order.size(), most_boards));
  std::vector<std::string> positions(nodes.size());
  std::vector<std::string> boards(nodes.size());
  for (const std::size_t place : order) {
    const GameTrace::Node& node = nodes[place];
    const bool is_root = node.parent == GameTrace::none;
    positions[place] = is_root ? search.instance : game.play(positions[node.parent], node.move);
    const auto scene = scene_of(setting, is_root ? search.instance : positions[node.parent], node.move);
    boards[place] = scene ? scene->states.back() : game.draw(positions[place]);
  }
  return boards;
}

Json game_trace_json(const TracedSearch& search) {
  using Node = GameTrace::Node;
  const std::vector<Node>& nodes = search.trace.game.nodes();
  Glossary glossary;
  const auto words = [&](const auto& text_of) {
    return packed_column(nodes, [&](const Node& node) { return glossary.place_of(text_of(node)); });
  };
  const auto window_of = [](const Node& node) {
    if (!node.window) return std::string();
    return fmt::format("[{}, {}]", games::format_value(node.window->alpha), games::format_value(node.window->beta));
  };
  Json data{{"parent", packed_column(nodes, [](const Node& node) { return place_or_minus_one(node.parent); })},
            {"move", words([](const Node& node) { return node.move; })},
            {"isMax", packed_column(nodes, [](const Node& node) { return node.is_max ? 1 : 0; })},
            {"window", words(window_of)},
            {"value", words([](const Node& node) { return node.value ? games::format_value(*node.value) : ""; })},
            {"source", words([](const Node& node) { return std::string(to_string(node.source)); })},
            {"cutOff", words([](const Node& node) { return fmt::format("{}", fmt::join(node.cut_off, " ")); })},
            {"board", packed_column(boards_of_nodes(search),
                                    [&](const std::string& board) { return glossary.place_of(board); })}};
  data["words"] = glossary.words();
  return data;
}

}  // namespace

std::string trace_page(std::span<const TracedSearch> searches) {
  const TracedSearch& first = searches.front();
  if (first.has_constraints()) {
    Document tables;
    for (const TracedSearch& search : searches) std::ranges::move(trace_document(search), std::back_inserter(tables));
    return to_html(tables);
  }
  const Setting& setting = *first.solver->setting;
  Json panels = Json::array();
  std::vector<std::string> names;
  for (const TracedSearch& search : searches) {
    const Answer& answer = search.outcome.answer;
    const bool has_path = !search.is_game() && answer.status == Status::solved;
    Json panel =
        search.is_game()
            ? game_trace_json(search)
            : path_trace_json(search, has_path ? scene_of(setting, search.instance, answer.solution) : std::nullopt);
    panel["solver"] = names.emplace_back(search.solver->name);
    panel["summary"] = search.summary();
    panels.push_back(std::move(panel));
  }
  const std::string title = fmt::format("{}", fmt::join(names, " against "));
  const Json data{{"scene", scene_json(scene_of(setting, first.instance))}, {"searches", std::move(panels)}};
  return to_html(Page{
      .title = title,
      .body = fmt::format("{}{}{}", html_element("h1", title),
                          first.is_game() ? embedded::game_trace_html : embedded::path_trace_html, data_element(data)),
      .style = embedded::trace_css,
      .scripts = {embedded::tree_js, embedded::trace_js,
                  first.is_game() ? embedded::game_trace_js : embedded::path_trace_js}});
}

}  // namespace searchlab
