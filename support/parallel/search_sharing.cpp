#include "support/parallel/search_sharing.h"

#include <deque>
#include <iterator>
#include <utility>

#include "support/system/stopwatch.h"

namespace tilesearch::support {
namespace {

thread_local SearchSharing* current_sharing = nullptr;

}  // namespace

void SearchSharing::during(const std::function<void()>& work) {
  struct Restorer {
    SearchSharing* outer;
    ~Restorer() { current_sharing = outer; }
  } const restorer{std::exchange(current_sharing, this)};
  work();
}

SearchSharing* SearchSharing::on_this_thread() {
  return current_sharing;
}

std::optional<ItemResult> search_loan(const SearchSharing::Search& search, std::string_view item,
                                      double seconds, const std::function<bool()>& is_in_vain) {
  const uint64_t budget = search.plan.item_budget;
  // At a node limit, the owner knows a result of several items only by its passing the budget.
  const bool may_go_on =
      budget != Limits::kAnyNodes || search.plan.limits.nodes > Limits::kAnyNodes / 2;
  // Once time is up, only those items are finished that are too small to be worth a message. The
  // last try is in vain, which weighs more in a short loan.
  const uint64_t late_budget = budget / (seconds < 0.5 ? 32 : 8);
  const Stopwatch clock;
  ItemResult sum;
  std::deque<WorkItem> left{search.searcher.unpack(item)};
  for (bool is_late = false; !left.empty(); is_late = clock.seconds() >= seconds) {
    if (is_in_vain()) return std::nullopt;
    ItemResult next = search.searcher.search(left.front(), is_late ? late_budget : budget);
    if (is_late && !next.rest.empty()) break;
    left.pop_front();
    left.insert(left.begin(), std::move_iterator(next.rest.begin()),
                std::move_iterator(next.rest.end()));
    sum.tally += next.tally;
    sum.solutions = std::move(next.solutions);
    const bool is_last = search.plan.stop_at_first_solution && sum.tally.found > 0;
    if (!may_go_on || is_last || !sum.solutions.empty() || clock.seconds() >= 2 * seconds) break;
  }
  for (const WorkItem& rest : left) sum.rest.push_back(search.searcher.pack(rest));
  return sum;
}

}  // namespace tilesearch::support
