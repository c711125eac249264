// Makes a catalog entry of each algorithm, for any path problem.
#pragma once

#include <algorithm>
#include <any>
#include <functional>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "solvers/algorithms/list.h"
#include "solvers/core/domain.h"
#include "solvers/kits/paths/heuristics.h"

namespace searchlab::paths {

template <class P>
using SolverCatalog = Catalog<SolverRecipe, Context<P>>;

using SolverBuilder = std::function<std::unique_ptr<Solver>()>;

template <class P>
using PlainSearch = std::function<Answer(Search<P>&)>;

/// A domain's own engine for one of the algorithms. It gives the answers and the counters of the plain one, sooner.
template <class P>
struct Tuned {
  std::string_view algorithm;

  /// Nothing, where the engine doesn't take these arguments or this heuristic. The plain algorithm then runs.
  SolverBuilder (*builder)(const Arguments&, const HeuristicRecipe<P>&, const Context<P>&) = nullptr;

  /// For an engine that breaks ties in a way of its own: the plain algorithm that does too, with any heuristic.
  /// Nothing, where the engine would take no heuristic at all.
  PlainSearch<P> (*plain)(const Arguments&, const Context<P>&) = nullptr;

  /// These three are for what only the engine can do: its parameters, and what they change.
  std::vector<Parameter> parameters;
  CachedTables (*tables)(const Arguments&, const Context<P>&) = nullptr;
  TracedBuilder (*traced)(const Arguments&, const HeuristicRecipe<P>&, const Context<P>&) = nullptr;
};

/// The facts under which an algorithm with these arguments searches.
Facts settled_facts(Facts facts, const Arguments& arguments, const Claims& heuristic);

/// Whether the plain algorithm is asked for. Throws InputError if one of an engine's parameters is too.
bool is_textbook(const Arguments& arguments, const std::vector<Parameter>& of_engine = {});

/// An engine's parameters go before `textbook`.
Description with_parameters(Description description, const std::vector<Parameter>& of_engine);

inline constexpr std::string_view textbook_counting =
    "The root and every child count as generated, also one that undoes the move before, and ties "
    "go to the oldest node.";

/// All of an algorithm but its search, which alone has to be compiled for each problem.
struct Algorithm {
  Description (*description)();
  Claims (*claims)(const Arguments&, const Facts&);
  std::any (*make)(const Arguments&);

  template <class A>
  static constexpr Algorithm of() {
    return {A::description, claims_of<A, Facts>,
            [](const Arguments& arguments) { return std::any(from_arguments<A>(arguments)); }};
  }
};

/// Those of the list, in its order.
std::span<const Algorithm> listed_algorithms();

/// `algorithm` is what its `make` has given.
template <class A, Problem P>
Answer search_by(std::any& algorithm, Search<P>& search) {
  return (*std::any_cast<A>(&algorithm))(search);
}

/// There is a heuristic for each thread.
template <Problem P>
std::unique_ptr<Solver> plain_solver(Loader<P> loader, const Facts& facts, std::vector<Heuristic<P>> heuristics,
                                     const PlainSearch<P>& algorithm, PathTrace* trace) {
  return solver_of(std::move(loader), [=, own = std::move(heuristics)](const P& problem, Budget& budget) {
    if constexpr (requires { problem.why_unsolvable(); }) {
      if (std::string reason = problem.why_unsolvable(); !reason.empty()) return Answer::unsolvable(std::move(reason));
    }
    Search<P> search(problem, facts, own.front()(problem, budget), budget, trace);
    search.allow_threads(own);
    return algorithm(search);
  });
}

template <class P>
[[gnu::noinline]] void add_entry(SolverCatalog<P>& catalog, Algorithm algorithm, Answer (*run)(std::any&, Search<P>&),
                                 std::initializer_list<Tuned<P>> engines = {}) {
  Description description = algorithm.description();
  const auto own = std::ranges::find(engines, description.name, &Tuned<P>::algorithm);
  const Tuned<P> tuned = own != engines.end() ? *own : Tuned<P>();
  const auto make_recipe = [algorithm, run, tuned](const Arguments& arguments, const Context<P>& context) {
    PlainSearch<P> plain_search = [run, made = algorithm.make(arguments)](Search<P>& search) mutable {
      return run(made, search);
    };
    const HeuristicRecipe<P> heuristic = heuristic_of(arguments, context);
    Facts facts = settled_facts(context.facts(), arguments, heuristic.claims);
    facts.is_reversible = ReversibleProblem<P>;

    SolverRecipe recipe{
        .claims = algorithm.claims(arguments, facts), .tables = heuristic.tables, .threads = read_threads(arguments)};
    if (requires { P::has_one_thread; } && recipe.threads > 1)
      throw InputError("threads: the rules of this problem run on one thread at a time");
    if (is_textbook(arguments, tuned.parameters)) {
      recipe.counting = textbook_counting;
    } else if (tuned.builder) {
      recipe.build = tuned.builder(arguments, heuristic, context);
      if (auto own_order = tuned.plain ? tuned.plain(arguments, context) : nullptr) plain_search = std::move(own_order);
      if (tuned.tables) std::ranges::copy(tuned.tables(arguments, context), std::back_inserter(recipe.tables));
      if (tuned.traced) recipe.traced = tuned.traced(arguments, heuristic, context);
    }
    const auto build_plain = [context, facts, plain = heuristic.plain, plain_search](std::size_t threads,
                                                                                     PathTrace* trace) {
      std::vector<Heuristic<P>> heuristics(threads);
      std::ranges::generate(heuristics, plain);
      return plain_solver<P>(context.loader(), facts, std::move(heuristics), plain_search, trace);
    };
    if (!recipe.traced) recipe.traced = [build_plain](Trace& trace) { return build_plain(1, &trace.path); };
    if (!recipe.build) recipe.build = [build_plain, threads = recipe.threads] { return build_plain(threads, nullptr); };
    return recipe;
  };
  catalog.add({with_parameters(std::move(description), tuned.parameters), make_recipe});
}

/// Every algorithm of the list.
template <class P>
SolverCatalog<P> algorithm_catalog(std::initializer_list<Tuned<P>> tuned = {}) {
  SolverCatalog<P> catalog("solver");
  const auto add_each = [&]<class... A>(std::tuple<A...>* /*list*/) {
    auto next = listed_algorithms().begin();
    (add_entry<P>(catalog, *next++, search_by<A, P>, tuned), ...);
  };
  add_each(static_cast<Algorithms*>(nullptr));
  return catalog;
}

/// Adds the algorithm `A` to some domains' `Catalogs`. `A` has a static `description()`, and a call that takes a
/// `Search<P>&` for any problem `P` and returns an `Answer`. It may have a constructor from the `Arguments`, and
/// `claims(facts)`.
template <class A, class... Catalogs>
void add_algorithm(Catalogs&... catalogs) {
  const auto add = []<class P>(SolverCatalog<P>& solvers) {
    add_entry<P>(solvers, Algorithm::of<A>(), search_by<A, P>);
  };
  (add(catalogs.solvers), ...);
}

}  // namespace searchlab::paths
