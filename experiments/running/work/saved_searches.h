#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string_view>

#include "support/storage/checkpoint.h"
#include "support/system/stopwatch.h"

namespace tilesearch::experiments {

/// The states of a run's long searches, a file an item. Whichever rank has the item writes its
/// file, so a later launch may have any number of ranks.
class SavedSearches {
 public:
  SavedSearches(std::filesystem::path folder, const Observer& observer);

  /// Whether an earlier launch left a state for the item.
  bool had(uint64_t item) const { return earlier_.contains(item); }
  std::filesystem::path path_of(uint64_t item) const;
  const Observer& observer() const { return observer_; }

 private:
  std::filesystem::path folder_;
  const Observer& observer_;
  std::set<uint64_t> earlier_;
};

/// What a solver saves of one item. Results are the journal's business, so it keeps none; and a
/// short search touches no file at all.
class ItemStore : public support::SearchStore {
 public:
  ItemStore(const SavedSearches& searches, uint64_t item)
      : searches_(searches), item_(item), has_state_(searches.had(item)) {}

  bool load_state(support::ProblemKey key, const Loader& load) const override;
  void save_state(support::ProblemKey key, std::string_view state) override;

  bool has_state() const { return has_state_; }
  double seconds() const { return age_.seconds(); }

 private:
  const SavedSearches& searches_;
  uint64_t item_;
  bool has_state_;
  support::Stopwatch age_;
};

}  // namespace tilesearch::experiments
