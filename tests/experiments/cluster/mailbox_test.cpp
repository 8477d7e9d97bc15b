#include "experiments/cluster/messages/mailbox.h"

#include <gmock/gmock.h>

#include "tests/helpers/echo_wire.h"

namespace tilesearch::experiments {
namespace {

using tests::EchoWire;

TEST(Mailbox, RefusesAPacketWithAnyBitFlipped) {
  const auto echo = [](size_t bit) {
    Mailbox mailbox(std::make_unique<EchoWire>(bit));
    mailbox.post(1, Topic::loan, "item");
    std::string body;
    mailbox.exchange([&](const Message& message) { body = message.body; });
    return body;
  };
  constexpr size_t kBits = size_t{8} * (3 * 8 + 4);
  for (size_t bit = 0; bit < kBits; ++bit) {
    EXPECT_THAT([&] { echo(bit); }, ::testing::ThrowsMessage<SystemError>(
                                        ::testing::HasSubstr("from rank 1 is damaged")));
  }
  EXPECT_EQ(echo(kBits), "item");
}

TEST(Mailbox, FinishedItemsReachTheLeaderAsOneMessage) {
  Mailbox mailbox(std::make_unique<EchoWire>());
  mailbox.post_finished("one");
  mailbox.post_finished("two");
  std::vector<std::string> bodies;
  mailbox.close([&](const Message& message) { bodies.push_back(message.body); });
  EXPECT_THAT(bodies,
              ::testing::ElementsAre(support::ByteWriter().text("one").text("two").bytes()));
}

TEST(Mailbox, FinishedItemsLeaveWithoutAnotherMessage) {
  Mailbox mailbox(std::make_unique<EchoWire>());
  mailbox.post_finished("one");
  std::optional<Topic> topic;
  for (int tries = 0; tries < 10'000 && !topic; ++tries)
    mailbox.exchange([&](const Message& message) { topic = message.topic; });
  EXPECT_EQ(topic, Topic::finished);
}

TEST(Inbox, TheEndOfASearchOvertakesItsLoans) {
  Inbox inbox;
  inbox.put({0, Topic::loan, "first"});
  inbox.put({0, Topic::loan, "second"});
  inbox.put({0, Topic::over, "end"});
  for (const char* body : {"end", "first", "second"})
    EXPECT_THAT(inbox.take([] { return false; }),
                ::testing::Optional(::testing::Field(&Message::body, body)));
}

}  // namespace
}  // namespace tilesearch::experiments
