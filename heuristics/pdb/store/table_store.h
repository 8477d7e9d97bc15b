#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "heuristics/pdb/build/table_builder.h"
#include "heuristics/pdb/store/table_folder.h"
#include "support/parallel/memory_pool.h"
#include "support/parallel/threads.h"
#include "support/system/resources.h"

namespace tilesearch::heuristics {

using TableSet = std::vector<std::shared_ptr<const PatternTable>>;

/// The tables in memory, kept under the memory cap. Any thread may use it.
class TableStore {
 public:
  TableStore(const std::filesystem::path& folder, const support::Resources& resources,
             const Observer& observer, IfUnstorable if_unstorable = IfUnstorable::go_on);

  /// Says about how many bytes these tables take on disk.
  double table_bytes(const std::vector<Pattern>& patterns) const;
  /// Says whether these tables can be built and held together, whatever is on disk.
  bool fits(const std::vector<Pattern>& patterns) const;
  /// Throws a SystemError with the memory needed, unless they can be had from what is on disk.
  void require_room(const std::vector<Pattern>& patterns) const;
  /// Does the same, as if nothing were on disk.
  void require_room_to_build(const std::vector<Pattern>& patterns) const {
    check_fit(patterns, memory_to_build(patterns));
  }

  /// The memory that these tables leave for solving boards, the same at any number of threads.
  support::MemoryBudget budget_beside(const std::vector<Pattern>& patterns,
                                      double own_bytes = 0) const;

  /// Gives nothing unless all of them are in memory.
  std::optional<TableSet> find_all(const std::vector<Pattern>& patterns) const;
  /// Reads or builds what is not in memory, and drops idle tables to make room. A thread must let
  /// go of one set before it asks for the next.
  TableSet acquire(const std::vector<Pattern>& patterns);

  /// Tables of any other kind are made afresh, and kept under `key` while there is room. They take
  /// `bytes`, and count as a set.
  using MakeOwn = std::function<std::shared_ptr<const void>(const Observer&)>;
  std::shared_ptr<const void> acquire_own(const std::string& key, double bytes,
                                          const MakeOwn& make);

  /// Sees that each table is stored and sound, holding one at a time. No other thread may be
  /// using the store.
  void store_each(const std::vector<Pattern>& patterns);

  /// The time spent on reading and building tables.
  double seconds() const;
  /// The bytes that a process needs apart from its tables.
  static double overhead(int threads);

 private:
  using Shape = std::tuple<int, int, int>;  // a width, a height and a number of tiles

  struct OwnTables {
    double bytes;
    std::shared_ptr<const void> tables;
  };
  struct Load {
    std::function<void()> work;
    support::SharedOnce once;
  };

  TableCost cost_of(const Pattern& pattern) const;
  double memory_to_hold(const std::vector<Pattern>& patterns) const;
  double memory_to_build(const std::vector<Pattern>& patterns) const;
  std::shared_ptr<const PatternTable> find(const Pattern& pattern) const;
  void load_or_help(std::unique_lock<std::recursive_mutex>& lock, std::function<void()> work);
  std::shared_ptr<const PatternTable> fetch(const Pattern& pattern,
                                            const std::vector<Pattern>& wanted,
                                            std::optional<TableBuilder>& builder);
  std::shared_ptr<const BlockIndex> index_for(const Pattern& pattern);
  void make_room(const std::vector<Pattern>& wanted, double extra);
  void check_fit(const std::vector<Pattern>& patterns, double extra) const;
  [[noreturn]] void refuse(double held, double extra, std::string_view remedy) const;

  const TableFolder folder_;
  const support::Resources resources_;
  const Observer& observer_;
  const IfUnstorable if_unstorable_;

  mutable support::MemoryPool pool_;
  mutable std::recursive_mutex mutex_;
  mutable std::map<std::tuple<Shape, bool, std::optional<Valuation::Counts>, bool>, TableCost>
      costs_;
  std::map<Shape, std::weak_ptr<const BlockIndex>> indexes_;
  TableSet resident_;
  std::map<std::string, OwnTables> own_;
  std::shared_ptr<Load> load_;  // one load runs at a time, with every waiting thread's help
  double seconds_ = 0;
};

}  // namespace tilesearch::heuristics
