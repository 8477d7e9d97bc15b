#include "puzzle/sliding/read/plain_line.h"

#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "puzzle/sliding/deal/deal.h"
#include "puzzle/sliding/read/board_file.h"
#include "tests/puzzle/sliding/read/entries.h"

namespace tilesearch::puzzle {
namespace {

TEST(PlainLine, TakesOnlyEachTileOnceBetweenSingleSpaces) {
  PlainLine line({2, 2}, true);
  ASSERT_TRUE(line.read("007 3 1 0 2"));
  EXPECT_EQ(line.id(), "007");
  EXPECT_EQ(to_string(line.board()), "3 1/0 2");
  for (const char* other :
       {"", "7", "3 1 0 2", "7 3 1 0 2 5", "7 3 1 1 2", "7 3 1 4 2", "7 3 1 2 ", "7 3 1  2",
        "7 3 1 00 2", "7 3 1 x 2", "7: 3 1 0 2", "123456780 3 1 0 2"})
    EXPECT_FALSE(line.read(other)) << other;
}

/// A list of boards, with the slips and the other lines that may break into one.
std::vector<std::string> random_batch(support::Random& random) {
  constexpr std::array kSizes{Size{2, 2}, Size{3, 3}, Size{4, 4}, Size{3, 2}, Size{2, 1}};
  constexpr std::array kOthers{"",      "# size: 3x2", "# goal: snail", "goal: 0 1 2 3",
                               "goal:", "start:",      "# note",        "3",
                               "[",     "id,board",    "4 5 6 7",       "Boards by each tile"};
  std::vector<std::string> lines;
  Size size = kSizes[random.below(kSizes.size())];
  bool has_id = random.below(2) == 0;
  if (random.below(2) == 0) lines.push_back("# size: " + to_string(size));
  for (Tile id = random.below(2) == 0 ? 0 : 999'995; lines.size() < 24; ++id) {
    const uint64_t slip = random.below(40);
    if (slip == 0) has_id = !has_id;
    if (slip == 1) size = kSizes[random.below(kSizes.size())];
    if (slip == 2 || slip == 3) lines.emplace_back(kOthers[random.below(kOthers.size())]);
    std::vector<Tile> tiles =
        deal_uniform(Goal(NamedGoal::blank_last, size).board, random).board.tiles();
    if (slip == 4) tiles.back() = static_cast<Tile>(random.below(tiles.size() + 1));
    if (slip == 5) tiles.push_back(id);
    if (slip == 6) std::erase(tiles, id);
    if (has_id) tiles.insert(tiles.begin(), id);
    lines.push_back(fmt::format("{}", fmt::join(tiles, " ")));
  }
  return lines;
}

/// Every `step`th entry, and the notices.
std::vector<std::string> transcript_of(const std::string& text, uint64_t step = 1) {
  std::vector<std::string> lines;
  BoardFile file(support::TextSource::of_text("batch", text), {},
                 {.on_notice = [&](const std::string& notice) { lines.push_back(notice); }});
  while (const std::optional<BoardEntry> entry = file.next(step - 1)) {
    lines.push_back(fmt::format(
        "entry {} at {}: {}", entry->id, entry->origin,
        entry->board ? to_string(*entry->board) + '@' + entry->goal->name : entry->error));
    if (!entry->board) std::erase(lines.back(), ' ');  // an error may quote its line
  }
  return lines;
}

TEST(PlainLine, ReadsAsTheFormsDo) {
  support::Random random(1);
  for (int round = 0; round < 5000; ++round) {
    const std::vector<std::string> lines = random_batch(random);
    // A space at its end keeps a line from being plain.
    ASSERT_EQ(transcript_of(fmt::format("{}\n", fmt::join(lines, "\n"))),
              transcript_of(fmt::format("{} \n", fmt::join(lines, " \n"))))
        << fmt::format("{}", fmt::join(lines, "\n"));
  }
}

TEST(PlainLine, SkippingChangesNoLaterEntry) {
  support::Random random(2);
  for (int round = 0; round < 2000; ++round) {
    const std::string text = fmt::format("{}\n", fmt::join(random_batch(random), "\n"));
    const uint64_t step = 2 + random.below(6);
    std::vector<std::string> kept;
    uint64_t entries = 0;
    for (const std::string& line : transcript_of(text)) {
      if (!line.starts_with("entry") || ++entries % step == 0) kept.push_back(line);
    }
    ASSERT_EQ(transcript_of(text, step), kept) << text;
  }
}

}  // namespace
}  // namespace tilesearch::puzzle
