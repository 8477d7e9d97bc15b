#include "support/storage/checkpoint.h"

#include <algorithm>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>

#include "support/storage/sealed_file.h"
#include "support/storage/state_file.h"
#include "support/text/strings.h"

namespace tilesearch::support {
namespace {

// The job file's version is that of the whole folder.
constexpr FileFormat kJobFormat{"tilesearch checkpoint", 1};

thread_local bool saving_is_forced = false;

File lock_folder(const std::filesystem::path& folder, const Observer& observer) {
  make_folder(folder);
  File lock(folder / "lock", O_RDWR | O_CREAT);
  if (!lock.try_lock(observer)) {
    throw InputError(
        fmt::format("checkpoint {} is in use by another process; wait for it, or "
                    "give another folder",
                    folder.string()));
  }
  return lock;
}

[[noreturn]] void throw_other_job(const std::filesystem::path& folder, std::string_view why) {
  throw ForeignCheckpoint(
      fmt::format("checkpoint {} belongs to another job: {}; give another folder, or "
                  "remove this one",
                  folder.string(), why));
}

}  // namespace

Checkpoint::Checkpoint(std::filesystem::path folder, const JobDescription& job, Observer observer)
    : folder_(std::move(folder)),
      observer_(std::move(observer)),
      lock_(lock_folder(folder_, observer_)) {
  naming_damage(
      folder_ / "job", [&] { claim_for(job); }, "give another folder to start afresh");
  const auto note = [&](uint64_t offset, std::string_view record) {
    earlier_results_.emplace_back(ByteReader(record).number(), offset);
  };
  naming_damage(folder_ / "results",
                [&] { results_.emplace(folder_ / "results", note, observer_); });
  std::sort(earlier_results_.begin(), earlier_results_.end());
}

bool Checkpoint::uses_name(std::string_view name) {
  return name == "job" || name == "results" || name == "lock" || state_file_index(name);
}

bool Checkpoint::is_in(const std::filesystem::path& folder) {
  try {
    return std::filesystem::is_regular_file(folder / "job") &&
           SealedFile::open(folder / "job", {kJobFormat.kind, UINT64_MAX});
  } catch (const std::runtime_error&) {
    return false;
  }
}

void Checkpoint::claim_for(const JobDescription& job) const {
  const std::optional<SealedFile> file = SealedFile::open(folder_ / "job", kJobFormat);
  if (!file) {
    if (std::filesystem::exists(folder_ / "results")) throw DamagedData("it is missing");
    ByteWriter body;
    for (const auto& [name, value] : job) body.text(name).text(value);
    write_sealed(folder_ / "job", kJobFormat, "", body.bytes());
    return;
  }
  // Only stored settings are compared, so a later release can add some and still open this.
  const std::string body = file->read_body();
  for (ByteReader in(body); !in.at_end();) {
    const std::string_view name = in.text();
    const std::string_view stored = in.text();
    const auto setting = std::ranges::find(job, name, &JobDescription::value_type::first);
    const std::string value = setting == job.end() ? "" : setting->second;
    if (value != stored) {
      throw_other_job(folder_, fmt::format("its {} is {}, not {}", printable(name), quote(stored),
                                           quote(value)));
    }
  }
}

void Checkpoint::check_fingerprint(ProblemKey key, uint64_t stored) const {
  if (stored != key.fingerprint) {
    throw_other_job(folder_, fmt::format("item {} of its input differs", key.index + 1));
  }
}

std::filesystem::path Checkpoint::state_path(ProblemKey key) const {
  return folder_ / state_file_name(key.index);
}

bool Checkpoint::load_result(ProblemKey key, const Loader& load) {
  const auto found = std::lower_bound(earlier_results_.begin(), earlier_results_.end(),
                                      std::pair<uint64_t, uint64_t>(key.index, 0));
  if (found == earlier_results_.end() || found->first != key.index) return false;
  const std::lock_guard lock(mutex_);
  naming_damage(folder_ / "results", [&] {
    const std::string record = results_->read(found->second);
    ByteReader in(record);
    in.number();
    check_fingerprint(key, in.number());
    load(in);
  });
  return true;
}

bool Checkpoint::load_state(ProblemKey key, const Loader& load) const {
  return load_state_file(state_path(key), observer_, [&](uint64_t fingerprint, ByteReader& state) {
    check_fingerprint(key, fingerprint);
    load(state);
  });
}

void Checkpoint::save_result(ProblemKey key, std::string_view result) {
  std::error_code ignored;
  const bool has_state = std::filesystem::exists(state_path(key), ignored);
  const std::lock_guard lock(mutex_);
  results_->append(ByteWriter().numbers(key.index, key.fingerprint).bytes() + std::string(result));
  if (!has_state) return;
  results_->sync();  // the result must be safe before the way to it is dropped
  std::filesystem::remove(state_path(key), ignored);
}

void Checkpoint::save_state(ProblemKey key, std::string_view state) {
  write_state_file(state_path(key), key.fingerprint, state);
  const std::lock_guard lock(mutex_);
  results_->sync();  // while only long searches run, no new result comes to do this
}

bool SaveTimer::is_due() {
  constexpr double kLongestGap = 15;
  if (saving_is_forced) return true;
  const double now = clock_.seconds();
  if (now < next_) return false;
  next_ = now + std::min(now, kLongestGap);
  return true;
}

void SaveTimer::force_during(const std::function<void()>& work) {
  struct Forcing {
    Forcing() { saving_is_forced = true; }
    ~Forcing() { saving_is_forced = false; }
  } const forcing;
  work();
}

}  // namespace tilesearch::support
