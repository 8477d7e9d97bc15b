#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "experiments/plan/job.h"
#include "experiments/plan/jobs/board_answers.h"
#include "experiments/plan/jobs/board_set.h"
#include "heuristics/pdb/store/table_file.h"
#include "solver/sliding/answer_rows.h"
#include "support/text/strings.h"

namespace tilesearch::experiments {
namespace {

constexpr auto kDealKeys =
    std::to_array<std::string_view>({"count", "seed", "walk", "distance", "distinct"});

class SlidingJob : public Job {
 public:
  SlidingJob(Config config, JobContext& context) : Job(std::move(config), context) {
    options_.user_heuristics = environment_.user_heuristics;
    configure(own_options() + boards_.options(context_) + solve_options(options_));
    boards_.asks_for_deal =
        std::ranges::any_of(kDealKeys, [&](std::string_view key) { return config_.find(key); });
    checking("heuristic", [&] { check_heuristic(options_); });
    checking("cost", [&] { check_objective(options_); });
    checking("method", [&] { check_options(options_); });
    checking(boards_.file.empty() ? "board" : "boards", [&] {
      BoardSurvey survey = boards_.survey(context_, environment_);
      instances_ = survey.boards;
      fingerprint_ = survey.fingerprint;
      goals_ = std::move(survey.goals);
    });
    checking("heuristic", [&] { list_tables(); });
    checking(nodes_column_.empty() ? "answers" : "expect_nodes", [&] { read_answers(); });
  }

  std::span<const std::string_view> columns() const override { return sliding::kSolveColumns; }
  bool shapes_instances(std::string_view key) const override {
    return key == "boards" || key == "board" || key == "size" || key == "goal" ||
           key == "board_column" || key == "goal_column" || std::ranges::count(kDealKeys, key) > 0;
  }
  bool runs_as_batch() const override { return true; }
  bool depends_on_clock() const override {
    return options_.method == sliding::Method::fast && !std::isinf(options_.limits.seconds);
  }
  std::vector<NeededTable> tables() const override { return tables_; }

  TaskSource open() const override {
    sliding::Solver& solver = context_.solver(environment_);
    // `auto` loads its tables only when a board needs them.
    if (options_.searches() &&
        (options_.heuristic != heuristics::kAuto ||
         options_.algorithm != sliding::tuned_algorithm()) &&
        goals_.size() == 1) {
      solver.search().prepare(*goals_.front(), options_);
    }
    return [this, &solver, boards = boards_.open(context_),
            read = uint64_t{0}](uint64_t instance) mutable -> Task {
      std::optional<puzzle::BoardEntry> entry = boards(instance - read);
      read = instance + 1;
      if (!entry) throw InputError(fmt::format("{} has lost boards", support::quote(boards_.file)));
      return [this, &solver, own = std::move(*entry)](const Attempt& attempt) {
        return solve(own, solver, attempt);
      };
    };
  }

 private:
  support::OptionTable own_options() {
    return {file_option("boards", boards_.file),
            file_option("answers", answers_file_),
            {"expect", "N", "the least cost of every board",
             [&](const std::string& value) { expect_.length = parse_known_length(value); }},
            support::text_option("expect-nodes", "COLUMN",
                                 "the column of the answers that has each board's generated nodes",
                                 nodes_column_),
            {"tables", "DIR", "the folder of tables", [&](const std::string& value) {
               environment_.tables =
                   context_.inputs.outside_folder(value).value_or(environment_.tables);
             }}};
  }

  /// In a file of several sizes, the boards that the heuristic cannot take become invalid rows.
  void list_tables() {
    size_t unfit = 0;
    for (const auto& goal : goals_) {
      try {
        list_tables_for(*goal);
      } catch (const InputError&) {
        if (++unfit == goals_.size()) throw;
      }
    }
  }

  void list_tables_for(const puzzle::Goal& goal) {
    check_objective(options_, goal.is_partial());
    if (!options_.searches()) return;
    sliding::SearchMethod& search = context_.solver(environment_).search();
    const auto plan = search.plan_for(goal, options_);
    for (const sliding::Stage& stage : plan->stages) {
      for (const heuristics::Pattern& pattern : stage.heuristic.patterns) {
        if (!is_worth_storing(pattern)) continue;
        tables_.push_back({table_path(environment_.tables, pattern),
                           search.tables().table_bytes({pattern}), plan->stages.size() == 1});
      }
    }
  }

  void read_answers() {
    if (answers_file_.empty()) {
      if (nodes_column_.empty()) return;
      throw InputError("expect_nodes names a column of the answers; give answers = \"FILE\" too");
    }
    answers_ = {answers_file_, context_.inputs.path_of(answers_file_),
                support::lower_case(nodes_column_), context_.observer, options_.cost};
    // A deal has no file yet, but its ids are known.
    const puzzle::SkippingBoardSource boards =
        boards_.asks_for_deal ? nullptr : boards_.open(context_);
    uint64_t dealt = 0;
    const auto next_id = [&]() -> std::optional<std::string> {
      if (!boards)
        return dealt < instances_ ? std::optional(std::to_string(++dealt)) : std::nullopt;
      const std::optional<puzzle::BoardEntry> entry = boards(0);
      return entry ? std::optional(entry->id) : std::nullopt;
    };
    answers_.match(next_id, context_.observer);
  }

  void check_answer(const sliding::Answer& answer, Outcome& outcome) const {
    const BoardAnswer* const listed = answers_.find(outcome.id);
    const BoardAnswer& known = listed != nullptr ? *listed : expect_;
    if (known.length.empty()) return;
    outcome.expected = known.length;
    const bool is_bounded = options_.weight && promises_of(options_).admissible;
    outcome.check = known.check_length(answer, is_bounded ? options_.weight : std::nullopt);
    if (!known.contradicts_nodes(answer)) return;
    outcome.check = Check::mismatch;
    outcome.expected += fmt::format(" in {} nodes", *known.nodes);
  }

  Outcome solve(const puzzle::BoardEntry& entry, sliding::Solver& solver,
                const Attempt& attempt) const {
    sliding::SolveOptions options = options_;
    if (options.heuristic == heuristics::kAuto && !attempt.heuristic.empty()) {
      options.heuristic = attempt.heuristic;
    }
    sliding::Answer answer = solver.solve(entry, options, attempt.observer, attempt.store);
    Outcome outcome{entry.id};
    if (answer.status == sliding::Status::limit) outcome.ending = Ending::limit;
    if (answer.status == sliding::Status::invalid) outcome.ending = Ending::invalid;
    const sliding::AnswerRows rows{entry, answer, options};
    for (size_t row = 0; row < rows.count(); ++row) {
      outcome.rows.add([&](support::CsvWriter& csv) { rows.write_cells(row, csv); });
    }
    check_answer(answer, outcome);
    outcome.iterations = std::move(answer.iterations);
    return outcome;
  }

  BoardSet boards_;
  sliding::SolveOptions options_;
  std::vector<std::shared_ptr<const puzzle::Goal>> goals_;
  std::vector<NeededTable> tables_;
  std::string answers_file_;
  std::string nodes_column_;
  BoardAnswers answers_;
  BoardAnswer expect_;
};

}  // namespace

std::unique_ptr<Job> make_sliding_job(Config config, JobContext& context) {
  return std::make_unique<SlidingJob>(std::move(config), context);
}

}  // namespace tilesearch::experiments
