#include "solver/sliding/search_method.h"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "solver/sliding/cost_stages.h"
#include "support/parallel/search_sharing.h"
#include "support/text/strings.h"

namespace tilesearch::sliding {

SearchMethod::SearchMethod(const std::filesystem::path& tables, const support::Resources& resources,
                           const Observer& observer)
    : tables_(tables, resources, observer), pruners_(tables, resources.memory, observer) {}

SearchMethod::Plan::Plan(const puzzle::Goal& goal, const SolveOptions& options,
                         const heuristics::TableStore& tables)
    : frame(goal.board) {
  if (!is_plain(goal, options)) {
    objective.emplace(goal, frame, options.cost);
    stages = plan_cost_stages(options.heuristic, frame, *objective, tables);
  } else if (options.algorithm == tuned_algorithm()) {
    stages = plan_stages(options.heuristic, frame, tables, options.user_rows());
  } else {
    stages = {{plan_one_stage(options, frame, tables)}};
  }
}

std::shared_ptr<const SearchMethod::Plan> SearchMethod::plan_for(const puzzle::Goal& goal,
                                                                 const SolveOptions& options) {
  const puzzle::Size size = goal.board.size();
  if (size.cells() > heuristics::kMostSearchCells) {
    throw InputError(
        fmt::format("{} has {} cells, and the search takes at most {}; use --method fast",
                    to_string(size), size.cells(), heuristics::kMostSearchCells));
  }
  check_objective(options, goal.is_partial());
  const auto make_plan = [&] {
    auto plan = std::make_shared<Plan>(goal, options, tables_);
    tables_.require_room(plan->stages.back().heuristic.patterns);
    return plan;
  };
  // The next request may give a user's name another meaning.
  if (std::ranges::count(options.user_rows(), options.heuristic, &heuristics::HeuristicRow::name) >
      0)
    return make_plan();

  const std::string key =
      fmt::format("{} {} {} {} {}", to_string(size), goal.name, options.heuristic,
                  options.algorithm->name, name_of(options.cost));
  const std::lock_guard lock(mutex_);
  if (const auto known = plans_.find(key); known != plans_.end()) return known->second;
  constexpr size_t kMostPlans = 256;  // a batch may give every board a goal of its own
  if (plans_.size() >= kMostPlans) plans_.clear();
  std::shared_ptr<const Plan> plan = make_plan();
  return plans_[key] = std::move(plan);
}

const MovePruner& SearchMethod::pruner_for(const heuristics::CanonicalGoal& goal,
                                           const SolveOptions& options) {
  return pruners_.get(
      {goal.size, options.pruning_depth.value_or(default_pruning_depth(goal.size)), options.all});
}

heuristics::TableSet SearchMethod::acquire(std::string_view heuristic,
                                           const std::vector<heuristics::Pattern>& patterns,
                                           const SolveOptions& options) {
  if (std::optional<heuristics::TableSet> tables = tables_.find_all(patterns))
    return std::move(*tables);
  support::SearchSharing* const sharing = support::SearchSharing::on_this_thread();
  // Only the tuned search can be joined.
  if (sharing == nullptr || options.algorithm != tuned_algorithm())
    return tables_.acquire(patterns);
  struct Withdrawer {
    support::SearchSharing* sharing;
    ~Withdrawer() { sharing->withdraw(); }
  } const withdrawer{sharing};
  sharing->announce(heuristic);
  return tables_.acquire(patterns);
}

heuristics::HeuristicSetup SearchMethod::load(const heuristics::HeuristicChoice& choice,
                                              const heuristics::CanonicalGoal& goal,
                                              const heuristics::Tiles& start,
                                              const SolveOptions& options) {
  const bool looks_back = options.algorithm == tuned_algorithm()
                              ? options.wants_one_shortest()
                              : options.algorithm->looks_backward;
  const int blank = looks_back ? heuristics::cells_of(start)[goal.home] : goal.home;
  heuristics::HeuristicSetup setup{goal, start, choice,
                                   acquire(choice.name, choice.patterns_for(blank), options)};
  setup.may_go_both_ways = looks_back;
  if (choice.row->load != nullptr) setup.own_tables = choice.row->load(choice, goal, tables_);
  setup.with_mirror = options.mirror;
  return setup;
}

std::unique_ptr<heuristics::CostHeuristic> SearchMethod::load_costs(const Plan& plan,
                                                                    const Stage& stage,
                                                                    const SolveOptions& options) {
  return std::make_unique<heuristics::CostHeuristic>(
      plan.objective.value(), stage.heuristic,
      acquire(stage.heuristic.name, stage.heuristic.patterns, options), options.mirror);
}

void SearchMethod::prepare(const puzzle::Goal& goal, const SolveOptions& options) {
  const std::shared_ptr<const Plan> plan = plan_for(goal, options);
  const heuristics::CanonicalGoal& canonical = plan->frame.goal();
  const heuristics::HeuristicChoice& choice = plan->stages.back().heuristic;
  acquire(choice.name, choice.patterns, options);
  if (plan->objective) return;
  if (options.algorithm == tuned_algorithm()) pruner_for(canonical, options);
  load(choice, canonical, canonical.tiles(), options);
}

Answer SearchMethod::solve(const Problem& problem) {
  Answer answer = problem.options.algorithm->solve(problem, *this);
  if (!answer.solutions.empty() && problem.cost_of(answer.solutions.front()) < answer.lower_bound) {
    throw InputError(
        fmt::format("heuristic {} promises to be admissible, but it rules out {} moves, which "
                    "solve this board; correct it, or what it promises",
                    support::quote(answer.heuristic), answer.solutions.front().length()));
  }
  return answer;
}

}  // namespace tilesearch::sliding
