#include "experiments/run.h"

#include <fmt/format.h>

#include "experiments/cluster/cluster.h"
#include "experiments/cluster/messages/wire.h"
#include "experiments/running/results/row_layout.h"
#include "experiments/running/run_folder.h"
#include "experiments/running/runner.h"
#include "support/text/quantities.h"
#include "support/text/strings.h"

namespace tilesearch::experiments {
namespace {

void run_alone(Plan& plan, RunFolder& folder, const Observer& observer) {
  const RowLayout layout(plan, folder.manifest().columns);
  const auto is_missing = [&](uint64_t index) { return !folder.journal().has(index); };
  const auto perform = [&](const Item& item, const Observer& own) {
    ItemStore store(folder.searches(), item.index);
    folder.add(finish_item(item, layout, store, own));
  };
  work_through(plan, supply_of(plan.items(), is_missing), perform, observer);
}

RunSummary lead_run(const RunRequest& request, Cluster* cluster, const Observer& observer) {
  const std::unique_ptr<Plan> plan =
      load_plan(request, cluster != nullptr ? cluster->observer() : observer);
  RunFolder folder(request.out, *plan, cluster != nullptr ? cluster->ranks() : 1, observer);
  if (folder.manifest().finished) return {folder.manifest().totals, plan->items()};
  RunSummary summary{.done_before = folder.journal().totals().done};
  folder.complete([&] {
    if (cluster == nullptr) return run_alone(*plan, folder, observer);
    summary.shared_nodes = cluster->lead(*plan, folder, request.out);
  });
  summary.totals = folder.manifest().totals;
  return summary;
}

std::string describe_tables(const Plan& plan) {
  std::string text;
  for (const NeededTable& table : plan.tables()) {
    const char* need = table.certain ? "to be built" : "to be built if a board calls for it";
    text += fmt::format("  {}: at most {}, {}\n", table.path.stem().string(),
                        support::format_bytes(table.bytes), exists(table.path) ? "stored" : need);
  }
  return text.empty() ? "Tables: none\n" : "Tables:\n" + text;
}

}  // namespace

std::optional<RunSummary> run(const RunRequest& request, const Observer& observer) {
  if (request.is_alone || find_rank_place().ranks == 1) return lead_run(request, nullptr, observer);
  Cluster cluster(observer);
  if (cluster.is_leader()) return lead_run(request, &cluster, observer);
  cluster.follow(request);
  return std::nullopt;
}

std::string describe_run(const RunRequest& request, const Observer& observer) {
  if (!request.is_alone && find_rank_place().rank != 0) return "";
  using support::format_counted;
  const std::unique_ptr<Plan> plan = load_plan(request, observer);
  if (const auto stored = request.out.empty() ? std::nullopt : Manifest::read(request.out)) {
    require_same_plan(*plan, *stored, request.out);
  }
  std::string text = fmt::format("{}: {}, {}\n", support::printable(plan->spec().name),
                                 format_counted(plan->jobs().size(), "configuration"),
                                 format_counted(plan->items(), "row"));
  for (const auto& job : plan->jobs()) {
    text += fmt::format("  {} ({}): {}, {}, {}\n", job->config().label, name_of(job->config().kind),
                        format_counted(job->instances(), "instance"),
                        format_counted(job->repeats(), "repeat"),
                        format_counted(job->threads(), "thread"));
  }
  return text + describe_tables(*plan);
}

}  // namespace tilesearch::experiments
