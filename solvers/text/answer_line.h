// The grammar of the lines in which a program gives its answer. A line with any word that it doesn't have is talk.
//
//     line     = { prompt } [ label ":" ] value [ remark ]
//     prompt   = a request up to its ":" or ">", or a question          Enter the board:
//     label    = words that name an answer                              path_to_goal      Solved in 2 moves
//     remark   = words in brackets, or the next label and its value     (2 nodes)         steps: 2
//
// A denial is a sentence that says that there is no solution, such as `This puzzle is not solvable.`
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace searchlab {

/// The value on each line that has any text. A line with a label of another kind, such as `Visited: A C`, stays as it
/// is, and so is no answer in any form. The word under such a label, as in `Visited:` over `A C`, is left out.
std::vector<std::string_view> answer_values(std::string_view output);

/// These take a value.
bool says_unsolvable(std::string_view value);
bool says_it_gave_up(std::string_view value);

/// `value` without words in brackets at its end.
std::string_view without_remark(std::string_view value);

/// `line` without a `Step 3:` or a `3.` before it. `number` gets that number, if there is one.
std::string_view without_step_number(std::string_view line, std::optional<std::int64_t>& number);

/// Whether a word, in lower case, may stand in a label.
bool is_label_word(std::string_view word);

}  // namespace searchlab
