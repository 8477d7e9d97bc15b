// How other processes take part in an ordered search. Since results count only from the front of
// the list, it does not matter who searches an item, and no solver needs to know.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/parallel/ordered_search.h"

namespace tilesearch::support {

/// A running search, as seen by whoever passes its items on. Any thread may use it.
class ItemLender {
 public:
  struct Loan {
    uint64_t ticket;
    std::string item;  ///< It is packed, and so is the rest that comes back.
  };

  virtual ~ItemLender() = default;

  /// The earliest items that are free just now. Finding the first takes longer as more are out on
  /// loan, so ask for all that are wanted at once.
  virtual std::vector<Loan> lend(uint64_t most) = 0;
  /// The search never waits for this: with nothing else to do, it searches a lent item itself.
  /// Throws DamagedData.
  virtual void take_back(uint64_t ticket, ItemResult result) = 0;
  /// The tickets of the loans that the search has taken up itself since the last call.
  virtual std::vector<uint64_t> recall() = 0;
};

/// Takes part in each call of search_in_order() that one thread makes.
class SearchSharing {
 public:
  struct Search {
    const ItemSearcher& searcher;
    const SearchState& state;
    const SearchPlan& plan;
  };

  virtual ~SearchSharing() = default;

  /// The search calls this first. It returns true if it has used the searcher for another
  /// process's items; the search then ends at once, as cancelled.
  virtual bool serve(const Search& /*search*/) { return false; }
  /// Each tick calls this, on any thread, while the state stands still. `lender` may be used from
  /// when this returns until withdraw() does.
  virtual void offer(const Search& /*search*/, ItemLender& /*lender*/) {}
  /// A solver calls this before it reads a heuristic's tables, so that those who may join its
  /// search can read theirs meanwhile.
  virtual void announce(std::string_view /*heuristic*/) {}
  /// Ends an offer or an announcement.
  virtual void withdraw() noexcept {}

  /// Runs `work`, and takes part in the searches that it starts on this thread.
  void during(const std::function<void()>& work);
  static SearchSharing* on_this_thread();
};

/// Searches a lent item, and for about `seconds` what it leaves, in order, as the owner would. That
/// spares the owner most messages. Gives nothing once `is_in_vain` holds. Items come and go packed;
/// throws DamagedData.
std::optional<ItemResult> search_loan(const SearchSharing::Search& search, std::string_view item,
                                      double seconds, const std::function<bool()>& is_in_vain);

}  // namespace tilesearch::support
