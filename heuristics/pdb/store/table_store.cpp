#include "heuristics/pdb/store/table_store.h"

#include <algorithm>
#include <chrono>
#include <set>
#include <thread>

#include <fmt/format.h>

#include "heuristics/pdb/store/table_file.h"
#include "support/system/stopwatch.h"
#include "support/text/quantities.h"

namespace tilesearch::heuristics {
namespace {

std::tuple<int, int, int> shape_of(const Pattern& pattern) {
  return {pattern.goal.size.width, pattern.goal.size.height, count(pattern.tiles)};
}

}  // namespace

TableStore::TableStore(const std::filesystem::path& folder, const support::Resources& resources,
                       const Observer& observer, IfUnstorable if_unstorable)
    : folder_(folder, observer),
      resources_(resources),
      observer_(observer),
      if_unstorable_(if_unstorable) {}

double TableStore::overhead(int threads) {
  return (20 + 2.0 * threads) * (1 << 20);
}

TableCost TableStore::cost_of(const Pattern& pattern) const {
  const std::lock_guard lock(mutex_);
  const std::optional<Valuation>& values = pattern.values;
  const auto [cost, is_new] = costs_.try_emplace(
      {shape_of(pattern), pattern.is_classic, values ? std::optional(values->counts) : std::nullopt,
       values && values->is_weighted()});
  if (is_new) cost->second = table_cost(pattern);
  return cost->second;
}

double TableStore::table_bytes(const std::vector<Pattern>& patterns) const {
  double bytes = 0;
  for (const Pattern& pattern : patterns) bytes += cost_of(pattern).table;
  return bytes;
}

double TableStore::memory_to_hold(const std::vector<Pattern>& patterns) const {
  double bytes = overhead(resources_.threads);
  std::set<Shape> shapes;
  for (const Pattern& pattern : patterns) {
    const TableCost cost = cost_of(pattern);
    bytes += cost.table + (shapes.insert(shape_of(pattern)).second ? cost.index : 0);
  }
  return bytes;
}

double TableStore::memory_to_build(const std::vector<Pattern>& patterns) const {
  double most = 0;
  for (const Pattern& pattern : patterns) most = std::max(most, cost_of(pattern).building);
  return most;
}

bool TableStore::fits(const std::vector<Pattern>& patterns) const {
  return memory_to_hold(patterns) + memory_to_build(patterns) <=
         static_cast<double>(resources_.memory);
}

support::MemoryBudget TableStore::budget_beside(const std::vector<Pattern>& patterns,
                                                double own_bytes) const {
  // The overhead has this much to spare, and it is enough for any small board.
  constexpr double kLeastBudget = 4 << 20;
  const double taken = memory_to_hold(patterns) - overhead(resources_.threads) + overhead(1);
  const double left = static_cast<double>(resources_.memory) - taken - own_bytes;
  return {&pool_, static_cast<uint64_t>(std::clamp(left, kLeastBudget, 0x1p62))};
}

void TableStore::require_room(const std::vector<Pattern>& patterns) const {
  std::vector<Pattern> missing;
  for (const Pattern& pattern : patterns) {
    std::error_code unknown;
    if (!exists(table_path(folder_.path(), pattern), unknown)) missing.push_back(pattern);
  }
  check_fit(patterns, memory_to_build(missing));
}

void TableStore::refuse(double held, double extra, std::string_view remedy) const {
  using support::format_bytes;
  throw SystemError(
      fmt::format("the search and its tables need {} of memory{}, but the limit is {}; {}, or "
                  "raise --memory if the machine has more",
                  format_bytes(held + extra),
                  extra > 0 ? fmt::format(" to build ({} once built)", format_bytes(held)) : "",
                  format_bytes(static_cast<double>(resources_.memory)), remedy));
}

void TableStore::check_fit(const std::vector<Pattern>& patterns, double extra) const {
  const double held = memory_to_hold(patterns);
  if (held + extra > static_cast<double>(resources_.memory))
    refuse(held, extra, "use smaller groups");
  for (const Pattern& pattern : patterns) {
    // Blocks are numbered in 32 bits, and a set has few of them.
    if (cost_of(pattern).index / sizeof(BlockFinder::Set) > 0x1p30) {
      throw InputError(fmt::format("table {} has over 2^30 sets of cells; use smaller groups",
                                   to_string(pattern)));
    }
  }
}

std::shared_ptr<const PatternTable> TableStore::find(const Pattern& pattern) const {
  const std::lock_guard lock(mutex_);
  for (const auto& table : resident_) {
    if (table->pattern == pattern) return table;
  }
  return nullptr;
}

std::optional<TableSet> TableStore::find_all(const std::vector<Pattern>& patterns) const {
  const std::lock_guard lock(mutex_);
  TableSet tables;
  tables.reserve(patterns.size());
  for (const Pattern& pattern : patterns) {
    if (!tables.emplace_back(find(pattern))) return std::nullopt;
  }
  return tables;
}

TableSet TableStore::acquire(const std::vector<Pattern>& patterns) {
  TableSet loaded;
  while (loaded.size() < patterns.size()) {
    std::unique_lock lock(mutex_);
    if (std::optional<TableSet> tables = find_all(patterns)) return std::move(*tables);
    load_or_help(lock, [&] {
      require_room(patterns);
      std::optional<TableBuilder> builder;
      for (const Pattern& pattern : patterns) {
        auto table = find(pattern);
        loaded.push_back(table ? table : fetch(pattern, patterns, builder));
      }
    });
  }
  return loaded;
}

std::shared_ptr<const void> TableStore::acquire_own(const std::string& key, double bytes,
                                                    const MakeOwn& make) {
  const double needed = overhead(resources_.threads) + bytes;
  if (needed > static_cast<double>(resources_.memory)) refuse(needed, 0, "use another heuristic");
  std::shared_ptr<const void> made;
  while (!made) {
    std::unique_lock lock(mutex_);
    if (const auto known = own_.find(key); known != own_.end()) return known->second.tables;
    load_or_help(lock, [&] {
      make_room({}, bytes);
      made = make(observer_);
      const std::lock_guard guard(mutex_);
      own_[key] = {bytes, made};
    });
  }
  return made;
}

/// Lets go of the lock, and runs `work`; but if a load is under way, helps with that one instead.
void TableStore::load_or_help(std::unique_lock<std::recursive_mutex>& lock,
                              std::function<void()> work) {
  if (!load_) {
    load_ = std::make_shared<Load>();
    load_->work = std::move(work);
  }
  const std::shared_ptr<Load> load = load_;
  lock.unlock();
  load->once.call([&] {
    const support::Stopwatch clock;
    const auto finish = [&] {
      const std::lock_guard guard(mutex_);
      seconds_ += clock.seconds();
      load_.reset();
    };
    try {
      load->work();
    } catch (...) {
      finish();
      throw;
    }
    finish();
  });
}

void TableStore::store_each(const std::vector<Pattern>& patterns) {
  for (const Pattern& pattern : patterns) require_room({pattern});
  std::optional<TableBuilder> builder;
  for (const Pattern& pattern : patterns) {
    fetch(pattern, {pattern}, builder);
    std::erase_if(resident_, [](const auto& table) { return table.use_count() == 1; });
  }
}

std::shared_ptr<const BlockIndex> TableStore::index_for(const Pattern& pattern) {
  std::shared_ptr<const BlockIndex> index = indexes_[shape_of(pattern)].lock();
  if (!index) {
    index = std::make_shared<BlockIndex>(pattern.goal.size, count(pattern.tiles), observer_);
    indexes_[shape_of(pattern)] = index;
  }
  return index;
}

/// `builder` is that of the last table fetched, and stays for as long as tables have its shape.
std::shared_ptr<const PatternTable> TableStore::fetch(const Pattern& pattern,
                                                      const std::vector<Pattern>& wanted,
                                                      std::optional<TableBuilder>& builder) {
  if (builder && builder->index() != indexes_[shape_of(pattern)].lock()) builder.reset();
  make_room(wanted, folder_.needs_converting(pattern) ? cost_of(pattern).table : 0);
  if (!builder) builder.emplace(index_for(pattern), observer_);
  std::optional<PatternTable> table;
  if (!is_worth_storing(pattern)) {
    table = builder->build(pattern);
  } else if (table = folder_.read(pattern, builder->index()); !table) {
    make_room(wanted, cost_of(pattern).building);
    table = folder_.build(pattern, *builder, if_unstorable_);
  }
  const std::lock_guard lock(mutex_);
  return resident_.emplace_back(std::make_shared<PatternTable>(std::move(*table)));
}

void TableStore::make_room(const std::vector<Pattern>& wanted, double extra) {
  check_fit(wanted, extra);
  for (;;) {
    std::unique_lock lock(mutex_);
    std::vector<Pattern> all = wanted;
    for (const auto& table : resident_) {
      if (std::ranges::count(wanted, table->pattern) == 0) all.push_back(table->pattern);
    }
    double needed = memory_to_hold(all) + extra;
    for (const auto& [key, own] : own_) needed += own.bytes;
    if (needed <= static_cast<double>(resources_.memory)) return;
    if (std::erase_if(own_, [](const auto& own) { return own.second.tables.use_count() == 1; }) > 0)
      continue;
    const auto idle = std::find_if(resident_.begin(), resident_.end(), [&](const auto& table) {
      return table.use_count() == 1 && std::ranges::count(wanted, table->pattern) == 0;
    });
    if (idle != resident_.end()) {
      resident_.erase(idle);
      continue;
    }
    // Other threads are still searching with the tables that must go.
    lock.unlock();
    observer_.throw_if_cancelled();
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

double TableStore::seconds() const {
  const std::lock_guard lock(mutex_);
  return seconds_;
}

}  // namespace tilesearch::heuristics
