#include "solvers/text/text_input.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "solvers/text/cells.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

constexpr std::string_view not_text = "is not a text file; save it as plain text or CSV";

/// Appends `piece` with a line feed for each CR or CR LF. `after_carriage_return` carries over between pieces.
void append_with_line_feeds(std::string& text, std::string_view piece, bool& after_carriage_return) {
  while (!piece.empty()) {
    if (std::exchange(after_carriage_return, false) && piece.starts_with('\n')) piece.remove_prefix(1);
    const std::size_t end = piece.find('\r');
    text += piece.substr(0, end);
    if (end == std::string_view::npos) return;
    text += '\n';
    after_carriage_return = true;
    piece.remove_prefix(end + 1);
  }
}

bool is_ascii(std::string_view text) {
  unsigned char bits = 0;
  for (const char c : text) bits |= static_cast<unsigned char>(c);  // no early exit, so that it vectorizes
  return bits < 0x80;
}

}  // namespace

TextInput::TextInput(Descriptor file, Place origin, std::uint64_t most_bytes)
    : file_(std::move(file)), origin_(std::move(origin)), most_bytes_(most_bytes) {
  if (struct stat status{}; file_ && ::fstat(file_.number(), &status) == 0) {
    refuse_if_too_large(static_cast<std::uint64_t>(status.st_size));
    may_block_ = !S_ISREG(status.st_mode);
  }
}

TextInput TextInput::from_file(const std::filesystem::path& path, std::uint64_t most_bytes) {
  TextInput input(Descriptor::open_to_read(path), {path.string()}, most_bytes);
  input.folder_ = path.parent_path();
  return input;
}

TextInput TextInput::from_standard_input() {
  return {Descriptor::duplicate(STDIN_FILENO), {"standard input"}, largest_file};
}

TextInput TextInput::from_string(std::string text, Place origin) {
  TextInput input(Descriptor(), std::move(origin), largest_file);
  input.undecoded_ = std::move(text);
  return input;
}

void TextInput::refuse_if_too_large(std::uint64_t bytes) const {
  if (bytes <= most_bytes_) return;
  throw InputError(place(0), fmt::format("is larger than the limit of {}", format_bytes(most_bytes_)));
}

std::string TextInput::take_decoded() {
  if (!encoding_) {
    if (is_ascii(undecoded_)) return std::exchange(undecoded_, {});
    if (!ended_ && !is_ascii({&undecoded_.back(), 1})) return {};  // it may end within a character
    encoding_ = encoding_of(undecoded_);
    if (!encoding_) throw InputError(place(0), not_text);
  }
  return take_as_utf8(undecoded_, *encoding_);
}

bool TextInput::read_more() {
  if (ended_) return false;
  const std::ptrdiff_t count = file_ ? file_.read_onto(undecoded_) : 0;
  if (count < 0) throw InputError(place(0), with_errno("can't be read"));
  ended_ = count == 0;
  refuse_if_too_large(bytes_read_ += static_cast<std::uint64_t>(count));

  const std::string piece = take_decoded();
  if (piece.find('\0') != std::string::npos) throw InputError(place(0), not_text);
  text_.erase(0, std::exchange(start_, 0));
  append_with_line_feeds(text_, piece, after_carriage_return_);
  return true;
}

std::optional<std::string_view> TextInput::next_raw_line() {
  std::size_t end = text_.find('\n', start_);
  while (end == std::string::npos) {
    const std::size_t searched = text_.size() - start_;
    if (!read_more()) break;
    end = text_.find('\n', start_ + searched);
  }
  if (start_ == text_.size()) return std::nullopt;
  const std::string_view line = std::string_view(text_).substr(start_, end - start_);
  last_start_ = std::exchange(start_, std::min(start_ + line.size() + 1, text_.size()));
  ++line_number_;
  return line;
}

std::optional<std::string_view> TextInput::next_line() {
  const auto line = next_raw_line();
  if (!line || !encoding_ || is_ascii(*line)) return line;
  plain_line_ = without_typography(*line);
  return plain_line_;
}

std::optional<std::string> TextInput::next_entry() {
  while (const auto line = next_line()) {
    if (const std::string_view text = trim(before_comment(*line)); !text.empty()) return std::string(text);
  }
  return std::nullopt;
}

std::string TextInput::rest() {
  while (read_more()) {
  }
  return valid_utf8(std::string_view(text_).substr(std::exchange(start_, text_.size())));
}

}  // namespace searchlab
