#include "experiments/run/one_shot.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include <fmt/format.h>

#include "experiments/run/program_output.h"
#include "solvers/kits/games/playable.h"

namespace searchlab {
namespace {

/// `word` with each `{name}` that is among `values` replaced. Other braces are left alone.
std::string filled_in(std::string word, const Options& values) {
  for (std::size_t open = 0; (open = word.find('{', open)) != std::string::npos;) {
    const std::size_t close = word.find('}', open);
    const auto value = close == std::string::npos ? values.end() : values.find(word.substr(open + 1, close - open - 1));
    if (value != values.end()) word.replace(open, close + 1 - open, value->second);
    open += value == values.end() ? 1 : value->second.size();
  }
  return word;
}

/// By what Python, Java, Go and Rust say then.
bool died_reading(std::string_view errors) {
  return std::ranges::any_of(
      std::array{"EOF", "ValueError", "IndexError", "NoSuchElement", "NumberFormat", "ParseIntError"},
      [&](const char* sign) { return errors.find(sign) != std::string_view::npos; });
}

}  // namespace

OneShot::~OneShot() {
  if (!file_.empty()) ::unlink(file_.c_str());
}

void OneShot::ask(std::span<const Question> questions, const SampleSink& sink) {
  for (std::size_t i = 0; i < questions.size(); ++i) sink(i, take_sample(questions[i]));
}

Sample OneShot::take_sample(const Question& question) {
  const Instance& instance = *question.instance;
  const std::string input = instance.setting->program_input(instance.text, program_.wants_grid);
  Process process(warden_, command_for(question, input));
  process.send(input);
  const Process::Event event =
      process.wait_for_end({Clock::now(), plan_.limits.seconds, plan_.limits.memory_bytes, stop_});
  const Ending ending = process.stop();

  Sample sample{.cpu_seconds = ending.cpu_seconds};
  if (event == Process::Event::ended && ending.succeeded()) {
    sample.outcome = find_outcome(process.output(), instance, info_, program_.answers_with_tiles);
  } else {
    sample.outcome.answer = failure_of(process, event, plan_.limits);
  }
  sample.outcome.seconds = ending.seconds;
  sample.memory_bytes = std::max(ending.peak_memory, process.take_sampled_peak());
  sample.error_output = process.take_error_output();
  if (sample.outcome.answer.status == Status::crashed && died_reading(sample.error_output) &&
      instance.setting->program_input(instance.text, true) != input)
    sample.outcome.answer.reason += R"(; if it reads the rows one by one, give it input = "grid")";
  constexpr std::size_t most_kept = 16'384;
  if (const std::string_view printed = trim(process.output()); !printed.empty())
    sample.error_output += fmt::format("\n---- the end of its output ----\n{}",
                                       printed.substr(printed.size() - std::min(printed.size(), most_kept)));
  hold_to_limits(sample, plan_.limits);
  return sample;
}

Command OneShot::command_for(const Question& question, const std::string& input) {
  Options values = options_in_full(*question.instance->setting, info_);
  values["instance"] = question.instance->text;
  if (const auto* const game = dynamic_cast<const games::Playable*>(question.instance->setting->game()))
    values["to_move"] = lowercase(game->info().sides.at(game->side_to_move(question.instance->text)));
  values["seed"] = std::to_string(question.seed);
  values["time"] = fmt::format("{}", plan_.limits.seconds);
  Command command{.folder = program_.folder.string()};
  for (const std::string& word : program_.command) {
    if (word.find("{file}") != std::string::npos) values["file"] = file_holding(input);
    command.arguments.push_back(filled_in(word, values));
  }
  return command;
}

std::string OneShot::file_holding(const std::string& input) {
  if (file_.empty()) {
    std::string name =
        std::filesystem::absolute(std::filesystem::temp_directory_path() / "searchlab-XXXXXX.txt").string();
    if (!Descriptor(::mkstemps(name.data(), 4))) throw EnvironmentError(with_errno("can't write " + name));
    file_ = name;
  }
  if (!(std::ofstream(file_, std::ios::binary) << input).flush())
    throw EnvironmentError(with_errno("can't write " + file_.string()));
  return file_.string();
}

}  // namespace searchlab
