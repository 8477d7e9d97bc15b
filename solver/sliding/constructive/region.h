#pragma once

#include "puzzle/size.h"

namespace tilesearch::sliding::constructive {

/// The rectangle of the board that is still being solved. It holds the blank, and the homes of all
/// its tiles.
struct Region {
  int top = 0;
  int left = 0;
  puzzle::Size size;
};

}  // namespace tilesearch::sliding::constructive
