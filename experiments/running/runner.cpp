#include "experiments/running/runner.h"

#include <utility>

#include <fmt/format.h>

#include "support/parallel/batch.h"
#include "support/parallel/threads.h"

namespace tilesearch::experiments {
namespace {

Observer naming_the_pass(const Plan& plan, const Pass& pass, Observer observer) {
  if (!observer.on_progress) return observer;
  const std::string name =
      fmt::format("[{}/{}] {}: ", pass.config + 1, plan.jobs().size(), pass.job->config().label);
  observer.on_progress = [name, show = observer.on_progress](Progress progress) {
    progress.task.insert(0, name);
    show(progress);
  };
  return observer;
}

void work_through_pass(Plan& plan, const Pass& pass, uint64_t start, const Supply& supply,
                       const Perform& perform, const Observer& observer) {
  const support::Stopwatch opening;
  const TaskSource tasks = pass.job->open();
  LapClock clock(plan.context(), opening.seconds(), pass.job->threads());
  const auto next = [&](uint64_t taken) -> support::BatchTask {
    const std::optional<uint64_t> index = taken == 0 ? start : supply(pass.end);
    if (!index) return {};
    return [&, index, task = tasks(*index - pass.first)](const Observer& own) {
      perform({*index, pass, task, clock}, own);
    };
  };
  if (pass.job->runs_as_batch())
    return support::run_batch({next, "boards", pass.end - start}, observer);
  for (uint64_t taken = 0; const support::BatchTask task = next(taken); ++taken) {
    observer.throw_if_cancelled();
    task(observer);
  }
}

}  // namespace

LapClock::LapClock(const JobContext& context, double table_seconds, int threads)
    : context_(context),
      threads_(threads),
      wall_mark_(-table_seconds),
      table_mark_(context.table_seconds() - table_seconds) {}

Timing LapClock::lap() {
  const std::lock_guard lock(mutex_);
  const double wall_before = std::exchange(wall_mark_, clock_.seconds());
  const double tables_before = std::exchange(table_mark_, context_.table_seconds());
  const double tables = table_mark_ - tables_before;
  return {wall_mark_ - wall_before - tables, tables, static_cast<uint64_t>(threads_)};
}

void work_through(Plan& plan, const Supply& supply, const Perform& perform,
                  const Observer& observer) {
  while (const std::optional<uint64_t> start = supply(plan.items())) {
    const Pass pass = plan.pass_of(*start);
    support::with_threads(pass.job->threads(), [&] {
      work_through_pass(plan, pass, *start, supply, perform, naming_the_pass(plan, pass, observer));
    });
  }
}

FinishedItem finish_item(const Item& item, const RowLayout& layout, ItemStore& store,
                         const Observer& observer) {
  FinishedItem finished = layout.lay_out(item.index, item.pass, item.task({observer, &store}));
  finished.head.lap = item.clock.lap();
  finished.head.has_state = store.has_state();
  finished.seconds = store.seconds();
  return finished;
}

Supply supply_of(uint64_t items, std::function<bool(uint64_t)> wanted) {
  return [items, wanted = std::move(wanted), next = uint64_t{0}](uint64_t end) mutable {
    while (next < std::min(end, items)) {
      if (wanted(next++)) return std::optional(next - 1);
    }
    return std::optional<uint64_t>();
  };
}

}  // namespace tilesearch::experiments
