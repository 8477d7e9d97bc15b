#include "experiments/cluster/sharing/helping.h"

#include <algorithm>
#include <atomic>

#include "experiments/running/runner.h"
#include "support/parallel/threads.h"

namespace tilesearch::experiments {
namespace {

class Helper : public support::SearchStore, public support::SearchSharing {
 public:
  Helper(const Offer& offer, Mailbox& mailbox, Inbox& inbox, const Observer& observer)
      : offer_(offer), mailbox_(mailbox), inbox_(inbox), observer_(observer) {}

  uint64_t nodes() const { return nodes_; }

  void save_state(support::ProblemKey /*key*/, std::string_view /*state*/) override {}
  bool load_state(support::ProblemKey /*key*/, const Loader& load) const override {
    if (offer_.is_announcement()) return false;
    support::ByteReader in(offer_.state);
    load(in);
    return true;
  }

  bool serve(const Search& search) override {
    if (offer_.is_announcement()) return true;  // the tables have been read by now
    if (signature_of(search) != offer_.signature) {
      observer_.notice(
          "this rank sets up a search otherwise than its owner, and cannot help with it");
      return true;
    }
    // The more cores there are, the longer each keeps away from the owner.
    const double seconds = std::clamp(2e-3 * mailbox_.ranks() * support::thread_count(), 0.08, 2.0);
    // These loans outlast the pauses of both mailboxes, so that no thread waits for a message.
    const uint64_t loans_per_thread = seconds < 1 ? 8 : 4;
    ask_for(loans_per_thread * support::thread_count());
    support::on_every_thread([&] { search_loans(search, seconds); });
    return true;
  }

 private:
  void ask_for(uint64_t loans) {
    mailbox_.post(offer_.owner, Topic::want,
                  support::ByteWriter().numbers(offer_.search, loans).bytes());
  }

  void search_loans(const Search& search, double seconds) {
    while (const auto message = inbox_.take([&] { return is_over_ || observer_.cancelled(); })) {
      support::ByteReader in(message->body);
      if (in.number() != offer_.search) continue;  // left over from an earlier search
      if (message->topic == Topic::over) {
        is_over_ = true;
        return inbox_.wake();
      }
      support::ByteWriter reply;
      reply.number(offer_.search).number(in.number());
      const std::optional<support::ItemResult> result = support::search_loan(
          search, in.text(), seconds,
          [&] { return inbox_.has_recall(reply.bytes()) || observer_.cancelled(); });
      if (!result) {
        ask_for(1);
        continue;
      }
      nodes_ += result->tally.nodes;
      save_item_result(*result, reply);
      mailbox_.post(offer_.owner, Topic::result, reply.bytes());
    }
  }

  const Offer& offer_;
  Mailbox& mailbox_;
  Inbox& inbox_;
  const Observer& observer_;
  std::atomic<bool> is_over_ = false;
  std::atomic<uint64_t> nodes_ = 0;
};

}  // namespace

uint64_t help_with(const Offer& offer, Plan& plan, Mailbox& mailbox, Inbox& inbox,
                   const Observer& observer) {
  Helper helper(offer, mailbox, inbox, observer);
  std::optional<uint64_t> only = offer.item;
  const auto perform = [&](const Item& item, const Observer& own) {
    helper.during([&] { item.task({own, &helper, offer.heuristic}); });
  };
  try {
    work_through(
        plan, [&](uint64_t) { return std::exchange(only, std::nullopt); }, perform, observer);
  } catch (const Cancelled&) {
    // This is how the solver ends once its search has been served.
  }
  return helper.nodes();
}

}  // namespace tilesearch::experiments
