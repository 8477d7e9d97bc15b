#include "experiments/cluster/messages/mailbox.h"

#include <gmock/gmock.h>

namespace tilesearch::experiments {
namespace {

/// Hands back whatever is sent, with one bit flipped if there is such a bit.
struct EchoWire : Wire {
  explicit EchoWire(size_t flipped) : bit(flipped) {}

  int rank() const override { return 0; }
  int ranks() const override { return 2; }
  void send(int to, std::string bytes) override {
    if (bit / 8 < bytes.size()) bytes[bit / 8] ^= 1 << bit % 8;
    waiting = Packet{to, std::move(bytes)};
  }
  std::optional<Packet> receive() override { return std::exchange(waiting, std::nullopt); }
  bool try_close() override { return true; }

  size_t bit;
  std::optional<Packet> waiting;
};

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
  Mailbox mailbox(std::make_unique<EchoWire>(SIZE_MAX));
  mailbox.post_finished("one");
  mailbox.post_finished("two");
  std::vector<std::string> bodies;
  mailbox.close([&](const Message& message) { bodies.push_back(message.body); });
  EXPECT_THAT(bodies,
              ::testing::ElementsAre(support::ByteWriter().text("one").text("two").bytes()));
}

TEST(Mailbox, FinishedItemsLeaveWithoutAnotherMessage) {
  Mailbox mailbox(std::make_unique<EchoWire>(SIZE_MAX));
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
