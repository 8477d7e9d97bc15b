#include "experiments/cluster/messages/mailbox.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "support/storage/checksum.h"

namespace tilesearch::experiments {
namespace {

constexpr std::chrono::microseconds kShortestPause{200};
constexpr double kMostHeldSeconds = 0.1;
constexpr size_t kMostHeldBytes = size_t{1} << 18;

/// Each waking interrupts a search, so a rank that expects nothing looks seldom. Loans and results
/// can wait longer still, since helpers have some in hand.
std::chrono::microseconds longest_pause(double calm_seconds) {
  constexpr double kCalmsInAPause = 64;
  return std::chrono::microseconds(
      std::lround(1e6 * std::clamp(calm_seconds / kCalmsInAPause, 0.003, 0.012)));
}

bool is_routine(Topic topic) {
  return topic == Topic::loan || topic == Topic::result;
}

void open_parcel(int from, std::string_view parcel, const Mailbox::Handler& handle) {
  checking_sender(from, [&] {
    for (support::ByteReader in(parcel); !in.at_end();) {
      handle({from, static_cast<Topic>(in.number_below(static_cast<uint64_t>(Topic::over) + 1)),
              std::string(in.text())});
    }
  });
}

std::string_view unsealed(const Wire::Packet& packet) {
  const std::string_view bytes = packet.bytes;
  const std::string_view parcel =
      bytes.substr(0, bytes.size() - std::min(bytes.size(), sizeof(uint64_t)));
  checking_sender(packet.from, [&] {
    if (support::ByteReader(bytes.substr(parcel.size())).number() != support::checksum(parcel))
      throw support::DamagedData("it fails its checksum");
  });
  return parcel;
}

}  // namespace

void Mailbox::post(int to, Topic topic, std::string_view body) {
  const std::lock_guard lock(mutex_);
  if (is_closing_) return;
  parcels_[to].numbers(topic).text(body);
  awaits_answer_ |= topic == Topic::request;
  if (!is_routine(topic)) calm_ = {};
  posted_.notify_one();
}

void Mailbox::post_to_all(Topic topic) {
  for (int to = 0; to < ranks_; ++to) post(to, topic);
}

void Mailbox::post_finished(std::string_view item) {
  const std::lock_guard lock(mutex_);
  if (!is_closing_) finished_.text(item);
}

Mailbox::Parcels Mailbox::wait_for_posts() {
  std::unique_lock lock(mutex_);
  posted_.wait_for(lock, pause_, [&] { return !parcels_.empty(); });
  const bool is_due = parcels_.contains(kLeader) || is_closing_ ||
                      since_finished_.seconds() >= kMostHeldSeconds ||
                      finished_.bytes().size() >= kMostHeldBytes;
  if (is_due && !finished_.bytes().empty()) {
    parcels_[kLeader].numbers(Topic::finished).text(std::exchange(finished_, {}).bytes());
    since_finished_ = {};
  }
  // An answer is likeliest soon after a question.
  pause_ = std::exchange(awaits_answer_, false)
               ? kShortestPause
               : std::clamp(4 * pause_, kShortestPause, longest_pause(calm_.seconds()));
  return std::exchange(parcels_, {});
}

void Mailbox::end_calm() {
  const std::lock_guard lock(mutex_);
  calm_ = {};
  pause_ = std::min(pause_, longest_pause(0));
}

void Mailbox::exchange(const Handler& handle) {
  const Handler note_and_handle = [&](const Message& message) {
    if (!is_routine(message.topic)) end_calm();
    handle(message);
  };
  Parcels parcels = wait_for_posts();
  for (auto& [to, parcel] : parcels) {
    if (to != rank_) wire_->send(to, parcel.number(support::checksum(parcel.bytes())).bytes());
  }
  if (const auto own = parcels.find(rank_); own != parcels.end()) {
    open_parcel(rank_, own->second.bytes(), handle);
  }
  // The count is bounded, so that a flood cannot hold back the answers to it.
  for (int taken = 0; taken < 4 * ranks_; ++taken) {
    const std::optional<Wire::Packet> packet = wire_->receive();
    if (!packet) return;
    open_parcel(packet->from, unsealed(*packet), note_and_handle);
  }
  pause_ = {};
}

void Mailbox::close(const Handler& handle) {
  std::unique_lock lock(mutex_);
  is_closing_ = true;
  lock.unlock();
  while (!has_closed_) {
    exchange(handle);
    has_closed_ = wire_->try_close();
  }
}

void Inbox::put(const Message& message) {
  const std::lock_guard lock(mutex_);
  if (message.topic == Topic::help) recalls_.clear();
  if (message.topic == Topic::recall) {
    recalls_.insert(message.body);
    return;
  }
  // The end of a search overtakes its loans, which would be searched in vain.
  messages_.insert(message.topic == Topic::over ? messages_.begin() : messages_.end(), message);
  arrived_.notify_one();
}

bool Inbox::has_recall(const std::string& body) {
  const std::lock_guard lock(mutex_);
  return recalls_.contains(body);
}

std::optional<Message> Inbox::take(const std::function<bool()>& gives_up) {
  constexpr std::chrono::milliseconds kPollInterval{20};
  std::unique_lock lock(mutex_);
  while (!gives_up()) {
    if (!messages_.empty()) {
      Message message = std::move(messages_.front());
      messages_.pop_front();
      return message;
    }
    arrived_.wait_for(lock, kPollInterval);
  }
  return std::nullopt;
}

}  // namespace tilesearch::experiments
