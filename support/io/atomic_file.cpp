#include "support/io/atomic_file.h"

#include <cerrno>
#include <cstdio>
#include <random>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

namespace tilesearch::support {
namespace {

std::filesystem::path folder_of(const std::filesystem::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

}  // namespace

AtomicFile::AtomicFile(std::filesystem::path path)
    : path_(std::move(path)),
      draft_path_(fmt::format("{}.{:08x}.draft", path_.string(), std::random_device()())),
      file_(open_draft()) {}

AtomicFile::~AtomicFile() {
  ::unlink(draft_path_.c_str());
}

File AtomicFile::open_draft() {
  int descriptor = -1;
#ifdef O_TMPFILE
  // A nameless draft leaves nothing behind, even after kill -9. Naming it later takes /proc.
  if (::access("/proc/self/fd", X_OK) == 0) {
    descriptor = ::open(folder_of(path_).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  }
#endif
  nameless_ = descriptor >= 0;
  if (!nameless_) {
    descriptor = ::open(draft_path_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
  }
  if (descriptor < 0) throw_errno("write", path_.string());
  return {path_.string(), descriptor, true};
}

void AtomicFile::write(std::string_view bytes) {
  constexpr uint64_t kWorthSending = 1 << 20;
  constexpr size_t kBufferBytes = size_t{1} << 18;
  written_ += bytes.size();
  if (buffer_.size() + bytes.size() < kBufferBytes) {
    buffer_ += bytes;
    return;
  }
  file_.write(buffer_);
  file_.write(bytes);
  buffer_.clear();
  if (written_ - sent_ >= kWorthSending) write_behind();
}

/// Keeps the disk at work and not far behind, since nothing can interrupt the sync in commit().
void AtomicFile::write_behind() {
#ifdef SYNC_FILE_RANGE_WRITE
  constexpr uint64_t kMostBehind = 32 << 20;
  const auto sync_range = [&](uint64_t first, uint64_t last, unsigned flags) {
    // A failed write is reported only once. Other errors mean that the system lacks this service.
    if (::sync_file_range(file_.descriptor(), first, last - first, flags) != 0 &&
        (errno == EIO || errno == ENOSPC || errno == EDQUOT)) {
      throw_errno("write", path_.string());
    }
  };
  sync_range(sent_, written_, SYNC_FILE_RANGE_WRITE);
  if (written_ > kMostBehind) sync_range(0, written_ - kMostBehind, SYNC_FILE_RANGE_WAIT_BEFORE);
#endif
  sent_ = written_;
}

void AtomicFile::commit(std::string_view last_bytes) {
  file_.write(buffer_);
  file_.write(last_bytes);
  file_.sync();
  const std::string self = fmt::format("/proc/self/fd/{}", file_.descriptor());
  if (nameless_ &&
      ::linkat(AT_FDCWD, self.c_str(), AT_FDCWD, draft_path_.c_str(), AT_SYMLINK_FOLLOW) != 0) {
    throw_errno("write", path_.string());
  }
  if (::rename(draft_path_.c_str(), path_.c_str()) != 0) throw_errno("write", path_.string());
  File(folder_of(path_), O_RDONLY).sync();
}

}  // namespace tilesearch::support
