#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "heuristics/costs/cost_heuristic.h"
#include "heuristics/heuristic_row.h"
#include "solver/sliding/answer.h"
#include "solver/sliding/auto_heuristic.h"
#include "solver/sliding/problem.h"
#include "solver/sliding/pruning/pruner_store.h"

namespace tilesearch::sliding {

/// Solves by search, and keeps what the searches of many boards share. Any thread may use it.
class SearchMethod {
 public:
  SearchMethod(const std::filesystem::path& tables, const support::Resources& resources,
               const Observer& observer);

  /// The board must be solvable. Throws an InputError if the options do not fit it.
  Answer solve(const Problem& problem);

  /// The heuristics that may be tried on boards with one goal, in order.
  struct Plan {
    /// The options must have passed check_objective(). The tables need not fit the memory.
    Plan(const puzzle::Goal& goal, const SolveOptions& options,
         const heuristics::TableStore& tables);

    heuristics::Frame frame;
    std::vector<Stage> stages;
    std::optional<heuristics::Objective> objective;  ///< Unit cost to a whole goal has none.
  };
  /// Checks the options and the memory, and keeps the plan for later boards.
  std::shared_ptr<const Plan> plan_for(const puzzle::Goal& goal, const SolveOptions& options);

  /// Reads or builds the tables that this board needs. The arguments must outlive the result.
  heuristics::HeuristicSetup load(const heuristics::HeuristicChoice& choice,
                                  const heuristics::CanonicalGoal& goal,
                                  const heuristics::Tiles& start, const SolveOptions& options);
  /// The same for a plan with an objective, which must outlive the result.
  std::unique_ptr<heuristics::CostHeuristic> load_costs(const Plan& plan, const Stage& stage,
                                                        const SolveOptions& options);
  const MovePruner& pruner_for(const heuristics::CanonicalGoal& goal, const SolveOptions& options);
  /// Reads or builds, ahead of need, all that the plan's last stage searches with.
  void prepare(const puzzle::Goal& goal, const SolveOptions& options);

  const heuristics::TableStore& tables() const { return tables_; }

 private:
  /// Gets the tables, and tells other processes if that will take time.
  heuristics::TableSet acquire(std::string_view heuristic,
                               const std::vector<heuristics::Pattern>& patterns,
                               const SolveOptions& options);

  heuristics::TableStore tables_;
  PrunerStore pruners_;
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<const Plan>> plans_;
};

/// Solves a solvable board by the method that its options name. Throws an InputError if the
/// method cannot take the board.
Answer run_method(const Problem& problem, SearchMethod& search);

/// Solves by IDA* in waves, plain or weighted, with each stage of the heuristic's plan in turn. It
/// alone takes any cost and any goal.
Answer tuned_search(const Problem& problem, SearchMethod& search);

}  // namespace tilesearch::sliding
