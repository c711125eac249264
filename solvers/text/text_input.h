// Lines of text from a file as people save it: any line end, a byte order mark, UTF-16 or Windows-1252, no final
// newline.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "solvers/system/descriptor.h"
#include "solvers/system/error.h"
#include "solvers/text/encoding.h"
#include "solvers/text/quantity.h"

namespace searchlab {

/// What `Domain::read` is given: call `next_line` until it gives nothing. It reads a piece at a time, so its memory
/// follows the longest line and not the file. Throws InputError.
class TextInput {
 public:
  static constexpr std::uint64_t largest_file = 2 * gibibyte;

  static TextInput from_file(const std::filesystem::path& path, std::uint64_t most_bytes = largest_file);
  static TextInput from_standard_input();

  /// A file, or standard input for `-`.
  static TextInput from_argument(const std::string& name) {
    return name == "-" ? from_standard_input() : from_file(name);
  }

  /// Text that stands at `origin` in something else, such as a config. Every error in it is reported there.
  static TextInput from_string(std::string text, Place origin);

  /// The next line, without its end and with no-break spaces and the like in ASCII. Valid until the next call.
  std::optional<std::string_view> next_line();

  /// For a file with an instance on each line: the next that isn't blank, trimmed and without its comment.
  std::optional<std::string> next_entry();

  /// Makes the line that was just read the next one again.
  void put_back_line() {
    start_ = last_start_;
    --line_number_;
  }

  /// All that is left, as UTF-8 with line feeds, and otherwise as it was written.
  std::string rest();

  /// Whether reading on may have to wait, as for a terminal or a pipe.
  [[nodiscard]] bool may_block() const { return may_block_; }

  /// The number of the line that was read last.
  [[nodiscard]] std::size_t line_number() const { return line_number_; }

  /// A line's place, for a message. Line 0 is the whole input.
  [[nodiscard]] Place place(std::size_t line) const { return file_ ? Place{origin_.source, line} : origin_; }

  /// The folder that files named in the input are relative to.
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  /// A reader tells what it skipped, and what it assumed where the file is silent.
  void remark(std::size_t line, std::string_view text) { remarks_.emplace_back(InputError(place(line), text).what()); }
  void pass_on_remarks(const TextInput& other) {
    remarks_.insert(remarks_.end(), other.remarks_.begin(), other.remarks_.end());
  }
  [[nodiscard]] const std::vector<std::string>& remarks() const { return remarks_; }

  std::uint64_t seed = 1;  // for what the text leaves to chance, such as the next throw in a game

 private:
  TextInput(Descriptor file, Place origin, std::uint64_t most_bytes);

  std::optional<std::string_view> next_raw_line();
  bool read_more();
  std::string take_decoded();
  void refuse_if_too_large(std::uint64_t bytes) const;

  Descriptor file_;
  Place origin_;
  std::filesystem::path folder_;
  std::uint64_t most_bytes_;
  std::uint64_t bytes_read_ = 0;
  std::optional<std::string> encoding_;  // none, while all has been ASCII
  std::string undecoded_;
  std::string text_;  // decoded, with line feeds; lines before `start_` have been handed out
  std::size_t start_ = 0;
  std::size_t last_start_ = 0;
  bool after_carriage_return_ = false;
  bool ended_ = false;
  bool may_block_ = false;
  std::size_t line_number_ = 0;
  std::string plain_line_;
  std::vector<std::string> remarks_;
};

}  // namespace searchlab
