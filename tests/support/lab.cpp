#include "tests/support/lab.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <thread>

#include <fmt/format.h>

#include "solvers/system/descriptor.h"
#include "solvers/text/quantity.h"
#include "solvers/text/text.h"

namespace searchlab::test {
namespace {

/// No test touches the user's own cache.
[[maybe_unused]] const bool has_own_cache = ::setenv("SEARCHLAB_CACHE", SEARCHLAB_TEST_CACHE, 1) == 0;

/// RFC 4180, written apart from the product's own reading and writing of CSV.
std::vector<Strings> parse_csv(const std::string& text) {
  std::vector<Strings> rows{{""}};
  bool quoted = false;
  char previous = 0;
  for (const char c : text) {
    if (c == '"') {
      quoted = !quoted;
      if (quoted && previous == '"') rows.back().back() += c;
    } else if (c == ',' && !quoted) {
      rows.back().emplace_back();
    } else if (c == '\n' && !quoted) {
      rows.push_back({""});
    } else {
      rows.back().back() += c;
    }
    previous = c;
  }
  rows.pop_back();
  return rows;
}

}  // namespace

Lab::Lab(std::string program) : program_(std::move(program)) {
  std::string name = (std::filesystem::temp_directory_path() / "searchlab-test-XXXXXX").string();
  if (::mkdtemp(name.data()) == nullptr) throw std::runtime_error("can't make a scratch folder");
  folder_ = name;
}

Lab::~Lab() {
  for (const pid_t process : processes()) ::kill(process, SIGKILL);
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

void Lab::write(const std::string& name, const std::string& text) const {
  std::filesystem::create_directories(path(name).parent_path());
  std::ofstream(path(name), std::ios::binary) << text;
}

std::string Lab::read(const std::string& name) const { return contents_or_empty(path(name)); }

Strings Lab::lines(const std::string& name) const {
  const std::string text = read(name);
  const auto pieces = split(text, "\n");
  return {pieces.begin(), pieces.end()};
}

std::vector<CsvRecord> Lab::csv(const std::string& name) const {
  const std::vector<Strings> rows = parse_csv(read(name));
  std::vector<CsvRecord> records;
  for (std::size_t row = 1; row < rows.size(); ++row) {
    EXPECT_EQ(rows[row].size(), rows[0].size()) << "in row " << row << " of " << name;
    CsvRecord& record = records.emplace_back();
    for (std::size_t i = 0; i < rows[0].size(); ++i) record[rows[0][i]] = rows[row].at(i);
  }
  return records;
}

Strings Lab::column(const std::string& name, const std::string& heading) const {
  Strings values;
  for (const CsvRecord& record : csv(name)) values.push_back(record.at(heading));
  return values;
}

pid_t Lab::spawn(const std::string& command, const std::string& input) const {
  write(".in", input);
  Strings words{
      "sh", "-c",
      fmt::format("cd '{0}' && export SEARCHLAB_LAB='{0}' searchlab='{1}' && exec <.in >.$$.out 2>.$$.err && {2}",
                  folder_.string(), program_, command)};
  const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
  pid_t process = 0;
  if (::posix_spawnp(&process, "sh", nullptr, nullptr, arguments.data(), environ) != 0)
    throw std::runtime_error("no sh");
  return process;
}

Finished Lab::wait(pid_t process) const {
  int status = 0;
  ::waitpid(process, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read(fmt::format(".{}.out", process)),
          read(fmt::format(".{}.err", process))};
}

Finished Lab::shell(const std::string& command, const std::string& input) const { return wait(spawn(command, input)); }

Finished Lab::run(const std::string& arguments, const std::string& input) const {
  return shell("exec \"$searchlab\" " + arguments, input);
}

pid_t Lab::start(const std::string& arguments) const { return spawn("exec \"$searchlab\" " + arguments, ""); }

Finished Lab::run_config(const std::string& config, const std::string& flags) const {
  write("c.toml", config);
  return run("run c.toml --out out --force " + flags);
}

std::vector<pid_t> Lab::processes() const {
  std::vector<pid_t> found;
  const std::string mark = "SEARCHLAB_LAB=" + folder_.string();
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    const auto id = to_integer(entry.path().filename().native());
    if (id && contents_or_empty(entry.path() / "environ").find(mark) != std::string::npos) {
      found.push_back(static_cast<pid_t>(*id));
    }
  }
  return found;
}

bool can_isolate() { return Lab().shell("bwrap --unshare-all --ro-bind / / --proc /proc true").exit == 0; }

bool eventually(const std::function<bool()>& condition) {
  for (int tries = 0; tries < 4000; ++tries) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return false;
}

testing::Matcher<Finished> exits(int code, const std::string& text) {
  return testing::AllOf(testing::Field("exit", &Finished::exit, code),
                        testing::Field("err", &Finished::err, testing::HasSubstr(text)));
}

void PrintTo(const Finished& finished, std::ostream* out) {
  *out << "exit " << finished.exit << ", with the output\n"
       << finished.out.substr(0, 2000) << "and the errors\n"
       << finished.err;
}

}  // namespace searchlab::test
