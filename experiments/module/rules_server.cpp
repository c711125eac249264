#include "experiments/module/rules_server.h"

#include "experiments/define/binding.h"
#include "experiments/module/interpreter.h"
#include "experiments/remote/messages.h"
#include "solvers/kits/games/playable.h"
#include "solvers/kits/parts.h"

namespace searchlab {
namespace {

class RulesServer {
 public:
  /// Without a folder it has only the description, which is enough for its catalogs.
  explicit RulesServer(const Json& first)
      : rules_{.python = first.at("class"), .folder = first.at("folder").get<std::string>()} {
    if (!rules_.folder.empty()) {
      interpreter_.load(rules_);
      return;
    }
    const auto refuse = [this] {
      interpreter_.load(rules_);
      return python::Object();
    };
    described_ = python::make_domain({rules_.python, parse_json(first.at("description").get<std::string>()), refuse});
  }

  Json answer(const Json& request) {
    const std::string call = request.at(0);
    if (call == "describe") return parse_json(describe_target(interpreter_.target(rules_)));
    const Setting& own = setting(request.at(1));
    if (call == "catalogs") return parts_of(own).catalogs();
    if (call == "default_solver") return own.default_solver();
    if (call == "recipe") return describe_recipe(recipe_of(own, spec_in(request.at(2))));
    if (call == "trace") return trace(own, request);
    const std::string instance = request.at(2);
    const Json more = request.size() > 3 ? request[3] : Json();
    if (call == "check") return own.check(instance, more.get<Answer>());
    if (call == "count_solutions") return parts_of(own).count_solutions(instance);
    return own.game() != nullptr ? of_game(games::playable(own), call, instance, more)
                                 : of_paths(own, call, instance, more);
  }

 private:
  const Setting& setting(const Options& options) {
    if (domain_ == nullptr) domain_ = described_ ? described_.get() : &interpreter_.domain(rules_);
    std::shared_ptr<const Setting>& known = settings_[options];
    if (!known) known = domain_->setting(options, "");
    return *known;
  }

  Spec spec_in(const Json& message) {
    return bound(parse_spec(message.at(0).get<std::string>()), definitions_from_json(message.at(1)), &interpreter_);
  }

  static Json describe_recipe(const SolverRecipe& recipe) {
    return {{"claims", recipe.claims}, {"counting", recipe.counting}, {"can_be_traced", recipe.traced != nullptr}};
  }

  Json trace(const Setting& own, const Json& request) {
    Trace taken(request.at(6));
    const std::unique_ptr<Solver> solver = recipe_of(own, spec_in(request.at(2))).traced(taken);
    solver->load(request.at(3).get<std::string>());
    interpreter_.reseed(request.at(5));
    const Outcome outcome = attempt(*solver, request.at(4), request.at(5));
    return {{"outcome", outcome},
            {"path", taken.path.records()},
            {"game", taken.game.records()},
            {"constraints", taken.constraints.records()}};
  }

  static Json of_game(const games::Playable& game, const std::string& call, const std::string& line, const Json& more) {
    if (call == "side") return game.side_to_move(line);
    if (call == "draw") return game.draw(line);
    if (call == "replay_game") return game.replay(line);
    if (call == "legal_moves") return game.legal_moves(line);
    if (call == "lasting_moves") return game.lasting_moves(line, more);
    if (call == "legal_move") return game.legal_move(line, more.get<std::string>());
    if (call == "play") return game.play(line, more.get<std::string>());
    if (call == "result") return game.result(line);
    if (call == "symmetry_key") return game.symmetry_key(line);
    if (call == "has_forced_win") return game.has_forced_win(line, more);
    if (call == "throw_at") return game.throw_at(line, more);
    throw std::logic_error("a game has no call " + call);
  }

  Json of_paths(const Setting& own, const std::string& call, const std::string& instance, const Json& more) {
    if (call == "replay") return own.replay(instance, more.get<std::string>());
    if (listed_ != instance) {
      space_ = parts_of(own).enumerate(instance);
      listed_ = instance;
    }
    if (call == "states") return slice_from(more);
    if (call == "state_name") return space_.name(more);
    if (call == "estimates") return space_.estimate(spec_in(more));
    throw std::logic_error("a path problem has no call " + call);
  }

  [[nodiscard]] StateSlice slice_from(paths::Vertex state) const {
    StateSlice slice;
    for (std::size_t size = 0; state < space_.moves.size() && size < StateSlice::most_moves; ++state) {
      auto& moves = slice.moves.emplace_back();
      for (const std::uint32_t edge : space_.moves.edges(state))
        moves.emplace_back(space_.moves.target(edge), space_.moves.cost(edge));
      size += moves.size();
    }
    slice.is_last = state == space_.moves.size();
    if (slice.is_last) slice.goals = space_.goals;
    return slice;
  }

  HostInterpreter interpreter_;
  DefinitionSource rules_;
  std::shared_ptr<const Domain> described_;
  const Domain* domain_ = nullptr;
  std::map<Options, std::shared_ptr<const Setting>> settings_;
  std::optional<std::string> listed_;  // the instance of `space_`
  paths::StateSpace space_;
};

}  // namespace

void serve_rules(LineReader requests, const Descriptor& replies) {
  std::unique_ptr<RulesServer> server;
  while (const auto line = requests.next()) {
    Json reply;
    try {
      if (server) {
        reply["value"] = server->answer(parse_json(*line));
      } else {
        server = std::make_unique<RulesServer>(parse_json(*line));
      }
    } catch (const InputError& error) {
      reply["refusal"] = error.what();
    } catch (const std::exception& error) {
      reply["failure"] = error.what();
    }
    const std::string text = server ? "= " + to_text(reply) : "! " + reply.front().get<std::string>();
    if (!replies.write(text + '\n')) return;
  }
}

}  // namespace searchlab
