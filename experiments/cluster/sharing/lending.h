// The owner's side of a shared search: see offer.h.
#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>

#include "experiments/cluster/messages/mailbox.h"
#include "experiments/cluster/sharing/offer.h"
#include "experiments/running/work/saved_searches.h"

namespace tilesearch::experiments {

/// The searches that one rank has on offer.
class Lending {
 public:
  explicit Lending(Mailbox& mailbox) : mailbox_(mailbox) {}

  /// These two are for the mailbox's thread.
  void handle(const Message& message);
  void hand_out();

  bool ranks_are_idle() const { return ranks_are_idle_; }
  /// Posts the offer, and returns the number that it got.
  uint64_t announce(Offer offer);
  /// The same for a search that has items to lend.
  uint64_t open(Offer offer, support::ItemLender& lender);
  /// Ends either.
  void close(uint64_t search);

 private:
  struct Shared {
    std::mutex mutex;
    support::ItemLender* lender = nullptr;  ///< The lender is null once the search has ended.
    std::map<int, uint64_t> wanted;         ///< How many loans each helper wants.
    std::map<uint64_t, int> borrowers;      ///< The helper that holds each ticket.
    int last_served = 0;
  };

  std::shared_ptr<Shared> find(uint64_t search);
  /// Returns false if the search is over, which its helpers have then been told.
  bool hand_out(uint64_t search, Shared& shared);

  Mailbox& mailbox_;
  std::atomic<bool> ranks_are_idle_ = false;
  std::atomic<uint64_t> posted_ = 0;
  // open() comes with a search's own lock held, so this one is never held while calling a search.
  std::mutex mutex_;
  std::map<uint64_t, std::shared_ptr<Shared>> searches_;
};

/// Tells idle ranks of the tables that are read for an item.
class Announcer : public support::SearchSharing {
 public:
  explicit Announcer(Lending& lending, uint64_t item = 0) : lending_(lending), item_(item) {}

  void turn_to(uint64_t item) { item_ = item; }
  void announce(std::string_view heuristic) override;
  void withdraw() noexcept override;

 protected:
  uint64_t item() const { return item_; }

  Lending& lending_;
  std::optional<uint64_t> posting_;

 private:
  uint64_t item_;
};

/// Also stores the item's state, and offers its long searches once ranks are idle.
class LendingStore : public ItemStore, public Announcer {
 public:
  LendingStore(const SavedSearches& searches, uint64_t item, Lending& lending)
      : ItemStore(searches, item), Announcer(lending, item) {}

  void save_state(support::ProblemKey key, std::string_view state) override;
  void offer(const Search& search, support::ItemLender& lender) override;

 private:
  std::optional<std::string> captured_;  ///< While set, a saved state goes here.
};

}  // namespace tilesearch::experiments
