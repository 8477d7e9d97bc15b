#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "experiments/cluster/messages/wire.h"

namespace tilesearch::tests {

/// Rank 0's wire to a rank that hands back whatever is sent, with one bit flipped if there is such
/// a bit.
struct EchoWire : experiments::Wire {
  explicit EchoWire(size_t flipped = SIZE_MAX) : bit(flipped) {}

  int rank() const override { return 0; }
  int ranks() const override { return 2; }
  void send(int to, std::string bytes) override {
    if (bit / 8 < bytes.size()) bytes[bit / 8] ^= 1 << bit % 8;
    waiting = Packet{to, std::move(bytes)};
  }
  std::optional<Packet> receive() override { return std::exchange(waiting, std::nullopt); }
  bool try_close() override { return true; }

  size_t bit;
  std::optional<Packet> waiting;
};

}  // namespace tilesearch::tests
