// Results go to standard output, and notes and progress to standard error.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace searchlab::cli {

/// Buffered. Both throw EnvironmentError, as when the disk is full or the pipe is closed.
void print(std::string_view text);
void flush_output();

/// A line on standard error, stripped of control codes.
void note(std::string_view text);

/// Whether `stream` is a terminal that takes escape codes.
bool is_terminal(std::FILE* stream);

/// `text` as one word for a shell.
std::string shell_word(std::string_view text);

}  // namespace searchlab::cli
