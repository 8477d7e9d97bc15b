#include <gmock/gmock.h>

#include "experiments/cluster/sharing/helping.h"
#include "experiments/cluster/sharing/lending.h"
#include "experiments/running/run_record.h"
#include "experiments/running/runner.h"
#include "tests/helpers/echo_wire.h"
#include "tests/helpers/files.h"

namespace tilesearch::experiments {
namespace {

class Announcement : public ::testing::Test {
 protected:
  std::unique_ptr<Plan> plan_of(const std::string& keys, const char* tables) const {
    const std::string spec = "[[sliding]]\nthreads = 1\n" + keys;
    return load_plan({folder.write("s.toml", spec), "", {.tables = folder / tables}}, observer);
  }

  std::vector<Message> messages_of_solving(Plan& plan) {
    const SavedSearches searches(folder.path(), observer);
    Lending lending(mailbox);
    const auto perform = [&](const Item& item, const Observer& own) {
      LendingStore store(searches, item.index, lending);
      store.during([&] { item.task({own, &store}); });
    };
    Announcer(lending).during([&] {
      work_through(plan, supply_of(1, [](uint64_t) { return true; }), perform, observer);
    });
    std::vector<Message> messages;
    mailbox.exchange([&](const Message& message) { messages.push_back(message); });
    // What goes to another rank comes back as that rank's.
    EXPECT_THAT(messages, ::testing::Each(::testing::Field(&Message::from, kLeader)));
    return messages;
  }

  std::set<std::string> files_in(const char* tables) const {
    std::set<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(folder / tables))
      names.insert(file.path().filename());
    return names;
  }

  void expect_a_helper_gets_the_same_tables(const std::string& keys) {
    const std::unique_ptr<Plan> owner = plan_of(keys, "owner");
    const std::vector<Message> messages = messages_of_solving(*owner);
    ASSERT_FALSE(messages.empty());
    ASSERT_EQ(messages.size() % 2, 0);

    const std::unique_ptr<Plan> helper = plan_of(keys, "helper");
    Inbox inbox;
    for (size_t index = 0; index < messages.size(); index += 2) {
      ASSERT_EQ(messages[index].topic, Topic::offer);
      EXPECT_EQ(messages[index + 1].topic, Topic::withdraw);
      const Offer offer = Offer::load(messages[index].body, 1, 1);
      EXPECT_EQ(help_with(offer, *helper, mailbox, inbox, observer), 0);
    }
    EXPECT_THAT(files_in("helper"), ::testing::Contains(::testing::HasSubstr("blank")));
    EXPECT_EQ(files_in("helper"), files_in("owner"));
    EXPECT_THAT(messages_of_solving(*owner), ::testing::IsEmpty());  // its tables are in memory
  }

  tests::TempFolder folder;
  Observer observer;
  Mailbox mailbox{std::make_unique<tests::EchoWire>()};
};

TEST_F(Announcement, LeadsAHelperToTheTablesThatAutoMovesOnTo) {
  expect_a_helper_gets_the_same_tables("board = '0 11 10 9/8 7 6 5/4 3 1 2'");
}

TEST_F(Announcement, DoesSoForTheTablesThatAJobReadsAsItOpens) {
  expect_a_helper_gets_the_same_tables("board = '0 11 10 9/8 7 6 5/4 3 1 2'\nheuristic = '5-6'");
}

TEST_F(Announcement, DoesSoUnderAnotherCost) {
  expect_a_helper_gets_the_same_tables("board = '8 7 6/5 4 3/2 1 0'\ncost = 'heavy'");
}

}  // namespace
}  // namespace tilesearch::experiments
