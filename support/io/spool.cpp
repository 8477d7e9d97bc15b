#include "support/io/spool.h"

#include <algorithm>

namespace tilesearch::support {
namespace {

constexpr uint64_t kSpoolBytes = uint64_t{1} << 20;
// Most spools hold one row, which comes a cell at a time.
constexpr size_t kRowBytes = 640;

}  // namespace

void Spool::write(std::string_view bytes) {
  if (recent_.empty()) recent_.reserve(kRowBytes);
  recent_ += bytes;
  if (recent_.size() < kSpoolBytes) return;
  if (!file_) file_ = File::scratch();
  file_->write(recent_);
  spilled_ += recent_.size();
  recent_.clear();
}

void Spool::replay(const TakePiece& take, uint64_t first, uint64_t end) const {
  if (file_) file_->read_range(first, std::min(end, spilled_), take);
  first = std::max(first, spilled_);
  end = std::min(end, size());
  if (first < end) take(std::string_view(recent_).substr(first - spilled_, end - first));
}

}  // namespace tilesearch::support
