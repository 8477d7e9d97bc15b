#include "experiments/cluster/cluster.h"

#include <chrono>
#include <deque>
#include <future>
#include <utility>

#include <fmt/format.h>

#include "experiments/cluster/dispatcher.h"
#include "experiments/cluster/sharing/helping.h"
#include "experiments/cluster/sharing/lending.h"
#include "experiments/running/runner.h"

namespace tilesearch::experiments {
namespace {

void require_same_build(const Launch& leader) {
  const Launch own = Launch::now(1, 1);
  if (own.revision != leader.revision || own.sat_version != leader.sat_version ||
      own.sliding_search_version != leader.sliding_search_version ||
      own.wang_search_version != leader.wang_search_version) {
    throw InputError(fmt::format(
        "it runs revision {} with {}, but the first rank runs {} with {}; give all the same build",
        own.revision, own.sat_version, leader.revision, leader.sat_version));
  }
}

/// One rank's part in a run: it runs the items that it is granted, and then helps with other
/// ranks' searches, until the observer cancels, as it must once `is_stopped` is set.
class Worker {
 public:
  Worker(Plan& plan, const Manifest& manifest, const std::filesystem::path& folder,
         Mailbox& mailbox, std::atomic<bool>& is_stopped, const Observer& observer)
      : plan_(plan),
        mailbox_(mailbox),
        is_stopped_(is_stopped),
        observer_(observer),
        layout_(plan, manifest.columns),
        searches_(folder / kWorkFolder, observer) {}

  /// The caller's thread tends the mailbox meanwhile. `also_handle` sees every message too.
  void run(const Mailbox::Handler& also_handle = {}) {
    std::future<void> working = std::async(std::launch::async, [&] { work(); });
    try {
      while (working.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        mailbox_.exchange([&](const Message& message) { handle(message, also_handle); });
        lending_.hand_out();
      }
    } catch (...) {
      is_stopped_ = true;  // the future waits for its thread
      throw;
    }
    working.get();
  }

 private:
  void handle(const Message& message, const Mailbox::Handler& also_handle) {
    const Topic topic = message.topic;
    if (topic == Topic::grant || topic == Topic::help || topic == Topic::loan ||
        topic == Topic::recall || topic == Topic::over) {
      inbox_.put(message);
    }
    if (topic == Topic::stop) {
      is_stopped_ = true;
      inbox_.wake();
    }
    lending_.handle(message);
    if (also_handle) also_handle(message);
  }

  void work() {
    opening_.during([&] {
      work_through(
          plan_, [&](uint64_t end) { return next_item(end); },
          [&](const Item& item, const Observer& own) { perform(item, own); }, observer_);
    });
    mailbox_.post(kLeader, Topic::idle, uint64_t{0});
    for (;;) {
      const Offer offer = Offer::load(wait_for(Topic::help), mailbox_.ranks(), plan_.items());
      mailbox_.post(kLeader, Topic::idle, help_with(offer, plan_, mailbox_, inbox_, observer_));
    }
  }

  std::optional<uint64_t> next_item(uint64_t end) {
    // Quick items are asked for ahead, to hide the wait. Slow ones come singly and are not hoarded.
    if (granted_.size() == ask_at_) {
      mailbox_.post(kLeader, Topic::request, end);
    }
    if (granted_.empty()) {
      const std::string grant = wait_for(Topic::grant);
      for (support::ByteReader in(grant); !in.at_end();)
        granted_.push_back(in.number_below(plan_.items()));
      ask_at_ = granted_.size() / 2;
    }
    if (granted_.empty()) return std::nullopt;
    const uint64_t item = granted_.front();
    granted_.pop_front();
    opening_.turn_to(item);
    return item;
  }

  void perform(const Item& item, const Observer& observer) {
    LendingStore store(searches_, item.index, lending_);
    FinishedItem finished;
    store.during([&] { finished = finish_item(item, layout_, store, observer); });
    // Each rank reads its own tables, side by side with the others. The leader adds the wall time.
    Timing& lap = finished.head.lap;
    lap.ranks = mailbox_.ranks();
    lap.table_seconds /= mailbox_.ranks();
    lap.wall_seconds = -lap.table_seconds;
    mailbox_.post_finished(finished.save().text());
  }

  /// Drops the messages before the first on that topic. Throws Cancelled.
  std::string wait_for(Topic topic) {
    while (std::optional<Message> message = inbox_.take([&] { return observer_.cancelled(); })) {
      if (message->topic == topic) return std::move(message->body);
    }
    throw Cancelled();
  }

  Plan& plan_;
  Mailbox& mailbox_;
  std::atomic<bool>& is_stopped_;
  const Observer& observer_;
  const RowLayout layout_;
  const SavedSearches searches_;
  Lending lending_{mailbox_};
  Announcer opening_{lending_};  ///< A job may read its tables before its first item begins.
  Inbox inbox_;
  std::deque<uint64_t> granted_;
  size_t ask_at_ = 0;
};

}  // namespace

Cluster::Cluster(const Observer& observer)
    : observer_{observer.on_progress, observer.on_notice,
                [this, &observer] { return is_stopped_ || observer.cancelled(); }} {}

Cluster::~Cluster() {
  if (is_leader()) mailbox_.post_to_all(Topic::stop);
  mailbox_.close([](const Message&) {});
}

uint64_t Cluster::lead(Plan& plan, RunFolder& folder, const std::filesystem::path& out) {
  mailbox_.post_to_all(Topic::start);
  Dispatcher dispatcher(plan, folder, mailbox_);
  const auto dispatch = [&](const Message& message) { dispatcher.handle(message); };
  try {
    Worker(plan, folder.manifest(), out, mailbox_, is_stopped_, observer_).run(dispatch);
  } catch (const std::exception&) {
    dispatcher.fail(std::current_exception());
  }
  mailbox_.close(dispatch);
  dispatcher.conclude();
  return dispatcher.shared_nodes();
}

void Cluster::follow(const RunRequest& request) {
  try {
    if (wait_for_start()) join_run(request);
  } catch (const std::exception&) {
    mailbox_.post(kLeader, Topic::failure, describe_failure(std::current_exception()));
  }
}

bool Cluster::wait_for_start() {
  bool has_started = false;
  while (!has_started && !is_stopped_) {
    observer_.throw_if_cancelled();
    mailbox_.exchange([&](const Message& message) {
      has_started |= message.topic == Topic::start;
      if (message.topic == Topic::stop) is_stopped_ = true;
    });
  }
  return !is_stopped_;
}

void Cluster::join_run(const RunRequest& request) {
  const std::filesystem::path& out = request.out;
  const std::optional<Manifest> manifest = Manifest::read(out);
  if (!manifest) {
    throw InputError(
        fmt::format("it cannot see {}; give --out a folder that all ranks share", out.string()));
  }
  require_same_build(manifest->sittings.back());
  // The leader has said all that there is to say of the spec.
  Observer observer{.is_cancelled = observer_.is_cancelled};
  const std::unique_ptr<Plan> plan = load_plan(request, observer);
  observer.on_notice = observer_.on_notice;
  require_same_plan(*plan, *manifest, out);
  plan->context().inputs.read_from(out);
  Worker(*plan, *manifest, out, mailbox_, is_stopped_, observer).run();
}

}  // namespace tilesearch::experiments
