#include "experiments/plan/jobs/board_set.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "puzzle/sliding/check/solvability.h"
#include "solver/sliding/dealing/exact_distance.h"
#include "support/parallel/threads.h"
#include "support/storage/checksum.h"

namespace tilesearch::experiments {
namespace {

using GoalPointer = std::shared_ptr<const puzzle::Goal>;

uint64_t add_to_fingerprint(const puzzle::Board& board, uint64_t fingerprint) {
  const std::vector<puzzle::Tile>& tiles = board.tiles();
  return support::checksum(
      {reinterpret_cast<const char*>(tiles.data()), tiles.size() * sizeof tiles[0]},
      fingerprint + board.size().width);
}

void note_goal(const GoalPointer& goal, std::vector<GoalPointer>& goals) {
  constexpr size_t kMostGoals = 16;
  if (goals.size() < kMostGoals && std::ranges::none_of(goals, [&](const GoalPointer& known) {
        return known->board == goal->board && known->free_cells == goal->free_cells;
      }))
    goals.push_back(goal);
}

BoardSurvey survey_boards(const puzzle::SkippingBoardSource& boards, const Observer& observer) {
  constexpr uint64_t kMostFaultsNamed = 10;
  BoardSurvey survey;
  std::vector<std::string> faults;
  bool any_solvable = false;
  while (const std::optional<puzzle::BoardEntry> entry = boards(0)) {
    observer.throw_if_cancelled();
    ++survey.boards;
    if (!entry->board) {
      if (faults.size() < kMostFaultsNamed) faults.push_back(entry->origin + ": " + entry->error);
      continue;
    }
    survey.fingerprint = add_to_fingerprint(*entry->board, survey.fingerprint + survey.boards);
    survey.fingerprint = add_to_fingerprint(entry->goal->board, survey.fingerprint);
    if (entry->goal->is_partial())
      survey.fingerprint = support::checksum(entry->goal->name, survey.fingerprint);
    note_goal(entry->goal, survey.goals);
    any_solvable = any_solvable || is_solvable(*entry->board, *entry->goal);
  }
  if (survey.goals.empty())
    throw InputError(faults.empty() ? "there is no board in it" : faults[0]);
  for (const std::string& fault : faults) observer.notice(fault);
  if (!any_solvable) {
    observer.notice(
        fmt::format("no board of a set can reach the goal {}; the key 'goal' sets "
                    "blank-first, blank-last or another",
                    survey.goals.front()->name));
  }
  return survey;
}

std::string describe_deal(const puzzle::Goal& goal, const puzzle::DealOptions& deal) {
  std::string text = fmt::format("deal size={} goal={} count={} seed={}",
                                 to_string(goal.board.size()), goal.name, deal.count, *deal.seed);
  if (deal.walk) text += fmt::format(" walk={}", *deal.walk);
  if (deal.distance) text += " distance=" + spell_distance(deal);
  if (deal.distinct) text += " distinct";
  return text;
}

void write_deal(const GoalPointer& goal, const puzzle::DealOptions& options, JobContext& context,
                const sliding::Environment& environment, support::Sink& out) {
  const Observer& observer = context.observer;
  const puzzle::DealSource deal =
      open_deal(goal, options, {}, context.solver(environment), observer);
  out.write(fmt::format("# size: {}\n# goal: {}\n", to_string(goal->board.size()), goal->name));
  support::with_threads(environment.resources.threads, [&] {
    while (const std::optional<puzzle::DealtEntry> dealt = deal()) {
      observer.throw_if_cancelled();
      out.write(
          fmt::format("{} {}\n", dealt->entry.id, fmt::join(dealt->entry.board->tiles(), " ")));
    }
  });
}

}  // namespace

support::OptionTable BoardSet::options(JobContext& context) {
  const auto find_file = [&context](const std::string& name) {
    context.inputs.add_file(name, context.observer);
    return context.inputs.path_of(name);
  };
  return board_options(input, find_file) + deal_options(deal);
}

BoardSurvey BoardSet::survey(JobContext& context, const sliding::Environment& environment) {
  if (int{!file.empty()} + int{!input.board.empty()} + int{asks_for_deal} != 1) {
    throw InputError(
        "give one source of boards: boards = \"FILE\", board = \"TILES\", or a deal "
        "with size, count and seed");
  }
  if (!asks_for_deal) return survey_boards(open(context, true), context.observer);

  const puzzle::GoalChoice choice = input.goal.value_or(puzzle::GoalChoice());
  if (!input.size) input.size = choice.size();
  if (!input.size) throw InputError("a deal needs a size, such as size = \"4x4\"");
  if (deal.count == 0) throw InputError("a deal needs a count of 1 or more");
  if (!deal.seed) deal.seed = 1;
  const GoalPointer goal = choice.for_size(*input.size);
  open_deal(goal, deal, {}, context.solver(environment), context.observer);  // as a check
  file = describe_deal(*goal, deal);
  context.inputs.add_deal(
      file,
      [goal, options = deal, &context, environment](support::Sink& out) {
        write_deal(goal, options, context, environment, out);
      },
      context.observer);
  return {deal.count, support::checksum(file), {goal}};
}

puzzle::SkippingBoardSource BoardSet::open(JobContext& context, bool gives_notices) const {
  puzzle::BoardInput located = input;
  if (!file.empty()) located.path = context.inputs.path_of(file);
  Observer observer = context.observer;
  if (!gives_notices) observer.on_notice = nullptr;
  return open_boards_to_skip(located, observer);
}

}  // namespace tilesearch::experiments
