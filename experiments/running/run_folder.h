#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <span>

#include "experiments/plan/plan.h"
#include "experiments/running/manifest.h"
#include "experiments/running/work/item_journal.h"
#include "experiments/running/work/saved_searches.h"
#include "support/io/file.h"

namespace tilesearch::experiments {

/// Holds the journal and the saved searches until the run is finished.
inline constexpr std::string_view kWorkFolder = "work";

/// Whether a run folder keeps something of its own under this path, which has no links in it.
bool is_run_file(const std::filesystem::path& file);

/// A run folder, held for writing. The manifest is written first and marked finished last, and
/// every step between can be done again, so a kill may come at any moment.
class RunFolder {
 public:
  /// Creates the folder, or takes it up again, and points the plan at its copies of the inputs.
  /// Throws an InputError, with nothing changed, if it is in use or holds anything else.
  RunFolder(std::filesystem::path path, Plan& plan, int ranks, const Observer& observer);

  const Manifest& manifest() const { return manifest_; }
  /// These five need a run that is not finished. Any thread may call all but complete().
  const ItemJournal& journal() const { return *journal_; }
  const SavedSearches& searches() const { return *searches_; }
  void add(const FinishedItem& item);
  void add_saved(std::span<const ItemHead> heads, std::span<const std::string_view> records);
  /// Calls `work`, which adds every item that is missing, and then writes the results.
  void complete(const std::function<void()>& work);

 private:
  void refuse_foreign_files() const;
  void lock();
  void store_input(const Input& input, InputRecord& record) const;
  /// Gives the remarks of items that are in the journal, and removes their saved states.
  void follow_up(std::span<const ItemHead> items);
  void show_rows_so_far() const;
  void tidy() const;

  std::filesystem::path path_;
  Plan& plan_;
  const Observer& observer_;
  std::optional<support::File> lock_;
  Manifest manifest_;
  std::optional<ItemJournal> journal_;
  std::optional<SavedSearches> searches_;
  std::atomic<uint64_t> remarks_ = 0;
};

}  // namespace tilesearch::experiments
