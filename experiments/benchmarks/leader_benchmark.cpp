// What each row of a batch costs rank 0, whose one thread takes in the rows of all ranks.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "experiments/benchmarks/mock_cluster.h"
#include "experiments/cluster/dispatcher.h"
#include "experiments/running/run_record.h"

namespace tilesearch::experiments {
namespace {

constexpr uint64_t kRows = 1'000'000;
constexpr uint64_t kRowsInAGrant = 500;

std::vector<FinishedItem> solve_first_grant(Plan& plan, const RunFolder& folder) {
  const RowLayout layout(plan, folder.manifest().columns);
  std::vector<FinishedItem> items(kRowsInAGrant);
  const auto perform = [&](const Item& item, const Observer& observer) {
    items[item.index] = layout.lay_out(item.index, item.pass, item.task({observer}));
  };
  work_through(plan, supply_of(kRowsInAGrant, [](uint64_t) { return true; }), perform, {});
  return items;
}

/// What a rank would send of the whole run, if its rows were `items` over and over.
Packets packets_of(std::vector<FinishedItem> items) {
  Packets packets;
  Packets none;
  Mailbox mailbox(std::make_unique<LoopWire>(1, 2, none, packets));
  for (uint64_t index = 0; index < kRows;) {
    for (FinishedItem& item : items) {
      item.head.index = index++;
      mailbox.post_finished(item.save().text());
    }
    mailbox.post(kLeader, Topic::request, kRows);
    mailbox.exchange({});
  }
  return packets;
}

void leader(benchmark::State& state) {
  const Observer quiet;
  const auto time = [&](const std::string& name, const std::function<void()>& work) {
    const support::Stopwatch clock;
    work();
    state.counters[name] = clock.seconds() / kRows;
  };
  while (state.KeepRunning()) {
    const ScratchFolder home;
    const auto plan_of = [&](const std::string& name, const std::string& boards) {
      return home.plan_of(name, "heuristic = '7-8'\n" + boards, quiet);
    };
    const auto dealt = plan_of("deal.toml", fmt::format("size = '4x4'\ncount = {}", kRows));
    const RunFolder source(home / "source", *dealt, 1, quiet);
    const std::string file = "source/" + dealt->context().inputs.all().begin()->second.copy;

    std::unique_ptr<Plan> plan;
    time("check", [&] { plan = plan_of("file.toml", "boards = '" + file + "'"); });
    RunFolder folder(home / "run", *plan, 2, quiet);
    Packets packets = packets_of(solve_first_grant(*plan, folder));
    state.counters["bytes"] = static_cast<double>(packets.front().size()) / kRowsInAGrant;
    const TaskSource tasks = plan->jobs().front()->open();
    time("skip", [&] { tasks(kRows - 1); });

    Packets grants;
    Mailbox mailbox(std::make_unique<LoopWire>(kLeader, 2, packets, grants));
    Dispatcher dispatcher(*plan, folder, mailbox);
    time("take_in", [&] {
      for (size_t left = 2 * packets.size(); left > 0;) {
        mailbox.exchange([&](const Message& message) {
          dispatcher.handle(message);
          left -= message.from == kLeader ? 0 : 1;
        });
      }
    });
    dispatcher.conclude();
    time("write", [&] { folder.complete([] {}); });
  }
}

BENCHMARK(leader)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace tilesearch::experiments
