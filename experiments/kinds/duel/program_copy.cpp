#include "experiments/kinds/duel/program_copy.h"

#include <elf.h>
#include <fcntl.h>
#include <sys/sendfile.h>
#include <unistd.h>

#include <fmt/format.h>

namespace searchlab {
namespace {

std::string path_to(const Descriptor& file) { return fmt::format("/proc/{}/fd/{}", ::getpid(), file.number()); }

}  // namespace

ProgramCopy::ProgramCopy(const std::filesystem::path& program) : path_(program) {
  const Descriptor original(::open(program.c_str(), O_RDONLY | O_CLOEXEC));
  std::string start;
  if (original.read_onto(start, SELFMAG) < 0 || start != ELFMAG) return;
  std::error_code missing;
  const std::filesystem::path folder = std::filesystem::canonical(program, missing).parent_path();
  const Descriptor written(::open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0700));
  const auto size = static_cast<off_t>(std::filesystem::file_size(program, missing));
  for (off_t copied = 0; copied < size;) {
    if (::sendfile(written.number(), original.number(), &copied, static_cast<std::size_t>(size - copied)) <= 0) return;
  }
  copy_ = Descriptor::open_to_read(path_to(written));  // a file that is open for writing can't be started
  path_ = path_to(copy_);
}

}  // namespace searchlab
