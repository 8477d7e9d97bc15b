#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "experiments/plan/job.h"
#include "experiments/running/manifest.h"
#include "support/io/spool.h"
#include "support/storage/bytes.h"
#include "support/storage/journal.h"
#include "support/system/resources.h"

namespace tilesearch::experiments {

/// What a finished item's record holds before its lines.
struct ItemHead {
  std::string save() const;
  /// Throws DamagedData.
  static ItemHead load(support::ByteReader& in);

  uint64_t index = 0;
  Ending ending = Ending::answered;
  Check check = Check::none;
  Timing lap;              ///< The time since the item before it finished.
  bool has_state = false;  ///< The item's search left a saved state behind.
  std::string remark;      ///< What the user should hear of it.
};

struct FinishedItem {
  /// The item as the journal holds it, and as a rank reports it.
  support::Spool save() const;
  /// The head of such a record, whose lines are checked and left in place. Throws DamagedData.
  static ItemHead head_of(std::string_view record);

  ItemHead head;
  support::Spool results;  ///< Whole lines of results.csv.
  std::string iterations;  ///< Whole lines of iterations.csv.
  /// What it would take to run the item again. This is not saved.
  double seconds = support::Limits::kAnySeconds;
};

/// The finished items of a run, in the order that they came. It holds 8 bytes of memory an item.
/// Any thread may use it.
class ItemJournal {
 public:
  ItemJournal(const std::filesystem::path& path, uint64_t items, const Observer& observer);
  ~ItemJournal();

  bool has(uint64_t index) const;
  /// The item survives a kill from here on, unless it is quick: those are held back, and count for
  /// nothing, until they are 20 ms of work in all. Of two with one index, the first counts.
  void add(const FinishedItem& item);
  /// Writes items that come saved, with the head of each.
  void add_saved(std::span<const ItemHead> heads, std::span<const std::string_view> records);
  /// Writes the items that are held back.
  void flush();
  /// Makes all items so far survive a power cut too.
  void sync();
  Totals totals() const;

  /// Writes each item's lines, and then shows its head, in the plan's order.
  void replay(support::Sink& results, support::Sink& iterations,
              const std::function<void(const ItemHead&)>& take) const;

 private:
  static constexpr uint64_t kAbsent = UINT64_MAX;

  struct Held {
    std::vector<ItemHead> heads;
    std::vector<std::string> records;
    double seconds = 0;
  };

  void write(std::span<const ItemHead> heads, std::span<const std::string_view> records);
  void write_held();
  void note(const ItemHead& item, uint64_t offset);

  mutable std::mutex mutex_;
  std::vector<uint64_t> offsets_;
  Totals totals_;
  Held held_;
  std::optional<support::Journal> journal_;
};

}  // namespace tilesearch::experiments
