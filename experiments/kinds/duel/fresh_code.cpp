#include "experiments/kinds/duel/fresh_code.h"

#include <fcntl.h>
#include <unistd.h>

#include <fmt/format.h>

#include "experiments/process/process.h"
#include "solvers/text/text.h"

namespace searchlab {
namespace {

namespace fs = std::filesystem;

std::string path_to(const Descriptor& file) { return fmt::format("/proc/{}/fd/{}", ::getpid(), file.number()); }

}  // namespace

CodeFiles code_among(const NamedFiles& files, const std::vector<std::string>& variables) {
  CodeFiles code;
  for (const fs::path& file : files.unwritten()) {
    if (!is_compiled(file)) continue;
    const fs::path program = *code.insert(fs::canonical(file)).first;
    const Said said = run_tool({.arguments = {"ldd", program}, .variables = variables}, 10);
    for (const std::string_view line : split(said.output, "\n")) {  // libm.so.6 => /lib/libm.so.6 (0x7f1c2000)
      if (const std::size_t arrow = line.find("=> /"); arrow != std::string_view::npos)
        code.insert(fs::weakly_canonical(line.substr(0, line.rfind(" (")).substr(arrow + 3)));
    }
  }
  return code;
}

// The kernel hands out first the pages that it got back last. So all files are dropped in a fixed order before any is
// read, and the coin alone decides which side gets which pages.
void reload(const std::array<CodeFiles, 2>& sides, std::size_t first) {
  constexpr off_t most_bytes = 64 * mebibyte;  // the code comes first, and what follows is mostly for debuggers
  std::array<std::vector<Descriptor>, 2> dropped;
  for (const std::size_t side : {0U, 1U}) {
    for (const fs::path& path : sides[side]) {
      if (sides[1 - side].contains(path)) continue;
      const Descriptor& file = dropped[side].emplace_back(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
      ::fdatasync(file.number());  // only pages that are on the disk can be dropped
      ::posix_fadvise(file.number(), 0, most_bytes, POSIX_FADV_DONTNEED);
    }
  }
  for (const std::size_t side : {first, 1 - first}) {
    for (const Descriptor& file : dropped[side]) {
      std::string block;
      while (file.read_onto(block) > 0 && ::lseek(file.number(), 0, SEEK_CUR) < most_bytes) block.clear();
    }
  }
}

ProgramCopy::ProgramCopy(const fs::path& program) : path_(program) {
  if (!is_compiled(program)) return;
  std::error_code failure;
  const fs::path folder = fs::canonical(program, failure).parent_path();
  const Descriptor written(::open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0700));
  if (!fs::copy_file(program, path_to(written), fs::copy_options::overwrite_existing, failure)) return;
  copy_ = Descriptor::open_to_read(path_to(written));  // a file that is open for writing can't be started
  path_ = path_to(copy_);
}

}  // namespace searchlab
