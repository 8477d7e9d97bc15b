#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <future>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/io/file.h"
#include "support/io/spool.h"
#include "support/system/stopwatch.h"

namespace tilesearch::support {

/// A file of checksummed records that only grows. Each record stands alone, so damage anywhere
/// costs only the records that it touches. No record is held in memory whole. One thread may use
/// a journal at a time.
class Journal {
 public:
  /// `opening` is the record's first mebibyte.
  using Visitor = std::function<void(uint64_t offset, std::string_view opening)>;

  /// Creates the file or opens it, and shows `visit` each intact record. All other bytes are then
  /// cut out of the file, with a notice.
  Journal(const std::filesystem::path& path, const Visitor& visit, const Observer& observer = {});

  /// The record survives a kill at once, and a power cut from the next sync. Returns its offset.
  uint64_t append(const Spool& record);
  uint64_t append(std::string_view record) { return append_all({&record, 1}).front(); }
  /// The same for many, with few system calls. After a failure, none is there.
  std::vector<uint64_t> append_all(std::span<const std::string_view> records);
  /// Hands over a record, its opening first. Throws DamagedData after the last piece, if the file
  /// has changed since it was opened.
  void read(uint64_t offset, const TakePiece& take) const;
  /// The same as one string, for a record that is known to be short.
  std::string read(uint64_t offset) const;
  void sync();

 private:
  struct Span {
    uint64_t first;
    uint64_t end;
  };

  /// A few bytes from `offset`, fewer at the end of the file, valid until the next call.
  std::string_view peek(uint64_t offset, size_t count) const;
  /// Hands over the record at `offset`, and returns its end if it proves intact.
  std::optional<uint64_t> try_read(uint64_t offset, const TakePiece& take) const;
  /// The first place from `offset` where a record may start, or else the end of the file.
  uint64_t find_frame(uint64_t offset) const;
  void keep_only(const std::vector<Span>& spans);
  /// Writes all that `put_records` puts, or nothing.
  void append_whole(const std::function<void()>& put_records);
  void put_frame(uint64_t length, uint64_t record_sum);
  void put(std::string_view bytes);

  File file_;
  uint64_t size_;
  std::string unsent_;
  Stopwatch since_sync_;
  std::future<void> syncing_;  ///< A sync may take seconds, so the timed ones have a thread.
  // Neighbours are mostly read together, so one system call serves many short records.
  mutable std::string window_;
  mutable uint64_t window_offset_ = 0;
};

}  // namespace tilesearch::support
