#include "experiments/cluster/sharing/lending.h"

#include <iterator>
#include <utility>

namespace tilesearch::experiments {

void Lending::handle(const Message& message) {
  constexpr uint64_t kMostWanted = uint64_t{1} << 24;
  if (message.topic == Topic::ranks_idle) ranks_are_idle_ = true;
  if (message.topic != Topic::want && message.topic != Topic::result) return;
  support::ByteReader in(message.body);
  const uint64_t search = in.number();
  const std::shared_ptr<Shared> shared = find(search);
  if (!shared) return mailbox_.post(message.from, Topic::over, search);
  const std::lock_guard lock(shared->mutex);
  shared->wanted[message.from] += message.topic == Topic::want ? in.number_below(kMostWanted) : 1;
  if (message.topic == Topic::want || shared->lender == nullptr) return;
  const uint64_t ticket = in.number();
  shared->borrowers.erase(ticket);
  shared->lender->take_back(ticket, load_item_result(in));
}

void Lending::hand_out() {
  std::unique_lock lock(mutex_);
  const auto searches = searches_;
  lock.unlock();
  for (const auto& [search, shared] : searches) {
    if (hand_out(search, *shared)) continue;
    const std::lock_guard erasing(mutex_);
    searches_.erase(search);
  }
}

bool Lending::hand_out(uint64_t search, Shared& shared) {
  const std::lock_guard lock(shared.mutex);
  if (shared.lender == nullptr) {
    for (const auto& [helper, wanted] : shared.wanted) mailbox_.post(helper, Topic::over, search);
    return false;
  }
  for (const uint64_t ticket : shared.lender->recall()) {
    if (const auto loan = shared.borrowers.extract(ticket)) {
      mailbox_.post(loan.mapped(), Topic::recall,
                    support::ByteWriter().numbers(search, ticket).bytes());
    }
  }
  uint64_t all_wanted = 0;
  for (const auto& [helper, wanted] : shared.wanted) all_wanted += wanted;
  if (all_wanted == 0) return true;
  // The helpers take turns, so that each gets some of the earliest items, which the rest wait for.
  auto helper = shared.wanted.upper_bound(shared.last_served);
  for (const support::ItemLender::Loan& loan : shared.lender->lend(all_wanted)) {
    while (helper == shared.wanted.end() || helper->second == 0)
      helper = helper == shared.wanted.end() ? shared.wanted.begin() : std::next(helper);
    mailbox_.post(helper->first, Topic::loan,
                  support::ByteWriter().numbers(search, loan.ticket).text(loan.item).bytes());
    shared.borrowers[loan.ticket] = shared.last_served = helper->first;
    --helper->second;
    ++helper;
  }
  return true;
}

uint64_t Lending::announce(Offer offer) {
  offer.owner = mailbox_.rank();
  offer.search = posted_++ * mailbox_.ranks() + offer.owner;
  mailbox_.post(kLeader, Topic::offer, offer.bytes());
  return offer.search;
}

uint64_t Lending::open(Offer offer, support::ItemLender& lender) {
  const auto shared = std::make_shared<Shared>();
  shared->lender = &lender;
  const std::lock_guard lock(mutex_);  // or a helper might ask before the search is listed
  const uint64_t search = announce(std::move(offer));
  searches_.emplace(search, shared);
  return search;
}

void Lending::close(uint64_t search) {
  if (const std::shared_ptr<Shared> shared = find(search)) {
    const std::lock_guard lock(shared->mutex);
    shared->lender = nullptr;
  }
  mailbox_.post(kLeader, Topic::withdraw, search);
}

std::shared_ptr<Lending::Shared> Lending::find(uint64_t search) {
  const std::lock_guard lock(mutex_);
  const auto found = searches_.find(search);
  return found == searches_.end() ? nullptr : found->second;
}

// This does not wait for word of idle ranks, which comes too late at the start of a run.
void Announcer::announce(std::string_view heuristic) {
  posting_ = lending_.announce({.item = item_, .heuristic = std::string(heuristic)});
}

void Announcer::withdraw() noexcept {
  if (posting_) lending_.close(*posting_);
  posting_.reset();
}

void LendingStore::save_state(support::ProblemKey key, std::string_view state) {
  if (captured_) {
    captured_ = state;
  } else {
    ItemStore::save_state(key, state);
  }
}

void LendingStore::offer(const Search& search, support::ItemLender& lender) {
  if (posting_ || !lending_.ranks_are_idle()) return;
  captured_.emplace();
  support::SaveTimer::force_during([&] { search.plan.on_tick(search.state); });
  std::string state = *std::exchange(captured_, std::nullopt);
  if (state.empty()) return;  // a search that cannot be resumed cannot be joined
  posting_ = lending_.open(
      {.item = item(), .signature = signature_of(search), .state = std::move(state)}, lender);
}

}  // namespace tilesearch::experiments
