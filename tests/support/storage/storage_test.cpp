#include <utility>

#include <gmock/gmock.h>

#include "support/io/atomic_file.h"
#include "support/storage/checkpoint.h"
#include "support/storage/journal.h"
#include "tests/helpers/errors.h"
#include "tests/helpers/files.h"

namespace tilesearch::support {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(AtomicFile, ChangesNothingUntilCommitted) {
  const tests::TempFolder folder;
  const std::string path = folder.write("file", "old");
  AtomicFile(path).write("abandoned");
  EXPECT_EQ(tests::read_file(path), "old");
  AtomicFile file(path);
  file.write("new");
  file.commit();
  EXPECT_EQ(tests::read_file(path), "new");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

class JournalTest : public ::testing::Test {
 protected:
  uint64_t append(std::string_view record) const {
    return Journal(path, [](uint64_t, std::string_view) {}).append(record);
  }

  /// Opens the journal, and reads each record from the offset that it was shown with.
  std::vector<std::string> records() {
    std::vector<uint64_t> offsets;
    const Journal journal(path,
                          [&](uint64_t offset, std::string_view) { offsets.push_back(offset); },
                          {.on_notice = [&](const std::string&) { ++notices; }});
    std::vector<std::string> texts;
    texts.reserve(offsets.size());
    for (const uint64_t offset : offsets) texts.push_back(journal.read(offset));
    return texts;
  }

  const tests::TempFolder folder;
  const std::string path = folder / "journal";
  int notices = 0;
};

TEST_F(JournalTest, DropsATornLastRecordAndGoesOn) {
  append("first");
  const uint64_t second = append("second");
  const std::string whole = tests::read_file(path);
  for (size_t cut = second; cut < whole.size(); ++cut) {
    tests::write_file(path, whole.substr(0, cut));
    append("third");
    ASSERT_THAT(records(), ElementsAre("first", "third"));
  }
}

TEST_F(JournalTest, ManyRecordsAtOnceReadBackInAnyOrder) {
  std::vector<std::string> texts;
  for (size_t size = 0; size < size_t{3} << 20; size += 1 + size / 8) {
    texts.emplace_back(size, static_cast<char>('a' + size % 26));
  }
  Journal journal(path, [](uint64_t, std::string_view) {});
  EXPECT_EQ(journal.read(journal.append(Spool("first"))), "first");
  const std::vector<uint64_t> offsets =
      journal.append_all(std::vector<std::string_view>(texts.begin(), texts.end()));
  for (size_t place = texts.size(); place-- > 0;)
    ASSERT_TRUE(journal.read(offsets.at(place)) == texts[place]) << place;
  texts.insert(texts.begin(), "first");
  EXPECT_TRUE(records() == texts);
}

TEST_F(JournalTest, AChangedByteCostsOnlyItsOwnRecord) {
  const std::vector<std::string> all{"first", "", "third"};
  const std::vector<uint64_t> starts{append(all[0]), append(all[1]), append(all[2])};
  const std::string whole = tests::read_file(path);
  for (size_t offset = 0; offset < whole.size(); ++offset) {
    tests::write_file(path, whole);
    tests::flip_bit(path, offset);
    std::vector<std::string> others = all;
    others.erase(others.begin() + int{offset >= starts[1]} + int{offset >= starts[2]});
    EXPECT_EQ(records(), others) << offset;
    EXPECT_EQ(records(), others) << offset;
    EXPECT_EQ(std::exchange(notices, 0), 1) << "the first opening mends the file";
  }
}

TEST_F(JournalTest, ZerosCostNoIntactRecordWhereverTheyLie) {
  const std::string huge(3 << 20, 'x');
  append("first");
  const size_t second = append(huge);
  const std::string whole = tests::read_file(path);
  for (const size_t place : {size_t{0}, second, whole.size()}) {
    for (const size_t zeros : {1, 65'520, 200'000}) {  // the search reads 65,536 at a time
      tests::write_file(path, std::string(whole).insert(place, zeros, '\0'));
      append("third");
      EXPECT_TRUE(records() == (std::vector<std::string>{"first", huge, "third"})) << place;
    }
  }
  tests::write_file(path, whole.substr(0, second + 100) + whole.substr(0, second));
  EXPECT_THAT(records(), ElementsAre("first", "first")) << "a record behind a torn one counts";
}

class CheckpointTest : public ::testing::Test {
 protected:
  CheckpointTest() {
    Checkpoint checkpoint(folder.path(), job);
    checkpoint.save_state({0, 10}, ByteWriter().text("early").bytes());
    checkpoint.save_state({1, 11}, ByteWriter().text("midway").bytes());
    checkpoint.save_result({0, 10}, ByteWriter().text("done").bytes());
  }

  std::string reopen(ProblemKey key) {
    Checkpoint checkpoint(folder.path(), job,
                          {.on_notice = [&](const std::string& text) { notices += text; }});
    std::string found;
    checkpoint.load_result(key, [&](ByteReader& in) { found += in.text(); });
    checkpoint.load_state(key, [&](ByteReader& in) { found += in.text(); });
    return found;
  }

  const tests::TempFolder folder;
  JobDescription job{{"heuristic", "7-8"}};
  std::string notices;
};

TEST_F(CheckpointTest, HoldsAResultOrElseTheLatestState) {
  EXPECT_EQ(reopen({0, 10}), "done");
  EXPECT_EQ(reopen({1, 11}), "midway");
  EXPECT_EQ(reopen({2, 12}), "");
}

TEST_F(CheckpointTest, NamesWhatDiffersInAnotherJob) {
  for (const uint64_t index : {0, 1}) {
    EXPECT_THAT(tests::message_of<InputError>([&] {
                  reopen({index, 99});
                }),
                HasSubstr("of its input differs"));
  }
  job[0].second = "6-6-3";
  EXPECT_THAT(tests::message_of<InputError>([&] {
                reopen({0, 10});
              }),
              HasSubstr("another job: its heuristic is '7-8', not '6-6-3'"));
}

TEST_F(CheckpointTest, ADamagedStateCostsOnlyItsOwnWork) {
  tests::flip_bit(folder / "state-1", 30);
  EXPECT_EQ(reopen({1, 11}), "");
  EXPECT_EQ(reopen({0, 10}), "done");
  EXPECT_THAT(notices, HasSubstr(folder / "state-1 is damaged"));
}

TEST_F(CheckpointTest, ADamagedResultCostsOnlyItsOwnWork) {
  tests::flip_bit(folder / "results", 30);
  EXPECT_EQ(reopen({0, 10}), "");
  EXPECT_EQ(reopen({1, 11}), "midway");
  EXPECT_THAT(notices, HasSubstr(folder / "results has 52 damaged bytes"));
}

TEST_F(CheckpointTest, ResultsOfAnUnknownJobAreNotTrusted) {
  tests::flip_bit(folder / "job", 30);
  EXPECT_THAT(tests::message_of<SystemError>([&] {
                reopen({0, 10});
              }),
              HasSubstr(folder / "job is damaged"));
}

TEST_F(CheckpointTest, ServesOneProcessAtATime) {
  const Checkpoint open(folder.path(), job);
  EXPECT_THAT(tests::message_of<InputError>([&] { reopen({0, 10}); }), HasSubstr("in use"));
}

}  // namespace
}  // namespace tilesearch::support
