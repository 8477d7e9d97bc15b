#include "experiments/cluster/dispatcher.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace tilesearch::experiments {
namespace {

enum class FailureKind { cancelled, input, system };

std::pair<FailureKind, std::string> classify_failure(const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const Cancelled&) {
    return {FailureKind::cancelled, ""};
  } catch (const InputError& error) {
    return {FailureKind::input, error.what()};
  } catch (const std::exception& error) {
    return {FailureKind::system, error.what()};
  }
}

std::exception_ptr failure_of(const Message& message) {
  support::ByteReader in(message.body);
  const auto kind = static_cast<FailureKind>(in.number_below(3));
  const std::string text = fmt::format("rank {}: {}", message.from, in.text());
  if (kind == FailureKind::cancelled) return std::make_exception_ptr(Cancelled());
  return kind == FailureKind::input ? std::make_exception_ptr(InputError(text))
                                    : std::make_exception_ptr(SystemError(text));
}

}  // namespace

std::string describe_failure(const std::exception_ptr& failure) {
  const auto [kind, text] = classify_failure(failure);
  return support::ByteWriter().numbers(kind).text(text).bytes();
}

Dispatcher::Dispatcher(const Plan& plan, RunFolder& folder, Mailbox& mailbox)
    : plan_(plan),
      folder_(folder),
      mailbox_(mailbox),
      missing_(supply_of(plan.items(),
                         [&folder](uint64_t item) { return !folder.journal().has(item); })),
      paces_(mailbox.ranks()) {
  if (is_complete()) stop_all();
}

void Dispatcher::handle(const Message& message) {
  try {
    checking_sender(message.from, [&] { act_on(message); });
  } catch (const std::exception&) {
    fail(std::current_exception());
  }
}

void Dispatcher::act_on(const Message& message) {
  support::ByteReader in(message.body);
  switch (message.topic) {
    case Topic::request:
      return grant(message.from, in.number_below(plan_.items() + 1));
    case Topic::finished:
      return record(in);
    case Topic::idle:
      shared_nodes_ += in.number();
      idle_.insert(message.from);
      if (!std::exchange(told_of_idle_, true)) mailbox_.post_to_all(Topic::ranks_idle);
      return assign_helpers();
    case Topic::offer:
      postings_[in.number()].offer = message.body;
      return assign_helpers();
    case Topic::withdraw:
      postings_.erase(in.number());
      return;
    case Topic::failure:
      return fail(failure_of(message));
    default:
      return;
  }
}

void Dispatcher::grant(int rank, uint64_t end) {
  support::ByteWriter items;
  if (std::optional<uint64_t> item = stopped_ ? std::nullopt : missing_(end)) {
    const Pass pass = plan_.pass_of(*item);
    for (uint64_t left = grant_size(paces_[rank], pass, *item); item;
         item = --left > 0 ? missing_(pass.end) : std::nullopt) {
      items.number(*item);
    }
  }
  // The rank may have started too late to hear it.
  if (told_of_idle_) mailbox_.post(rank, Topic::ranks_idle);
  mailbox_.post(rank, Topic::grant, items.bytes());
}

/// A grant is large enough to hide the time that asking takes, but so small that no rank sits on
/// work at the end.
uint64_t Dispatcher::grant_size(Pace& pace, const Pass& pass, uint64_t first) const {
  constexpr double kGrantSeconds = 0.1;
  const auto last = static_cast<double>(pass.first == pace.pass ? pace.granted : 0);
  const double wanted = last * std::min(4.0, kGrantSeconds / pace.since.seconds());
  const uint64_t fair_share = (pass.end - first) / (2 * paces_.size());
  pace = {pass.first, std::max<uint64_t>(1, std::min(static_cast<uint64_t>(wanted), fair_share))};
  return pace.granted;
}

void Dispatcher::record(support::ByteReader& in) {
  std::vector<std::string_view> records;
  while (!in.at_end()) records.push_back(in.text());
  if (records.empty()) return;
  std::vector<ItemHead> heads;
  heads.reserve(records.size());
  for (const std::string_view record : records) {
    if (heads.emplace_back(FinishedItem::head_of(record)).index >= plan_.items())
      throw support::DamagedData("it holds a row of another run");
  }
  // Only the sums of laps count, so the first item takes the whole lap, and the rest stay as sent.
  support::ByteReader first(records.front());
  ItemHead timed = ItemHead::load(first);
  timed.lap.wall_seconds += std::exchange(lap_, {}).seconds();
  const std::string timed_record = timed.save().append(first.rest());
  records.front() = timed_record;
  folder_.add_saved(heads, records);
  if (is_complete()) stop_all();
}

void Dispatcher::assign_helpers() {
  for (auto rank = idle_.begin(); rank != idle_.end();) {
    Posting* neediest = nullptr;
    for (auto& [search, posting] : postings_) {
      if (posting.helpers.contains(*rank)) continue;
      if (neediest == nullptr || posting.helpers.size() < neediest->helpers.size())
        neediest = &posting;
    }
    if (neediest == nullptr) {
      ++rank;
      continue;
    }
    neediest->helpers.insert(*rank);
    mailbox_.post(*rank, Topic::help, neediest->offer);
    rank = idle_.erase(rank);
  }
}

void Dispatcher::fail(const std::exception_ptr& failure) {
  if (!failure_ && classify_failure(failure).first != FailureKind::cancelled) failure_ = failure;
  stop_all();
}

void Dispatcher::stop_all() {
  if (!std::exchange(stopped_, true)) mailbox_.post_to_all(Topic::stop);
}

void Dispatcher::conclude() const {
  if (is_complete()) return;
  if (failure_) std::rethrow_exception(failure_);
  throw Cancelled();
}

}  // namespace tilesearch::experiments
