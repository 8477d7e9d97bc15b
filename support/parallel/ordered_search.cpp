#include "support/parallel/ordered_search.h"

#include <algorithm>
#include <exception>
#include <iterator>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <utility>

#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include "support/parallel/search_sharing.h"
#include "support/parallel/threads.h"
#include "support/system/stopwatch.h"

namespace tilesearch::support {
namespace {

constexpr double kTickSeconds = 0.2;
// Other processes join at a tick, and stand idle until then in every pass of an iterated search.
constexpr double kFirstSharedTickSeconds = 0.02;
// Results that wait for an earlier item hold memory, so threads may run only so far ahead.
constexpr size_t kMostWaitingPerThread = 256;
constexpr size_t kMostBytesAheadPerThread = size_t{1} << 20;
// A loan waits in a queue and then outlasts many items. Without room for that, borrowers run dry.
constexpr size_t kThreadsOfRoomToLend = 16;

struct Helpers {
  tbb::task_group_context context{tbb::task_group_context::isolated};
  tbb::task_group group{context};
};

class OrderedSearch : private ItemLender {
 public:
  OrderedSearch(const ItemSearcher& searcher, SearchState& state, const SearchPlan& plan,
                const Observer& observer)
      : searcher_(searcher), state_(state), plan_(plan), observer_(observer) {
    for (const SearchState::Slot& slot : state_.slots) {
      item_bytes_ += slot.item.size();
      bytes_ahead_ += slot.rest_bytes;
    }
  }

  SearchOutcome run() {
    if (sharing_ != nullptr && sharing_->serve({searcher_, state_, plan_})) {
      return {SearchEnd::cancelled, state_.tally};
    }
    commit_front();
    // The work is isolated, so that waiting for the last items never starts some other long job.
    tbb::this_task_arena::isolate([&] {
      work();
      if (helpers_) helpers_->group.wait();
    });
    if (sharing_ != nullptr) sharing_->withdraw();
    if (failure_) std::rethrow_exception(failure_);
    return outcome();
  }

 private:
  using SlotIterator = std::list<SearchState::Slot>::iterator;

  /// Takes items until none is free. Whoever then makes more of them calls for help again.
  void work() {
    std::unique_lock lock(mutex_);
    try {
      for (auto slot = next_slot(); slot != state_.slots.end(); slot = next_slot()) {
        slot->taken = true;
        if (state_.slots.size() > 1) call_for_help();
        lock.unlock();
        const WorkItem unpacked = slot->is_packed ? searcher_.unpack(slot->item) : WorkItem();
        std::optional<ItemResult> result = searcher_.search_within(
            slot->is_packed ? unpacked : slot->item, plan_.item_budget, item_limits());
        lock.lock();
        result ? finish(slot, std::move(*result)) : give_up(slot);
      }
    } catch (...) {
      if (!lock) lock.lock();
      failure_ = std::current_exception();
    }
    --workers_;
  }

  ItemLimits item_limits() const {
    return {plan_.limits.seconds - clock_.seconds(),
            plan_.memory ? plan_.memory->stack_bytes : UINT64_MAX};
  }

  /// An item that is too large ends the search only once all before it have counted.
  void give_up(SlotIterator slot) {
    slot->taken = false;
    if (item_limits().seconds <= 0) return;
    too_large_.insert(&*slot);
    if (!failure_) commit_front();
  }

  void call_for_help() {
    if (workers_ >= threads_) return;
    ++workers_;
    if (!helpers_) helpers_ = std::make_unique<Helpers>();
    helpers_->group.run([this] { work(); });
  }

  SlotIterator next_slot() {
    const auto none = state_.slots.end();
    if (!end_ && observer_.cancelled()) end_ = SearchEnd::cancelled;
    if (!end_ && clock_.seconds() >= plan_.limits.seconds) end_ = SearchEnd::time_limit;
    if (end_ || failure_) return none;
    size_t passed = 0;
    const auto free = free_slot(state_.slots.begin(), passed);
    if (free != none || loans_.empty()) return free;
    // Doing a lent item here is as quick as waiting for it, and needs nothing of its borrower.
    // The newest is the least likely to have been begun there.
    const auto newest = loans_.extract(std::prev(loans_.end()));
    recalled_.push_back(newest.key());
    return newest.mapped();
  }

  /// `passed` counts the slots before `slot`.
  SlotIterator free_slot(SlotIterator slot, size_t& passed) {
    const size_t lent_room = last_ticket_ == 0 ? 0 : kThreadsOfRoomToLend + loans_.size();
    const auto none = state_.slots.end();
    for (; slot != none; ++slot) {
      if (too_large_.contains(&*slot)) break;
      if (!slot->taken && !slot->result) return slot;
      if (slot->result && is_last(*slot->result)) break;
      if (plan_.memory && bytes_ahead_ > kMostBytesAheadPerThread * (workers_ + lent_room)) break;
      if (++passed > kMostWaitingPerThread * (threads_ + lent_room)) break;
    }
    return none;
  }

  bool is_last(const ItemResult& result) const {
    return plan_.stop_at_first_solution && result.tally.found > 0;
  }

  std::vector<Loan> lend(uint64_t most) override {
    const std::lock_guard lock(mutex_);
    std::vector<Loan> lent;
    size_t passed = 0;
    for (auto slot = state_.slots.begin(); !end_ && !failure_ && lent.size() < most;) {
      slot = free_slot(slot, passed);
      if (slot == state_.slots.end()) break;
      slot->taken = true;
      loans_.emplace(++last_ticket_, slot);
      lent.push_back({last_ticket_, slot->packed(searcher_)});
    }
    return lent;
  }

