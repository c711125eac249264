#include "solvers/text/answer_line.h"

#include <algorithm>
#include <functional>
#include <set>
#include <string>

#include "solvers/text/quantity.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

class Vocabulary {
 public:
  explicit Vocabulary(std::string_view words) {
    for (const std::string_view word : split(words, " ")) words_.insert(word);
  }

  bool operator()(std::string_view word) const { return words_.contains(word); }

 private:
  std::set<std::string_view> words_;
};

constexpr std::size_t longest_label = 200;

bool names_answer(std::string_view word) {
  static const Vocabulary nouns(
      "solution solved answer result output path route plan moves move actions action steps directions direction "
      "sequence column bestmove");
  return nouns(word);
}

bool has_letter(std::string_view text) { return std::ranges::any_of(text, is_letter); }

/// The first of `marks` that isn't in brackets or the head of an arrow, near the start of the line.
std::size_t find_mark(std::string_view line, std::string_view marks) {
  int depth = 0;
  for (std::size_t at = 0; at < std::min(line.size(), longest_label); ++at) {
    depth +=
        static_cast<int>(line[at] == '(' || line[at] == '[') - static_cast<int>(line[at] == ')' || line[at] == ']');
    const bool is_arrow = line.substr(at).starts_with("=>") ||
                          (at > 0 && line[at] == '>' && (line[at - 1] == '-' || line[at - 1] == '='));
    if (depth <= 0 && !is_arrow && marks.find(line[at]) != std::string_view::npos) return at;
  }
  return std::string_view::npos;
}

std::string_view without_prompts(std::string_view line) {
  static const Vocabulary requests("enter please type choose select provide give your");
  static const Vocabulary articles("a an the your");
  for (std::size_t mark = 0; (mark = find_mark(line, ":?>")) != std::string_view::npos;
       line = trim(line.substr(mark + 1))) {
    const std::vector<std::string> words = words_in(line.substr(0, mark));
    const bool is_request = words.size() > 1 && (requests(words[0]) || (words[0] == "input" && articles(words[1])));
    const bool is_question = line[mark] == '?' && !words.empty();
    if (!is_request && !is_question && !line.starts_with('>')) break;
  }
  return line;
}

bool is_label(std::string_view text) {
  text = without_remark(text);
  const std::vector<std::string> words = words_in(text);
  if (words.size() > 1 && words[0] == "solved" && (words[1] == "in" || words[1] == "at")) return true;
  return std::ranges::none_of(text, is_digit) && std::ranges::all_of(words, is_label_word) &&
         std::ranges::any_of(words, names_answer);
}

/// `Moves: 4` counts them.
bool is_count(std::string_view label, std::string_view value) {
  static const Vocabulary plurals("moves actions steps directions");
  return is_digits(value) && std::ranges::any_of(words_in(label), std::cref(plurals));
}

std::string_view before_next_label(std::string_view value) {
  const std::size_t colon = value.find(": ");
  const std::size_t gap = colon == std::string_view::npos ? colon : value.find_last_of(" \t,;", colon);
  return gap == std::string_view::npos ? value : trim(value.substr(0, gap));
}

/// `no solution`, `not solvable`, `unreachable` and the like, among words that add nothing.
bool is_denial(std::string_view sentence) {
  static const Vocabulary negations("no not t cannot unable failed none false");
  static const Vocabulary denied(
      "solution solutions path route solvable solved solve reachable reached reach possible");
  static const Vocabulary negatives("unsolvable insolvable unsolveable unreachable impossible");
  static const Vocabulary others(
      "a an any the this that given initial start goal state puzzle board sudoku grid maze graph problem instance "
      "configuration input it there i is isn was wasn are has have does doesn did didn do can could couldn be to exist "
      "exists found find available valid sorry unfortunately");
  static const Vocabulary reasons("because since from between for with");
  std::vector<std::string> words = words_in(sentence);
  const auto reason = std::ranges::find_if(words, std::cref(reasons));
  if (reason == words.end() && std::ranges::any_of(sentence, is_digit)) return false;
  if (!sentence.empty() && is_digit(sentence.front())) return false;
  words.erase(reason, words.end());
  const auto has = [&](const Vocabulary& kind) { return std::ranges::any_of(words, std::cref(kind)); };
  const auto is_known = [&](const std::string& word) {
    return negations(word) || denied(word) || negatives(word) || others(word);
  };
  return std::ranges::all_of(words, is_known) && (has(negatives) ? !has(negations) : has(negations) && has(denied));
}

}  // namespace

bool is_label_word(std::string_view word) {
  static const Vocabulary modifiers(
      "the my our a is are of to best optimal shortest cheapest final found goal list taken chosen next ai computer s "
      "board grid puzzle sudoku maze bfs dfs ucs astar ida idastar star greedy dijkstra");
  return names_answer(word) || modifiers(word);
}

std::string_view without_remark(std::string_view value) {
  const std::size_t open = value.rfind(" (");
  return value.ends_with(')') && open != std::string_view::npos && has_letter(value.substr(open))
             ? trim(value.substr(0, open))
             : value;
}

std::vector<std::string_view> answer_values(std::string_view output) {
  std::vector<std::string_view> values;
  bool is_under_other_label = false;
  for (const std::string_view whole : split(output, "\r\n")) {
    const std::string_view line = without_prompts(trim(whole));
    if (line.empty()) continue;
    const std::size_t mark = find_mark(line, ":=");
    const std::string_view label = mark == std::string_view::npos ? "" : line.substr(0, mark);
    const std::string_view rest = trim(line.substr(mark + 1));
    const bool is_answer = is_label(label) && !is_count(label, rest);
    const bool is_lone_value = label.empty() && (has_letter(line) || (line.size() < 3 && is_digits(line)));
    const bool is_left_out = is_under_other_label && is_lone_value && !says_unsolvable(line);
    std::optional<std::int64_t> step;
    without_step_number(line, step);
    is_under_other_label = !label.empty() && rest.empty() && !is_answer && !step;
    if (is_left_out) continue;
    if (!is_answer || rest.empty()) {
      values.push_back(line);
    } else {
      values.push_back(is_denial(line) ? line : without_remark(before_next_label(rest)));
    }
  }
  return values;
}

// A reason may follow, as in `No solution: the parity is odd`, but a number is a count.
bool says_unsolvable(std::string_view value) {
  const std::size_t mark = find_mark(value, ":=");
  if (mark == std::string_view::npos) return value.size() < longest_label && is_denial(without_remark(value));
  const std::string_view rest = trim(value.substr(mark + 1));
  return words_in(rest).size() > 1 ? is_denial(value.substr(0, mark))
                                   : has_letter(rest) && value.size() < longest_label && is_denial(value) &&
                                         !is_denial(value.substr(0, mark));
}

bool says_it_gave_up(std::string_view value) {
  return value.starts_with("No answer (gave_up)") ||
         (value.size() < 10 && words_in(value) == std::vector<std::string>{"gave", "up"});
}

std::string_view without_step_number(std::string_view line, std::optional<std::int64_t>& number) {
  const std::size_t end = line.substr(0, longest_label).find_first_of(":.)");
  number.reset();
  if (end == std::string_view::npos) return line;
  const auto words = split(line.substr(0, end), " \t#");
  const bool is_step =
      !words.empty() && is_digits(words.back()) &&
      (words.size() == 1 || (words.size() == 2 && is_among(lowercase(words[0]), "step move action row")));
  if (is_step) number = to_integer(words.back());
  return is_step ? trim(line.substr(end + 1)) : line;
}

}  // namespace searchlab
