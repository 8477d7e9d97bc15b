#include "experiments/running/results/result_files.h"

#include <algorithm>
#include <map>
#include <utility>

#include "experiments/running/results/row_layout.h"
#include "support/io/atomic_file.h"

namespace tilesearch::experiments {
namespace {

struct LapSum {
  uint64_t instances = 0;
  Timing time;
};
/// The laps of a pass, for each count of threads and ranks that worked on it.
using LapSums = std::map<std::pair<uint64_t, uint64_t>, LapSum>;

void write_timings(const Pass& pass, const LapSums& sums, support::CsvWriter csv) {
  for (const auto& [workers, sum] : sums) {
    csv.text(pass.job->config().label).number(pass.repeat + 1);
    csv.number(workers.first).number(workers.second).number(sum.instances);
    csv.seconds(std::max(sum.time.wall_seconds, 0.0)).seconds(sum.time.table_seconds).end_row();
  }
}

}  // namespace

void write_result_files(const std::filesystem::path& folder, const Plan& plan,
                        const std::vector<std::string>& columns, const ItemJournal& journal,
                        const Observer& observer) {
  support::AtomicFile results(folder / kResultsFile);
  support::AtomicFile iterations(folder / kIterationsFile);
  support::AtomicFile timings(folder / kTimingsFile);
  support::CsvWriter(results).header(columns);
  support::CsvWriter(iterations).header(kIterationColumns);
  support::CsvWriter(timings).header(kTimingColumns);
  LapSums sums;
  Pass pass;
  journal.replay(results, iterations, [&](const ItemHead& item) {
    observer.throw_if_cancelled();
    auto& [instances, time] = sums[{item.lap.threads, item.lap.ranks}];
    ++instances;
    time.wall_seconds += item.lap.wall_seconds;
    time.table_seconds += item.lap.table_seconds;
    if (item.index >= pass.end) pass = plan.pass_of(item.index);
    if (item.index + 1 == pass.end)
      write_timings(pass, std::exchange(sums, {}), support::CsvWriter(timings));
  });
  timings.commit();
  iterations.commit();
  results.commit();
}

}  // namespace tilesearch::experiments
