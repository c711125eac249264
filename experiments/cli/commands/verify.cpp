// `searchlab verify`
#include <fmt/format.h>

#include "experiments/cli/command.h"
#include "experiments/cli/terminal.h"
#include "solvers/kits/parts.h"
#include "solvers/text/encoding.h"
#include "solvers/text/text.h"

namespace searchlab::cli {
namespace {

Exit verify(const CommandLine& line, const KnownDomains& domains) {
  const DomainParts& parts = parts_of(domains.find(line.operands().front()));
  if (!parts.verify) throw InputError(line.operands().front() + " has no files of solutions to verify; sudoku has");
  const std::string& file = line.operands().back();
  TextInput input = TextInput::from_argument(file);
  const std::optional<std::string> first_fault =
      parts.verify(input, line.options({{"size"}, {"boxes"}, {"diagonals"}, {"legend"}, {"input_format"}, {"lines"}}));
  note_each(input.remarks());

  print(fmt::format("The solution contained within '{}' is {}.\n", without_control_codes(file),
                    first_fault ? "incorrect" : "correct"));
  if (first_fault) note(*first_fault);
  return first_fault ? Exit::negative_verdict : Exit::done;
}

}  // namespace

Command verify_command() {
  return {.name = "verify",
          .operands = "sudoku FILE",
          .summary = "Checks a finished grid.",
          .example = "searchlab verify sudoku configs/instances/sudoku1.txt",
          .flags = {{"size", "N", "the cells in a row, where the grid doesn't show them"},
                    {"boxes", "RxC", "the rows and columns of a box, where they aren't the usual ones"},
                    {"diagonals", "", "each of the two diagonals has all the digits too"},
                    {"legend", "LEGEND", "what other symbols stand for, as in digits=1-G"},
                    {"input-format", "NAME", "the grammar of the file, where more than one fits"},
                    {"lines", "FIRST-LAST", "read only these lines of the file"}},
          .action = verify};
}

}  // namespace searchlab::cli
