// What the benchmarks of a cluster need to play all its ranks in one process.
#pragma once

#include <deque>
#include <filesystem>
#include <memory>
#include <string>
#include <utility>

#include <fmt/format.h>
#include <unistd.h>

#include "experiments/cluster/messages/wire.h"
#include "experiments/running/run_record.h"
#include "support/io/atomic_file.h"

namespace tilesearch::experiments {

using Packets = std::deque<std::string>;

/// One end of a line between rank 0 and all the other ranks, which speak in turn.
class LoopWire : public Wire {
 public:
  LoopWire(int rank, int ranks, Packets& in, Packets& out)
      : rank_(rank), ranks_(ranks), in_(in), out_(out) {}

  int rank() const override { return rank_; }
  int ranks() const override { return ranks_; }
  void send(int /*to*/, std::string bytes) override { out_.push_back(std::move(bytes)); }
  std::optional<Packet> receive() override {
    if (in_.empty()) return std::nullopt;
    Packet packet{1 + received_++ % (ranks_ - 1), in_.front()};  // MPI makes a copy too
    in_.pop_front();
    return packet;
  }
  bool try_close() override { return true; }

 private:
  int rank_;
  int ranks_;
  Packets& in_;
  Packets& out_;
  int received_ = 0;
};

/// Holds specs and run folders, and is removed with them.
class ScratchFolder {
 public:
  ScratchFolder() { support::make_folder(path_); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

  /// Writes a spec of one `sliding` table with these keys, and loads it.
  std::unique_ptr<Plan> plan_of(const std::string& name, const std::string& keys,
                                const Observer& observer) const {
    support::AtomicFile(path_ / name).commit("[[sliding]]\n" + keys);
    return load_plan({.spec = path_ / name}, observer);
  }

 private:
  const std::filesystem::path path_ =
      std::filesystem::temp_directory_path() / fmt::format("tilesearch-benchmark-{}", ::getpid());
};

}  // namespace tilesearch::experiments
