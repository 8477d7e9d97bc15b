// The messages between ranks.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "experiments/cluster/messages/wire.h"
#include "support/storage/bytes.h"
#include "support/system/stopwatch.h"

namespace tilesearch::experiments {

/// The rank that holds the run folder and hands out the work. It works too.
inline constexpr int kLeader = 0;

enum class Topic {
  // The leader sends these.
  start,       ///< The run folder is ready.
  grant,       ///< Items to run, all of one pass; or none.
  ranks_idle,  ///< Long searches are worth offering from here on.
  help,        ///< An offer to take up.
  stop,
  // The leader gets these.
  request,   ///< A rank wants items before a given one.
  finished,  ///< Saved FinishedItems, each as a text.
  idle,
  offer,
  withdraw,
  failure,
  // A search's owner and its helpers exchange these; each starts with the search's number.
  want,    ///< A helper wants so many work items.
  loan,    ///< A work item.
  result,  ///< A work item's result, which asks for the next item too.
  recall,  ///< The owner searches a lent item itself.
  over,
};

struct Message {
  int from;
  Topic topic;
  std::string body;
};

/// Runs `read`, and turns damage into a message that names the rank.
template <class Read>
void checking_sender(int rank, const Read& read) {
  support::naming_damage("a message from rank " + std::to_string(rank), read,
                         "check the network; the same command goes on from what is saved");
}

/// Each packet ends in a checksum, and a damaged one ends the run before any of it is used.
class Mailbox {
 public:
  using Handler = std::function<void(const Message&)>;

  explicit Mailbox(std::unique_ptr<Wire> wire = open_wire())
      : wire_(std::move(wire)), rank_(wire_->rank()), ranks_(wire_->ranks()) {}

  int rank() const { return rank_; }
  int ranks() const { return ranks_; }

  /// Any thread may post to any rank, this one included.
  void post(int to, Topic topic, std::string_view body = {});
  void post(int to, Topic topic, uint64_t number) {
    post(to, topic, support::ByteWriter().number(number).bytes());
  }
  void post_to_all(Topic topic);
  /// Nobody waits for a finished item, and there may be very many, so they go to the leader
  /// together: with the next message to it, or within a tenth of a second.
  void post_finished(std::string_view item);

  /// Sends what was posted, and handles what has come; with nothing to do, first sleeps for some
  /// milliseconds. This and close() are for the thread that made the mailbox.
  void exchange(const Handler& handle);
  /// Handles messages until every rank has closed. What is posted meanwhile is dropped.
  void close(const Handler& handle);

 private:
  using Parcels = std::map<int, support::ByteWriter>;

  Parcels wait_for_posts();
  void end_calm();

  std::unique_ptr<Wire> wire_;
  const int rank_;
  const int ranks_;
  std::chrono::microseconds pause_{0};
  bool has_closed_ = false;

  std::mutex mutex_;
  std::condition_variable posted_;
  Parcels parcels_;  ///< All that waits for one rank goes as one packet.
  support::ByteWriter finished_;
  support::Stopwatch since_finished_;
  support::Stopwatch calm_;  ///< Since the last message, in or out, that was no loan or result.
  bool awaits_answer_ = false;
  bool is_closing_ = false;
};

/// Passes messages from a rank's mailbox to its working threads.
class Inbox {
 public:
  void put(const Message& message);
  /// Waits for the next; nothing once `gives_up` holds.
  std::optional<Message> take(const std::function<bool()>& gives_up);
  /// Makes waiting threads ask their `gives_up` at once.
  void wake() { arrived_.notify_all(); }
  /// A recall is not queued, since the thread that it concerns may be searching. Says whether one
  /// with this body has come since the last offer.
  bool has_recall(const std::string& body);

 private:
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<Message> messages_;
  std::set<std::string> recalls_;
};

}  // namespace tilesearch::experiments
