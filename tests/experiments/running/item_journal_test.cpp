#include "experiments/running/work/item_journal.h"

#include <gmock/gmock.h>

#include "tests/helpers/files.h"

namespace tilesearch::experiments {
namespace {

TEST(ItemJournal, PartsTheLinesWhereverAPieceOfTheRecordEnds) {
  constexpr uint64_t kItems = 12;
  // These lengths put the end of the first mebibyte before, in and after the iterations' length.
  constexpr uint64_t kLeastBytes = (1 << 20) - 10 * sizeof(uint64_t) - 10;
  const tests::TempFolder folder;
  ItemJournal journal(folder / "journal", kItems, {});
  std::string all_results;
  std::string all_iterations;
  for (uint64_t index = kItems; index-- > 0;) {
    const std::string lines(kLeastBytes + index, static_cast<char>('a' + index));
    const FinishedItem item{{index}, support::Spool(lines), std::to_string(index) + ",bound\n"};
    const std::string record = item.save().text();
    const std::string_view view = record;
    index % 2 == 0 ? journal.add(item) : journal.add_saved({&item.head, 1}, {&view, 1});
    all_results.insert(0, lines);
    all_iterations.insert(0, item.iterations);
  }
  support::StringSink results;
  support::StringSink iterations;
  uint64_t shown = 0;
  journal.replay(results, iterations,
                 [&](const ItemHead& head) { EXPECT_EQ(head.index, shown++); });
  EXPECT_EQ(shown, kItems);
  EXPECT_TRUE(results.text == all_results);
  EXPECT_EQ(iterations.text, all_iterations);
}

TEST(ItemJournal, AKillCostsUnderTwentyMillisecondsOfFinishedItems) {
  const tests::TempFolder folder;
  ItemJournal journal(folder / "journal", 10, {});
  uint64_t index = 0;
  const auto saved_after = [&](double seconds) {
    journal.add({.head = {index++}, .seconds = seconds});
    return ItemJournal(folder / "journal", 10, {}).totals().done;
  };
  EXPECT_EQ(saved_after(0.008), 0);
  EXPECT_EQ(saved_after(0.008), 0);
  EXPECT_EQ(saved_after(0.008), 3);
  EXPECT_EQ(saved_after(0.001), 3);
  EXPECT_EQ(saved_after(1), 5);
  EXPECT_EQ(saved_after(0.001), 5);
  journal.sync();
  EXPECT_EQ(saved_after(0.001), 6);
  journal.flush();
  EXPECT_EQ(journal.totals().done, 7);
}

TEST(ItemJournal, ARunThatFailsKeepsItsQuickItems) {
  const tests::TempFolder folder;
  ItemJournal(folder / "journal", 1, {}).add({.seconds = 0});
  EXPECT_TRUE(ItemJournal(folder / "journal", 1, {}).has(0));
}

TEST(FinishedItem, ARecordOfAnyOtherLengthIsDamaged) {
  const std::string record =
      FinishedItem{{.index = 7, .remark = "note"}, support::Spool("row\n"), "bound\n"}
          .save()
          .text();
  EXPECT_EQ(FinishedItem::head_of(record).remark, "note");
  EXPECT_THROW(FinishedItem::head_of(record + '\0'), support::DamagedData);
  for (size_t cut = 0; cut < record.size(); ++cut)
    EXPECT_THROW(FinishedItem::head_of(record.substr(0, cut)), support::DamagedData) << cut;
}

}  // namespace
}  // namespace tilesearch::experiments
