// What each loan costs the owner of a search, whose one thread lends to the helpers of all ranks.
#include <chrono>
#include <deque>
#include <future>
#include <stdexcept>

#include <benchmark/benchmark.h>

#include "experiments/benchmarks/mock_cluster.h"
#include "experiments/cluster/sharing/lending.h"
#include "experiments/running/run_folder.h"
#include "experiments/running/runner.h"

namespace tilesearch::experiments {
namespace {

constexpr int kHelpers = 1000;
constexpr uint64_t kLoansOfAHelper = 4;
constexpr int kRounds = 100;

/// Helpers that search nothing, and give each item back as its own rest.
class IdleHelpers {
 public:
  IdleHelpers(Packets& in, Packets& out)
      : mailbox_(std::make_unique<LoopWire>(1, kHelpers + 1, in, out)) {}

  void ask_for_loans(uint64_t search) {
    for (int helper = 0; helper < kHelpers; ++helper)
      send(Topic::want, support::ByteWriter().numbers(search, kLoansOfAHelper).bytes());
  }

  /// Answers the oldest loan of each helper. Items multiply until every helper has all it wants.
  int answer() {
    exchange();
    const size_t copies = is_full() ? 1 : 2;
    const auto answers = static_cast<int>(std::min<size_t>(loans_.size(), kHelpers));
    for (int answered = 0; answered < answers; ++answered) {
      support::ByteReader in(loans_.front());
      support::ByteWriter reply;
      reply.number(in.number()).number(in.number());
      save_item_result({.rest = std::vector(copies, std::string(in.text()))}, reply);
      loans_.pop_front();
      send(Topic::result, reply.bytes());
    }
    return answers;
  }

 private:
  bool is_full() const { return loans_.size() == kHelpers * kLoansOfAHelper; }
  void exchange() {
    mailbox_.exchange([&](const Message& message) {
      if (message.topic == Topic::loan) loans_.push_back(message.body);
    });
  }
  void send(Topic topic, std::string_view body) {
    mailbox_.post(kLeader, topic, body);
    exchange();
  }

  Mailbox mailbox_;
  std::deque<std::string> loans_;
};

/// Puts the first long pass on offer.
class LongPass : public support::SearchSharing {
 public:
  explicit LongPass(Lending& lending) : lending_(lending) {}

  /// Returns the offer's number. Throws if the search ends before it makes one.
  uint64_t wait_for_offer(std::future<void>& searching) {
    std::future<uint64_t> offered = offered_.get_future();
    while (searching.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
      if (offered.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        return offered.get();
    }
    searching.get();
    throw std::logic_error("the board is too easy to be shared");
  }

  void offer(const Search& search, support::ItemLender& lender) override {
    constexpr uint64_t kLongNodes = 20'000'000;
    if (search_ || search.state.tally.nodes < kLongNodes) return;
    search_ = lending_.open({}, lender);
    offered_.set_value(*search_);
  }
  void withdraw() noexcept override {
    if (search_) lending_.close(*search_);
  }

 private:
  Lending& lending_;
  std::promise<uint64_t> offered_;
  std::optional<uint64_t> search_;
};

void lending(benchmark::State& state) {
  const ScratchFolder home;
  std::atomic<bool> is_done = false;
  const Observer observer{.is_cancelled = [&] { return is_done.load(); }};
  const std::unique_ptr<Plan> plan = home.plan_of(
      "spec.toml", "size = '5x5'\ncount = 1\nheuristic = '6-6-6-6'\nthreads = 1", observer);
  const RunFolder folder(home / "run", *plan, 1, observer);  // the board is dealt into it

  Packets to_owner;
  Packets to_helpers;
  Mailbox mailbox(std::make_unique<LoopWire>(kLeader, kHelpers + 1, to_owner, to_helpers));
  IdleHelpers helpers(to_helpers, to_owner);
  Lending lending(mailbox);
  LongPass pass(lending);
  std::future<void> searching = std::async(std::launch::async, [&] {
    const auto perform = [&](const Item& item, const Observer& own) {
      pass.during([&] { item.task({own}); });
    };
    work_through(*plan, supply_of(1, [](uint64_t) { return true; }), perform, observer);
  });
  helpers.ask_for_loans(pass.wait_for_offer(searching));

  const auto handle = [&](const Message& message) { lending.handle(message); };
  double loans = 0;
  double bytes = 0;
  for ([[maybe_unused]] auto round : state) {
    mailbox.exchange(handle);
    lending.hand_out();
    mailbox.exchange(handle);
    state.PauseTiming();
    for (const std::string& packet : to_helpers) bytes += static_cast<double>(packet.size());
    loans += helpers.answer();
    for (const std::string& packet : to_owner) bytes += static_cast<double>(packet.size());
    state.ResumeTiming();
  }
  state.counters["loans"] = {loans, benchmark::Counter::kIsRate};
  state.counters["bytes"] = bytes / loans;
  is_done = true;
  searching.wait();
}

// Real time counts the waits for the search's lock too.
BENCHMARK(lending)->Iterations(kRounds)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tilesearch::experiments
