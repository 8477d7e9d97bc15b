#include "experiments/cluster/sharing/lending.h"

#include <gmock/gmock.h>

#include "tests/helpers/echo_wire.h"

namespace tilesearch::experiments {
namespace {

struct CountingLender : support::ItemLender {
  std::vector<Loan> lend(uint64_t most) override {
    std::vector<Loan> loans;
    while (loans.size() < most) loans.push_back({++lent, "item"});
    return loans;
  }
  void take_back(uint64_t /*ticket*/, support::ItemResult /*result*/) override {}
  std::vector<uint64_t> recall() override { return std::exchange(taken_up, {}); }

  uint64_t lent = 0;
  std::vector<uint64_t> taken_up;
};

TEST(Lending, RecallsALoanFromItsHelperUnlessTheResultHasCome) {
  Mailbox mailbox(std::make_unique<tests::EchoWire>());
  Lending lending(mailbox);
  CountingLender lender;
  const uint64_t search = lending.open({}, lender);
  const auto with = [&](uint64_t number) { return support::ByteWriter().numbers(search, number); };
  lending.handle({1, Topic::want, with(3).bytes()});
  lending.hand_out();
  support::ByteWriter result = with(2);
  save_item_result({}, result);
  lending.handle({1, Topic::result, result.bytes()});
  lender.taken_up = {3, 2};
  lending.hand_out();

  Inbox inbox;
  mailbox.exchange([&](const Message& message) {
    if (message.from == 1) inbox.put(message);
  });
  EXPECT_FALSE(inbox.has_recall(with(1).bytes()));
  EXPECT_FALSE(inbox.has_recall(with(2).bytes()));
  EXPECT_TRUE(inbox.has_recall(with(3).bytes()));
  inbox.put({kLeader, Topic::help, "the next offer"});
  EXPECT_FALSE(inbox.has_recall(with(3).bytes()));
}

}  // namespace
}  // namespace tilesearch::experiments
