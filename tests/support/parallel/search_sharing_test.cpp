#include "support/parallel/search_sharing.h"

#include <algorithm>
#include <chrono>
#include <set>
#include <thread>

#include <gtest/gtest.h>

#include "support/parallel/threads.h"
#include "support/storage/checkpoint.h"

namespace tilesearch::support {
namespace {

/// A complete binary tree. An item is a path, and every leaf is a solution.
class TreeSearcher : public ItemSearcher {
 public:
  ItemResult search(const WorkItem& path, uint64_t /*budget*/) const override {
    if (before_item) before_item(path);
    if (path.size() == 6) return {{.nodes = 1, .found = 1}, {path}};
    return {{.nodes = 1}, {}, {path + '0', path + '1'}};
  }

  std::function<void(const WorkItem&)> before_item;
};

class KeepsTheLender : public SearchSharing {
 public:
  void offer(const Search& /*search*/, ItemLender& offered) override { lender = &offered; }
  void withdraw() noexcept override { lender = nullptr; }

  ItemLender* lender = nullptr;
};

std::vector<std::string> leaves_of(const TreeSearcher& searcher) {
  std::vector<std::string> leaves;
  SearchState state({""});
  const SearchPlan plan{.stop_at_first_solution = false,
                        .on_solution = [&](const std::string& leaf) { leaves.push_back(leaf); },
                        .on_tick = [](const SearchState&) {}};
  EXPECT_EQ(search_in_order(searcher, state, plan, {}).tally.nodes, 127);
  return leaves;
}

TEST(SearchSharing, LentItemsChangeNothingWhetherTheyComeBackOrNot) {
  KeepsTheLender sharing;
  TreeSearcher searcher;
  int loans = 0;
  std::set<uint64_t> kept;
  int recalls = 0;
  searcher.before_item = [&](const WorkItem& path) {
    if (path.empty()) std::this_thread::sleep_for(std::chrono::milliseconds(210));  // one tick
    if (sharing.lender == nullptr) return;
    for (const uint64_t ticket : sharing.lender->recall()) {
      EXPECT_EQ(kept.erase(ticket), 1);
      ++recalls;
    }
    const uint64_t wanted = 1 + path.size() % 3;
    const std::vector<ItemLender::Loan> lent = sharing.lender->lend(wanted);
    EXPECT_LE(lent.size(), wanted);
    EXPECT_TRUE(std::ranges::is_sorted(lent, {}, &ItemLender::Loan::item));
    for (const auto& [ticket, item] : lent) {
      if (++loans % 3 == 0) {
        kept.insert(ticket);
      } else {
        sharing.lender->take_back(ticket, TreeSearcher().search(item, 1));
      }
    }
  };
  std::vector<std::string> shared;
  with_threads(1, [&] { sharing.during([&] { shared = leaves_of(searcher); }); });
  EXPECT_GT(loans, 20);
  EXPECT_EQ(recalls, loans / 3);
  EXPECT_EQ(sharing.lender, nullptr);
  EXPECT_EQ(shared, leaves_of(TreeSearcher()));
}

TEST(SearchSharing, ALoanGoesOnThroughItsRestUpToASolution) {
  const TreeSearcher searcher;
  SearchPlan plan;
  const auto search = [&] {
    return search_loan({searcher, {}, plan}, "1010", 100, [] { return false; }).value();
  };
  const ItemResult far = search();
  EXPECT_EQ(far.solutions, std::vector<std::string>{"101000"});
  EXPECT_EQ(far.rest, (std::vector<std::string>{"101001", "10101"}));
  plan = {.item_budget = Limits::kAnyNodes, .limits = {1000}};
  EXPECT_EQ(search().tally.nodes, 1);
}

TEST(SearchSharing, ALoanInVainEndsBeforeItsNextItemAndGivesNothing) {
  TreeSearcher searcher;
  int items = 0;
  searcher.before_item = [&](const WorkItem&) { ++items; };
  EXPECT_FALSE(search_loan({searcher, {}, {}}, "1", 100, [&] { return items == 2; }));
  EXPECT_EQ(items, 2);
}

TEST(SearchSharing, AForcedTimerIsDueOnlyMeanwhile) {
  SaveTimer::force_during([] { EXPECT_TRUE(SaveTimer().is_due()); });
  EXPECT_FALSE(SaveTimer().is_due());
}

}  // namespace
}  // namespace tilesearch::support
