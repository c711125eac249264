#include "experiments/remote/domain.h"

#include <list>

#include "experiments/process/private_copy.h"
#include "experiments/remote/setting.h"
#include "solvers/kits/constraints/parts.h"
#include "solvers/kits/games/parts.h"
#include "solvers/kits/paths/parts.h"

namespace searchlab {
namespace {

constexpr const char* no_arguments = "-";

ClassShape shape_of(const ClassOrder& order) {
  try {
    return parse_json(order.description).get<ClassShape>();
  } catch (const Json::exception&) {
    throw InputError("the description of " + order.name + " is damaged");
  }
}

class RemoteDomain {
 public:
  RemoteDomain(ClassOrder order, std::shared_ptr<RulesProcesses> processes)
      : order_(std::move(order)), processes_(std::move(processes)), shape_(shape_of(order_)) {
    const bool has_own_instance = !shape_.is_game() && is_among(shape_.takes, "nothing optional");
    DomainParts parts{
        .info = shape_.info(order_.name),
        .origin = {order_.folder, order_.description, !has_own_instance,
                   !has_own_instance || shape_.takes != "nothing"},
        .setting = [this](const Options& options, std::string_view /*shared*/) { return setting(options); }};
    if (shape_.is_game()) {
      domain_ = games::game_domain(std::move(parts));
      return;
    }
    if (!shape_.has_constraints) parts.info.display_options = {paths::steps_option()};
    parts.read = [this](TextInput& input, const Options& options, const InstanceSink& sink) {
      read(input, options, sink);
    };
    if (has_own_instance)
      parts.example = [this](const Options& options) {
        return TitledInstance{{setting(options), no_arguments}, shape_.title};
      };
    domain_ = (shape_.has_constraints ? constraints::constraint_domain : paths::path_domain)(std::move(parts));
  }
  RemoteDomain(const RemoteDomain&) = delete;
  RemoteDomain& operator=(const RemoteDomain&) = delete;

  [[nodiscard]] const ClassOrder& order() const { return order_; }
  [[nodiscard]] const std::shared_ptr<RulesProcesses>& processes() const { return processes_; }
  [[nodiscard]] const Domain& domain() const { return *domain_; }

 private:
  [[nodiscard]] std::shared_ptr<const Setting> setting(Options options) const {
    options.erase("plies");
    return remote_setting(*domain_, shape_, {processes_, std::move(options), order_.limits});
  }

  /// The line for a class that takes a `path`. Its comment makes another instance of a file that has changed.
  [[nodiscard]] std::string line_for_file(const TextInput& input) const {
    const std::filesystem::path file = input.place(0).source;
    if (input.place(1).line != 1 || !std::filesystem::is_regular_file(file))
      throw InputError(input.place(0), shape_.title + " takes a path, so each instance has to be a file");
    const std::filesystem::path path = std::filesystem::proximate(file, order_.folder);
    return fmt::format("path={}  # {}", json_string(path.string()), checksum_of_files(file));
  }

  void read(TextInput& input, const Options& options, const InstanceSink& sink) const {
    const std::shared_ptr<const Setting> own = setting(options);
    const auto hand_on = [&](const std::string& text, std::size_t line) {
      try {
        // To check any solution, the problem has to be made.
        std::ignore = RemoteRules{processes_, {}, order_.limits}.ask<Verdict>("check", text, Answer::solved(""));
      } catch (const std::runtime_error& error) {
        throw InputError(input.place(line), error.what());
      }
      sink({own, text});
    };
    if (shape_.takes == "path") {
      hand_on(line_for_file(input), 0);
      return;
    }
    bool is_empty = true;
    while (const auto line = input.next_line()) {
      const std::string_view text = trim(*line);
      if (text == "#" || text.starts_with("# ")) {
        input.remark(input.line_number(), "is skipped as a comment; put it in quotes if it is an instance");
      } else if (!text.empty()) {
        is_empty = false;
        hand_on(std::string(text), input.line_number());
      }
    }
    if (is_empty && shape_.takes != "arguments") hand_on(no_arguments, 0);
  }

  ClassOrder order_;
  std::shared_ptr<RulesProcesses> processes_;
  ClassShape shape_;
  std::shared_ptr<const Domain> domain_;
};

std::string describe_class(const ClassOrder& order, const std::string& scripts, RulesProcesses& processes) {
  try {
    Json description = processes.ask(Json::array({"describe", Options()}), order.limits);
    description["scripts"] = scripts;
    return to_text(description);
  } catch (const std::runtime_error& error) {
    throw InputError({order.name}, error.what());
  }
}

/// One class may be wanted several times, under other limits. It then keeps its processes.
const Domain& open_class(std::list<RemoteDomain>& opened, ClassOrder order) {
  const auto known = std::ranges::find_if(opened, [&](const RemoteDomain& domain) {
    return domain.order().name == order.name && (order.folder.empty() ? domain.order().description == order.description
                                                                      : domain.order().folder == order.folder);
  });
  if (known != opened.end()) {
    return opened
        .emplace_back(ClassOrder{order.name, known->order().folder, known->order().description, order.limits},
                      known->processes())
        .domain();
  }
  const auto processes = std::make_shared<RulesProcesses>(order);
  if (!order.folder.empty())
    order.description = describe_class(order, checked_class(order.name, order.folder), *processes);
  return opened.emplace_back(std::move(order), processes).domain();
}

}  // namespace

ClassOpener python_opener() {
  return [opened = std::make_shared<std::list<RemoteDomain>>()](const ClassOrder& order) -> const Domain& {
    return open_class(*opened, order);
  };
}

}  // namespace searchlab