  /// While there is a loan, some thread here is inside an item; it commits this result with its
  /// own.
  void take_back(uint64_t ticket, ItemResult result) override {
    searcher_.check(result);
    const std::lock_guard lock(mutex_);
    if (auto loan = loans_.extract(ticket)) record(loan.mapped(), std::move(result), true);
  }

  std::vector<uint64_t> recall() override {
    const std::lock_guard lock(mutex_);
    return std::exchange(recalled_, {});
  }

  void record(SlotIterator slot, ItemResult result, bool is_packed = false) {
    const auto after = std::next(slot);
    for (WorkItem& item : result.rest) {
      slot->rest_bytes += item.size();
      state_.slots.insert(after, {.item = std::move(item), .is_packed = is_packed});
    }
    item_bytes_ += slot->rest_bytes;
    bytes_ahead_ += slot->rest_bytes;
    result.rest.clear();
    slot->result = std::move(result);
    slot->taken = false;
  }

  void finish(SlotIterator slot, ItemResult result) {
    record(slot, std::move(result));
    if (end_ || failure_) return;
    commit_front();
    if (!end_ && plan_.on_tick && clock_.seconds() >= next_tick_) {
      plan_.on_tick(state_);
      if (sharing_ != nullptr) sharing_->offer({searcher_, state_, plan_}, *this);
      next_tick_ = clock_.seconds() + kTickSeconds;
    }
  }

  void commit_front() {
    while (!end_ && !state_.slots.empty() && state_.slots.front().result) {
      const ItemResult& result = *state_.slots.front().result;
      if (result.tally.nodes > nodes_left()) {
        end_ = SearchEnd::node_limit;
        return;
      }
      state_.tally += result.tally;
      if (plan_.on_solution) {
        for (const std::string& solution : result.solutions) plan_.on_solution(solution);
      }
      if (is_last(result)) end_ = SearchEnd::solved;
      item_bytes_ -= state_.slots.front().item.size();
      bytes_ahead_ -= state_.slots.front().rest_bytes;
      state_.slots.pop_front();
      if (!end_ && is_out_of_memory()) end_ = SearchEnd::memory_limit;
    }
    if (!end_ && state_.slots.empty()) end_ = SearchEnd::exhausted;
    if (!end_ && too_large_.contains(&state_.slots.front())) end_ = SearchEnd::memory_limit;
  }

  bool is_out_of_memory() const {
    if (!plan_.memory) return false;
    const uint64_t solution_bytes = state_.tally.found * plan_.memory->bytes_per_solution;
    return item_bytes_ - bytes_ahead_ + solution_bytes > plan_.memory->list_bytes;
  }

  uint64_t nodes_left() const {
    return plan_.limits.nodes - std::min(plan_.limits.nodes, state_.tally.nodes);
  }

  /// The first nodes of the front slot. A loan's result may span several items, which are then
  /// taken one by one, as they would have been here.
  Tally part_within(uint64_t nodes) const {
    const SearchState::Slot& front = state_.slots.front();
    std::list<WorkItem> items{front.is_packed ? searcher_.unpack(front.item) : front.item};
    Tally part;
    while (front.result->tally.nodes > plan_.item_budget && !items.empty()) {
      const ItemResult whole = searcher_.search(items.front(), plan_.item_budget);
      if (part.nodes + whole.tally.nodes > nodes) break;
      part += whole.tally;
      items.insert(items.erase(items.begin()), whole.rest.begin(), whole.rest.end());
    }
    if (items.empty()) return part;
    const Tally last = searcher_.search(items.front(), nodes - part.nodes).tally;
    return part += Tally{last.nodes, last.expanded};
  }

  SearchOutcome outcome() const {
    SearchOutcome ending{*end_, state_.tally};
    if (end_ == SearchEnd::node_limit) {
      // The state keeps this item whole, so that a higher limit can go on from it.
      ending.tally += part_within(nodes_left());
      return ending;
    }
    for (const SearchState::Slot& slot : state_.slots) {
      if (slot.result) ending.surplus_nodes += slot.result->tally.nodes;
    }
    return ending;
  }

  const ItemSearcher& searcher_;
  SearchState& state_;
  const SearchPlan& plan_;
  const Observer& observer_;
  const size_t threads_ =
      std::min<size_t>(thread_count(), plan_.memory.value_or(SearchMemory{}).most_threads);
  const Stopwatch clock_;
  SearchSharing* const sharing_ = SearchSharing::on_this_thread();

  std::mutex mutex_;
  size_t workers_ = 1;
  size_t item_bytes_ = 0;
  size_t bytes_ahead_ = 0;  ///< The part of them that came from results not yet counted.
  std::set<const SearchState::Slot*> too_large_;
  std::unique_ptr<Helpers> helpers_;
  std::map<uint64_t, SlotIterator> loans_;
  std::vector<uint64_t> recalled_;
  uint64_t last_ticket_ = 0;
  double next_tick_ = sharing_ != nullptr ? kFirstSharedTickSeconds : kTickSeconds;
  std::optional<SearchEnd> end_;
  std::exception_ptr failure_;
};

}  // namespace

SearchOutcome search_in_order(const ItemSearcher& searcher, SearchState& state,
                              const SearchPlan& plan, const Observer& observer) {
  return OrderedSearch(searcher, state, plan, observer).run();
}

}  // namespace tilesearch::support
