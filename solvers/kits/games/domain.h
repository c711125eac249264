// The game kit: the rules of a game in, a whole domain out. Besides what `search::GamePosition` asks for, the class has
//   a constructor   of the start, with no argument or from the Options
//   info()          its name and so on, and its `sides`
//   draw()          lines that show the position
//   == or key()     see `search::key_of`
// and may have
//   name(move)       one word, where fmt can't print a move
//   score()          of a finished game, for the side to move, where some wins are greater than others
//   symmetry_key()   a number that is the same for positions that are alike, so that openings aren't
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solvers/kits/games/players.h"
#include "solvers/kits/games/random_positions.h"
#include "solvers/kits/games/saved_game.h"
#include "solvers/kits/games/setting.h"

namespace searchlab::games {

template <class P>
struct EstimateRecipe {
  Claims claims;  // an estimate makes none
  EstimateBuilder<P> plain;
  Terms terms;
};

template <class P>
using EstimateCatalog = Catalog<EstimateRecipe<P>, Options>;

/// What a player's catalog entry is given besides its arguments.
template <search::GamePosition P>
struct Context {
  using Position = P;

  const Rules<P>& game;
  const Options& options;
  const EstimateCatalog<P>& estimates;
  const std::string& default_estimate;

  [[nodiscard]] const Rules<P>& rules() const { return game; }
  [[nodiscard]] EstimateRecipe<P> estimate(const Spec& spec) const {
    return resolved_estimate<P, EstimateRecipe<P>>(spec, [&](const Spec& named) {
      return estimates.recipe(to_string(named) == "auto" ? Spec{default_estimate} : named, options);
    });
  }
};

/// The players and estimates of a game of your own. It begins with all the built-in players.
template <search::GamePosition P>
struct Catalogs {
  Catalog<SolverRecipe, Context<P>> solvers = player_catalog<Context<P>>();
  EstimateCatalog<P> estimates{"estimate", combining_entries<EstimateRecipe<P>, Options>()};
  std::string default_estimate = "vanilla";

  Catalogs() {
    add_estimate(vanilla_description(), [](const P& /*position*/) { return 0; });
  }

  /// `estimate` takes a position, and after it a number for each of the description's parameters. The first that is
  /// added is the default.
  template <std::size_t parameters = 0, class Function>
  void add_estimate(const Description& description, Function estimate) {
    estimates.add({description, [=](const Arguments& arguments, const Options& /*options*/) {
                     std::array<double, parameters> weights{};
                     for (std::size_t i = 0; double& weight : weights)
                       weight = arguments.real(description.parameters.at(i++).name, -1e9, 1e9);
                     const auto plain = [=](const P& position) {
                       return std::apply([&](auto... each) { return std::invoke(estimate, position, each...); },
                                         weights);
                     };
                     return EstimateRecipe<P>{.plain = plain_estimate<P>(plain)};
                   }});
    if (default_estimate == "vanilla") default_estimate = description.name;
  }
};

template <search::GamePosition P>
class KitSetting : public GameSetting {
 public:
  KitSetting(Options options, std::shared_ptr<const Catalogs<P>> catalogs)
      : options_(std::move(options)), catalogs_(std::move(catalogs)), rules_(first(options_), spoken_of()) {}

  [[nodiscard]] Context<P> context() const {
    return {rules_, options_, catalogs_->estimates, catalogs_->default_estimate};
  }
  [[nodiscard]] const Playable* game() const override { return &rules_; }
  [[nodiscard]] Options options() const override { return options_; }
  [[nodiscard]] std::string default_solver() const override { return "alphabeta(depth=6)"; }
  [[nodiscard]] SolverRecipe solver(const Spec& spec) const override {
    return catalogs_->solvers.recipe(spec, context());
  }

 private:
  static P first([[maybe_unused]] const Options& options) {
    if constexpr (!std::is_aggregate_v<P> && std::is_constructible_v<P, const Options&>) {
      return P(options);
    } else {
      return P();
    }
  }

  static GameInfo spoken_of() {
    const DomainInfo info = game_info(P::info());
    return {.title = info.summary.empty() ? info.name : info.summary, .welcome = info.name, .sides = info.sides};
  }

  Options options_;
  std::shared_ptr<const Catalogs<P>> catalogs_;
  Rules<P> rules_;
};

template <search::GamePosition P>
class KitDomain : public Domain, public GameDomain {
 public:
  explicit KitDomain(Catalogs<P> catalogs) : catalogs_(std::make_shared<const Catalogs<P>>(std::move(catalogs))) {}

  [[nodiscard]] DomainInfo info() const override { return game_info(P::info()); }

  [[nodiscard]] std::vector<Listing> catalogs() const override {
    const KitSetting<P> usual({}, catalogs_);
    return {catalogs_->solvers.listing(usual.context()), catalogs_->estimates.listing({})};
  }

  [[nodiscard]] std::shared_ptr<const Setting> setting(const Options& options,
                                                       std::string_view /*shared*/) const override {
    Options rules = options;
    rules.erase("plies");
    return std::make_shared<KitSetting<P>>(std::move(rules), catalogs_);
  }

  void read(TextInput& input, const Options& options, const InstanceSink& sink) const override {
    read_lines(input, options, [&](Instance&& position) {
      refuse_if_over(position, input.place(input.line_number()));
      sink(std::move(position));
    });
  }

  [[nodiscard]] std::vector<Instance> read_games(TextInput& input, const Options& options) const override {
    std::vector<Instance> positions;
    read_lines(input, options, [&](Instance&& position) { positions.push_back(std::move(position)); });
    return positions;
  }

  void generate(std::uint64_t count, const Options& options, Random& random, const InstanceSink& sink) const override {
    const auto shared = setting(options, "");
    const Playable& game = playable(*shared);
    const auto plies = integer_option(options, "plies", 0, 1000);
    const int usual = plies ? 0 : std::min(8, game.plies(random_end_game(game, random)));
    for (; count > 0; --count) sink({shared, random_position(game, static_cast<int>(plies.value_or(usual)), random)});
  }

 private:
  void read_lines(TextInput& input, const Options& options, const InstanceSink& sink) const {
    const auto shared = setting(with_saved_rules(input, P::info().name, options, std::identity()), "");
    while (const auto line = input.next_line()) {
      const auto moves = split(before_comment(*line), separators);
      if (moves.empty()) continue;
      const std::string text = fmt::format("{}", fmt::join(moves, " "));
      located(input.place(input.line_number()), [&] { return shared->game()->result(text); });
      sink({shared, text});
    }
  }

  std::shared_ptr<const Catalogs<P>> catalogs_;
};

/// The domain of the game whose position is `P`, for `run_program`. The top of this file says what `P` needs.
template <search::GamePosition P>
std::shared_ptr<const Domain> make_domain(Catalogs<P> catalogs = {}) {
  return std::make_shared<KitDomain<P>>(std::move(catalogs));
}

}  // namespace searchlab::games
