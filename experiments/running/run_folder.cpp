#include "experiments/running/run_folder.h"

#include <algorithm>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>

#include "experiments/running/results/result_files.h"
#include "experiments/running/run_record.h"
#include "support/io/atomic_file.h"
#include "support/storage/checksum.h"

namespace tilesearch::experiments {
namespace {

constexpr std::string_view kInputsFolder = "inputs";
constexpr std::string_view kPartialFile = "results.partial.csv";
constexpr std::string_view kJournalFile = "work/journal";
constexpr std::string_view kLockFile = ".lock";
/// What a run writes once it has its lock and its manifest.
constexpr std::array kRunContents{kSpecFile,    kResultsFile,  kIterationsFile, kTimingsFile,
                                  kPartialFile, kInputsFolder, kWorkFolder};

}  // namespace

bool is_run_file(const std::filesystem::path& file) {
  const auto is_part = [](const std::filesystem::path& path) {
    const std::string name = path.filename();
    return (name == kManifestFile || name == kLockFile ||
            std::count(kRunContents.begin(), kRunContents.end(), name) > 0) &&
           Manifest::is_in(path.parent_path());
  };
  return is_part(file) || is_part(file.parent_path());
}

RunFolder::RunFolder(std::filesystem::path path, Plan& plan, int ranks, const Observer& observer)
    : path_(std::move(path)), plan_(plan), observer_(observer) {
  refuse_foreign_files();
  std::optional<Manifest> stored = Manifest::read(path_);
  // A finished folder needs no lock, and so may be read-only.
  if (!stored || !stored->finished) {
    lock();
    stored = Manifest::read(path_);
  }
  if (stored) require_same_plan(plan, *stored, path_);
  manifest_ = stored ? std::move(*stored) : describe_plan(plan);
  if (manifest_.finished) {
    check_result_files(path_, manifest_);
    tidy();
    return;
  }

  manifest_.sittings.push_back(Launch::now(plan.context().defaults.resources.threads, ranks));
  manifest_.write(path_);
  if (!exists(path_ / kSpecFile)) support::AtomicFile(path_ / kSpecFile).commit(plan.spec().text);
  for (const auto& [name, input] : plan.context().inputs.all())
    store_input(input, manifest_.inputs[name]);
  manifest_.write(path_);  // with the checksums of the deals
  plan.context().inputs.read_from(path_);
  support::make_folder(path_ / kWorkFolder);
  journal_.emplace(path_ / kJournalFile, plan.items(), observer_);
  searches_.emplace(path_ / kWorkFolder, observer_);
}

void RunFolder::refuse_foreign_files() const {
  if (exists(path_) && !is_directory(path_)) {
    throw InputError(fmt::format("{} is a file; --out takes a folder", path_.string()));
  }
  for (const std::string_view name : kRunContents) {
    if (exists(path_ / name) && !exists(path_ / kManifestFile)) {
      throw InputError(
          fmt::format("{} is no run folder, and a run would overwrite its {}; give another --out",
                      path_.string(), name));
    }
  }
}

void RunFolder::lock() {
  support::make_folder(path_);
  if (!lock_.emplace(path_ / kLockFile, O_RDWR | O_CREAT).try_lock(observer_)) {
    throw InputError(fmt::format("{} is in use by another run; wait for it, or give another --out",
                                 path_.string()));
  }
}

void RunFolder::store_input(const Input& input, InputRecord& record) const {
  const std::filesystem::path copy = path_ / input.copy;
  const auto checksum = [&] {
    return support::spell_checksum(support::file_fingerprint(copy, observer_));
  };
  // A copy appears whole or not at all, so a deal that a kill left unrecorded is sound.
  if (exists(copy) && record.checksum.empty()) record.checksum = checksum();
  if (exists(copy) && checksum() == record.checksum) return;
  support::make_folder(copy.parent_path());
  support::AtomicFile file(copy);
  if (input.path.empty()) {
    input.make(file);
  } else {
    support::read_in_pieces(input.path, observer_,
                            [&](std::string_view piece) { file.write(piece); });
  }
  file.commit();
  if (record.checksum.empty()) {
    record.checksum = checksum();
  } else if (checksum() != record.checksum) {
    throw InputError(fmt::format(
        "the source of {} has changed since the run began; give another --out", copy.string()));
  }
}

void RunFolder::add(const FinishedItem& item) {
  journal_->add(item);
  follow_up({&item.head, 1});
}

void RunFolder::add_saved(std::span<const ItemHead> heads,
                          std::span<const std::string_view> records) {
  journal_->add_saved(heads, records);
  follow_up(heads);
}

void RunFolder::follow_up(std::span<const ItemHead> items) {
  constexpr uint64_t kMostRemarks = 20;
  // A result must be safe before the way to it is dropped.
  if (std::ranges::any_of(items, &ItemHead::has_state)) journal_->sync();
  for (const ItemHead& item : items) {
    if (!item.remark.empty() && ++remarks_ <= kMostRemarks) observer_.notice(item.remark);
    if (!item.has_state) continue;
    std::error_code ignored;
    std::filesystem::remove(searches_->path_of(item.index), ignored);
  }
}

void RunFolder::complete(const std::function<void()>& work) {
  try {
    work();
  } catch (const Cancelled&) {
    journal_->sync();
    show_rows_so_far();
    throw;
  }
  journal_->flush();
  manifest_.totals = journal_->totals();
  if (manifest_.totals.done != plan_.items())
    throw std::logic_error("internal error: a run ended with rows missing");
  write_result_files(path_, plan_, manifest_.columns, *journal_, observer_);
  for (const std::string_view name : kResultFiles) {
    manifest_.files[std::string(name)] = result_file_checksum(path_ / name);
  }
  for (const heuristics::TableSummary& table : stored_tables(plan_)) {
    manifest_.tables[table.name] = support::spell_checksum(table.checksum);
    manifest_.table_formats[table.name] = table.format_version;
  }
  manifest_.finished = true;
  manifest_.write(path_);
  journal_.reset();
  tidy();
}

void RunFolder::show_rows_so_far() const {
  constexpr uint64_t kMostBytesInAMoment = uint64_t{32} << 20;
  std::filesystem::remove(path_ / kPartialFile);
  if (file_size(path_ / kJournalFile) > kMostBytesInAMoment) return;
  support::AtomicFile results(path_ / kPartialFile);
  support::CsvWriter(results).header(manifest_.columns);
  support::StringSink iterations;
  journal_->replay(results, iterations, [&](const ItemHead&) { iterations.text.clear(); });
  results.commit();
}

void RunFolder::tidy() const {
  std::error_code ignored;
  std::filesystem::remove(path_ / kPartialFile, ignored);
  std::filesystem::remove_all(path_ / kWorkFolder, ignored);
}

}  // namespace tilesearch::experiments
