// The path kit: the rules of a problem in, a whole domain out. Besides what `Problem` asks for, the class has
//   a constructor   from an instance's one line, and perhaps the Options. It throws InputError.
//   text(state)     the line of the instance that starts in this state
//   info()          its name and so on. With `cost_is_depth`, each move costs 1.
//   example         the line of an instance, from which others are generated
// and may have
//   goals() and predecessors(state, visit)   for a backward search
//   name(move)         where fmt can't print a move
//   draw(state)        lines that show it
//   why_unsolvable()   a reason that needs no search, or an empty string
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "solvers/kits/paths/enumerate.h"
#include "solvers/kits/paths/setting.h"

namespace searchlab::paths {

/// The line of the state after 100 to 199 random moves, or at a dead end.
template <Problem P>
std::string random_walk(const P& problem, Random& random) {
  typename P::State state = problem.start();
  for (std::uint64_t left = 100 + random.below(100); left > 0; --left) {
    std::vector<typename P::State> children;
    problem.successors(state, [&](const typename P::State& child, const typename P::Move& /*move*/,
                                  double /*cost*/ = 1) { children.push_back(child); });
    if (!children.empty()) state = random.choice(children);
  }
  return std::string(problem.text(state));
}

template <Problem P>
class KitDomain : public Domain, public Enumerable {
 public:
  explicit KitDomain(Catalogs<P> catalogs) : catalogs_(std::make_shared<const Catalogs<P>>(std::move(catalogs))) {}

  [[nodiscard]] DomainInfo info() const override {
    DomainInfo info = path_info(P::info());
    info.generator_options = {
        {"from", "LINE",
         fmt::format("the {} whose moves lead to the others (default {})", info.instance_noun, P::example)},
        {"depth", "D", "only those whose cheapest solution costs this", /*sweeps=*/true}};
    info.display_options = {{"steps", "", "show each state along the solution"}};
    return info;
  }

  [[nodiscard]] std::vector<Listing> catalogs() const override {
    const auto setting = setting_for({});
    return {catalogs_->solvers.listing(setting->context()), catalogs_->heuristics.listing(setting->context())};
  }

  [[nodiscard]] std::shared_ptr<const Setting> setting(const Options& options,
                                                       std::string_view /*shared*/) const override {
    return setting_for(options);
  }

  void read(TextInput& input, const Options& options, const InstanceSink& sink) const override {
    const auto setting = setting_for(options);
    while (const auto line = input.next_line()) {
      const std::string text(trim(before_comment(*line)));
      if (text.empty()) continue;
      located(input.place(input.line_number()), [&] { return setting->problem(text); });
      sink({setting, text});
    }
  }

  void generate(std::uint64_t count, const Options& options, Random& random, const InstanceSink& sink) const override {
    const auto setting = setting_for(options);
    const auto checked = [&](const std::string& text) {
      std::ignore = setting->problem(text);
      return text;
    };
    const std::string from = parse_option(options, "from", checked).value_or(std::string(P::example));
    if (const auto depth =
            parse_option(options, "depth", [](const std::string& text) { return parse_real(text, 0, 1e50); })) {
      const StateSpace space = enumerate({setting, from});
      const std::vector<Vertex> states = states_at(space, *depth);
      for (; count > 0; --count) sink({setting, space.name(random.choice(states))});
    } else {
      for (; count > 0; --count) sink({setting, random_walk(setting->problem(from), random)});
    }
  }

  [[nodiscard]] StateSpace enumerate(const Instance& instance) const override {
    return paths::enumerate(dynamic_cast<const KitSetting<P>&>(*instance.setting).context(), instance.text);
  }

  [[nodiscard]] std::optional<Example> example(const Options& options) const override {
    const Instance instance{setting_for(options), std::string(P::example)};
    return Example{instance, fmt::format("the {} {}", P::info().instance_noun, P::example)};
  }

 private:
  [[nodiscard]] std::shared_ptr<const KitSetting<P>> setting_for(Options options) const {
    options.erase("from");
    options.erase("depth");
    return std::make_shared<KitSetting<P>>(std::move(options), catalogs_);
  }

  std::shared_ptr<const Catalogs<P>> catalogs_;
};

/// The domain of the problem `P`, for `run_program`. The top of this file says what `P` needs.
template <Problem P>
std::shared_ptr<const Domain> make_domain(Catalogs<P> catalogs = {}) {
  return std::make_shared<KitDomain<P>>(std::move(catalogs));
}

}  // namespace searchlab::paths
