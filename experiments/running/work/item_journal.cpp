#include "experiments/running/work/item_journal.h"

#include <utility>

#include "support/parallel/relaxed.h"

namespace tilesearch::experiments {
namespace {

constexpr uint64_t kNumberBytes = sizeof(uint64_t);

/// Parts a record's lines as its pieces come, since one row may hold gigabytes.
class RecordSplitter {
 public:
  RecordSplitter(support::Sink& results, support::Sink& iterations)
      : results_(results), iterations_(iterations) {}

  void take(std::string_view piece) {
    if (!head_) {
      support::ByteReader in(piece);
      head_ = ItemHead::load(in);
      results_left_ = in.number();
      piece = in.rest();
    }
    results_.write(take_front(piece, results_left_));
    take_front(piece, length_left_);
    iterations_.write(piece);
  }

  const ItemHead& finish() const {
    if (!head_ || length_left_ > 0) throw support::DamagedData("it ends too soon");
    return *head_;
  }

 private:
  static std::string_view take_front(std::string_view& piece, uint64_t& left) {
    const std::string_view front = piece.substr(0, left);
    piece.remove_prefix(front.size());
    left -= front.size();
    return front;
  }

  support::Sink& results_;
  support::Sink& iterations_;
  std::optional<ItemHead> head_;
  uint64_t results_left_ = 0;
  uint64_t length_left_ = kNumberBytes;  ///< The iterations' length stands between the two.
};

}  // namespace

std::string ItemHead::save() const {
  constexpr size_t kMostRemarkBytes = size_t{1} << 16;  // the head must fit in a record's opening
  support::ByteWriter out;
  out.numbers(index, ending, check).real(lap.wall_seconds).real(lap.table_seconds);
  out.numbers(lap.threads, lap.ranks, has_state);
  return out.text(std::string_view(remark).substr(0, kMostRemarkBytes)).bytes();
}

ItemHead ItemHead::load(support::ByteReader& in) {
  return {in.number(),
          static_cast<Ending>(in.number_below(static_cast<uint64_t>(Ending::invalid) + 1)),
          static_cast<Check>(in.number_below(kCheckNames.size())),
          {in.real(), in.real(), in.number(), in.number()},
          in.number() != 0,
          std::string(in.text())};
}

support::Spool FinishedItem::save() const {
  support::Spool record(head.save());
  record.write(support::ByteWriter().number(results.size()).bytes());
  results.copy_to(record);
  record.write(support::ByteWriter().text(iterations).bytes());
  return record;
}

ItemHead FinishedItem::head_of(std::string_view record) {
  support::ByteReader in(record);
  ItemHead head = ItemHead::load(in);
  in.text();
  in.text();
  if (!in.at_end()) throw support::DamagedData("a row has bytes to spare");
  return head;
}

ItemJournal::ItemJournal(const std::filesystem::path& path, uint64_t items,
                         const Observer& observer)
    : offsets_(items, kAbsent) {
  const auto visit = [&](uint64_t offset, std::string_view opening) {
    support::ByteReader in(opening);
    const ItemHead item = ItemHead::load(in);
    if (item.index >= items) throw support::DamagedData("it holds a row of another run");
    note(item, offset);
  };
  support::naming_damage(path, [&] { journal_.emplace(path, visit, observer); });
}

ItemJournal::~ItemJournal() {
  try {
    write_held();
  } catch (const std::exception&) {
    // Items are held this late only if the run has failed, and that error is the one to report.
    return;
  }
}

bool ItemJournal::has(uint64_t index) const {
  // Without the mutex, taking an item never waits for another's write.
  return support::load_relaxed(offsets_[index]) != kAbsent;
}

void ItemJournal::add(const FinishedItem& item) {
  // A write for each row would cost a batch of 15-puzzles 1% of its time.
  constexpr double kMostHeldSeconds = 0.02;
  const support::Spool record = item.save();
  const std::lock_guard lock(mutex_);
  if ((held_.seconds += item.seconds) < kMostHeldSeconds) {
    held_.heads.push_back(item.head);
    held_.records.push_back(record.text());
    return;
  }
  write_held();
  note(item.head, journal_->append(record));
}

void ItemJournal::add_saved(std::span<const ItemHead> heads,
                            std::span<const std::string_view> records) {
  const std::lock_guard lock(mutex_);
  write(heads, records);
}

void ItemJournal::write(std::span<const ItemHead> heads,
                        std::span<const std::string_view> records) {
  const std::vector<uint64_t> offsets = journal_->append_all(records);
  for (size_t place = 0; place < heads.size(); ++place) note(heads[place], offsets[place]);
}

void ItemJournal::write_held() {
  const Held held = std::exchange(held_, {});
  if (held.heads.empty()) return;
  try {
    write(held.heads, std::vector<std::string_view>(held.records.begin(), held.records.end()));
  } catch (const SystemError&) {
    // A disk that is nearly full still takes the first few.
    for (size_t place = 0; place < held.heads.size(); ++place)
      note(held.heads[place], journal_->append(held.records[place]));
  }
}

void ItemJournal::flush() {
  const std::lock_guard lock(mutex_);
  write_held();
}

void ItemJournal::sync() {
  const std::lock_guard lock(mutex_);
  write_held();
  journal_->sync();
}

Totals ItemJournal::totals() const {
  const std::lock_guard lock(mutex_);
  return totals_;
}

void ItemJournal::replay(support::Sink& results, support::Sink& iterations,
                         const std::function<void(const ItemHead&)>& take) const {
  const std::lock_guard lock(mutex_);
  for (const uint64_t offset : offsets_) {
    if (offset == kAbsent) continue;
    RecordSplitter splitter(results, iterations);
    journal_->read(offset, [&](std::string_view piece) { splitter.take(piece); });
    take(splitter.finish());
  }
}

void ItemJournal::note(const ItemHead& item, uint64_t offset) {
  if (offsets_.at(item.index) != kAbsent) return;
  support::store_relaxed(offsets_[item.index], offset);
  ++totals_.done;
  totals_.limit += item.ending == Ending::limit;
  totals_.invalid += item.ending == Ending::invalid;
  totals_.confirmed += item.check == Check::ok;
  totals_.mismatched += item.check == Check::mismatch;
}

}  // namespace tilesearch::experiments
