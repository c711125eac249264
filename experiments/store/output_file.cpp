#include "experiments/store/output_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <random>
#include <utility>

#include <fmt/format.h>

#include "solvers/system/error.h"

namespace searchlab {
namespace {

constexpr std::string_view draft_suffix = ".searchlab-draft";

}  // namespace

// The draft's name is random, because programs on several machines may write the same file at once.
OutputFile::OutputFile(std::filesystem::path path)
    : path_(std::move(path)),
      draft_(fmt::format("{}.{:08x}{}", path_.string(), std::random_device()(), draft_suffix)),
      file_(::open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)) {
  if (!file_) fail();
}

OutputFile::~OutputFile() {
  if (file_) ::unlink(draft_.c_str());
}

void OutputFile::write(std::string_view text) {
  buffer_ += text;
  if (buffer_.size() >= std::size_t{1} << 16U) flush();
}

void OutputFile::flush() {
  if (!file_.write(buffer_)) fail();
  buffer_.clear();
}

void OutputFile::commit() {
  flush();
  if (::fdatasync(file_.number()) != 0 || std::rename(draft_.c_str(), path_.c_str()) != 0) fail();
  file_ = Descriptor();
}

// Unlike a lock or an exclusive rename, link() is atomic on NFS too. A file system without links gets a plain rename.
bool OutputFile::commit_if_new() {
  flush();
  if (::fdatasync(file_.number()) != 0) fail();
  if (::link(draft_.c_str(), path_.c_str()) == 0) return true;
  if (errno == EEXIST) return false;
  commit();
  return true;
}

void OutputFile::fail() const { throw EnvironmentError(with_errno("can't write " + path_.string())); }

void write_file(const std::filesystem::path& path, std::string_view text) {
  OutputFile file(path);
  file.write(text);
  file.commit();
}

bool write_new_file(const std::filesystem::path& path, std::string_view text) {
  OutputFile file(path);
  file.write(text);
  return file.commit_if_new();
}

bool is_draft(std::string_view file_name) { return file_name.ends_with(draft_suffix); }

}  // namespace searchlab
