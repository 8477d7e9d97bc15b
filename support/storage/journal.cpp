#include "support/storage/journal.h"

#include <cstring>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>

#include "support/io/atomic_file.h"
#include "support/storage/bytes.h"
#include "support/storage/checksum.h"
#include "support/text/quantities.h"

namespace tilesearch::support {
namespace {

constexpr int kJournalFlags = O_RDWR | O_CREAT | O_APPEND;
constexpr double kSyncSeconds = 5;
constexpr size_t kWindowBytes = size_t{1} << 14;
constexpr size_t kWriteBytes = size_t{1} << 18;

uint64_t length_checksum(uint64_t length) {
  return checksum({reinterpret_cast<const char*>(&length), sizeof length});
}

/// The bytes before each record. The length's own checksum lets a reader find them amid damage.
struct RecordFrame {
  bool fits(uint64_t room) const { return length <= room && length_sum == length_checksum(length); }

  uint64_t length = 0;
  uint64_t length_sum = 0;
  uint64_t record_sum = 0;
};

constexpr size_t kFrameBytes = sizeof(RecordFrame);

}  // namespace

Journal::Journal(const std::filesystem::path& path, const Visitor& visit, const Observer& observer)
    : file_(path, kJournalFlags), size_(file_.size()) {
  std::vector<Span> intact{{0, 0}};
  uint64_t kept_bytes = 0;
  uint64_t kept_records = 0;
  for (uint64_t offset = 0; offset < size_;) {
    std::string opening;
    const std::optional<uint64_t> end = try_read(offset, [&](std::string_view piece) {
      if (opening.empty()) opening = piece;
    });
    if (!end) {
      offset = find_frame(offset + 1);
      continue;
    }
    visit(kept_bytes, opening);
    ++kept_records;
    kept_bytes += *end - offset;
    if (intact.back().end != offset) intact.push_back({offset});
    intact.back().end = offset = *end;
  }
  window_.clear();
  if (kept_bytes == size_) return;
  observer.notice(fmt::format("{} has {}; keeping its {}, and doing any lost work again",
                              file_.name(), format_counted(size_ - kept_bytes, "damaged byte"),
                              format_counted(kept_records, "intact record")));
  keep_only(intact);
  size_ = kept_bytes;
}

std::string_view Journal::peek(uint64_t offset, size_t count) const {
  if (offset < window_offset_ || offset + count > window_offset_ + window_.size()) {
    window_offset_ = offset;
    window_.resize(kWindowBytes);
    window_.resize(file_.read_at(offset, window_.data(), window_.size()));
  }
  return std::string_view(window_).substr(offset - window_offset_, count);
}

std::optional<uint64_t> Journal::try_read(uint64_t offset, const TakePiece& take) const {
  RecordFrame frame;
  const uint64_t first = offset + kFrameBytes;
  const std::string_view framing = peek(offset, kFrameBytes);
  if (framing.size() != kFrameBytes) return std::nullopt;
  std::memcpy(&frame, framing.data(), kFrameBytes);
  if (!frame.fits(size_ - first)) return std::nullopt;
  uint64_t sum = 0;
  if (frame.length <= kWindowBytes) {
    const std::string_view record = peek(first, frame.length);
    sum = checksum(record);
    take(record);
  } else {
    sum = streamed_checksum([&](Sink& summed) {
      file_.read_range(first, first + frame.length, [&](std::string_view piece) {
        summed.write(piece);
        take(piece);
      });
    });
  }
  return sum == frame.record_sum ? std::optional(first + frame.length) : std::nullopt;
}

uint64_t Journal::find_frame(uint64_t offset) const {
  std::string block(size_t{1} << 16, '\0');
  for (size_t got = 0; (got = file_.read_at(offset, block.data(), block.size())) >= kFrameBytes;) {
    for (size_t place = 0; place + kFrameBytes <= got; ++place, ++offset) {
      RecordFrame frame;
      std::memcpy(&frame, &block[place], kFrameBytes);
      if (frame.fits(size_ - offset - kFrameBytes)) return offset;
    }
  }
  return size_;
}

void Journal::keep_only(const std::vector<Span>& spans) {
  if (spans.size() == 1) return file_.truncate(spans.front().end);
  AtomicFile mended(file_.name());
  for (const auto [first, end] : spans) {
    file_.read_range(first, end, [&](std::string_view piece) { mended.write(piece); });
  }
  mended.commit();
  file_ = File(file_.name(), kJournalFlags);
}

void Journal::read(uint64_t offset, const TakePiece& take) const {
  if (!try_read(offset, take)) throw DamagedData("a record fails its checksum");
}

std::string Journal::read(uint64_t offset) const {
  std::string record;
  read(offset, [&](std::string_view piece) { record += piece; });
  return record;
}

uint64_t Journal::append(const Spool& record) {
  const uint64_t offset = size_;
  append_whole([&] {
    put_frame(record.size(), streamed_checksum([&](Sink& summed) { record.copy_to(summed); }));
    record.replay([&](std::string_view piece) { put(piece); });
  });
  return offset;
}

std::vector<uint64_t> Journal::append_all(std::span<const std::string_view> records) {
  std::vector<uint64_t> offsets;
  offsets.reserve(records.size());
  append_whole([&] {
    for (const std::string_view record : records) {
      offsets.push_back(size_);
      put_frame(record.size(), checksum(record));
      put(record);
    }
  });
  return offsets;
}

void Journal::append_whole(const std::function<void()>& put_records) {
  const uint64_t old_size = size_;
  unsent_.clear();
  try {
    put_records();
    file_.write(unsent_);
  } catch (const SystemError&) {
    size_ = old_size;
    file_.truncate(size_);  // or the offsets of later records would be wrong
    throw;
  }
  if (since_sync_.seconds() < kSyncSeconds) return;
  if (syncing_.valid()) syncing_.get();
  syncing_ = std::async([this] { file_.sync(); });
  since_sync_ = {};
}

void Journal::put_frame(uint64_t length, uint64_t record_sum) {
  const RecordFrame frame{length, length_checksum(length), record_sum};
  put({reinterpret_cast<const char*>(&frame), kFrameBytes});
}

void Journal::put(std::string_view bytes) {
  size_ += bytes.size();
  if (unsent_.size() + bytes.size() < kWriteBytes) {
    unsent_ += bytes;
    return;
  }
  file_.write(unsent_);
  file_.write(bytes);
  unsent_.clear();
}

void Journal::sync() {
  if (syncing_.valid()) syncing_.get();  // the system reports a failed write only once
  file_.sync();
  since_sync_ = {};
}

}  // namespace tilesearch::support
