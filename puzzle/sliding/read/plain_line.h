// The short cut for long batches: a line of bare numbers, like the board's line above it.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "puzzle/sliding/board.h"

namespace tilesearch::puzzle {

/// Reads lines such as "7 1 2 3 0", of one size, and all with an id or all without.
class PlainLine {
 public:
  PlainLine(Size size, bool has_id);

  /// Whether the line has only numbers and single spaces, and each tile once.
  bool read(std::string_view line);

  /// These give what read() last accepted. The id is a view into that line.
  std::string_view id() const { return id_; }
  Tile id_value() const { return id_value_; }
  Board board() const { return {size_, tiles_}; }

 private:
  Size size_;
  bool has_id_;
  std::string_view id_;
  Tile id_value_ = 0;
  std::vector<Tile> tiles_;
  std::vector<uint8_t> seen_;
};

}  // namespace tilesearch::puzzle
