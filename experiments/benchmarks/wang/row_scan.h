#pragma once

#include <cstdint>

#include "puzzle/wang/problem.h"

namespace tilesearch::wang {

struct RowScanResult {
  uint64_t solutions = 0;
  uint64_t nodes = 0;
};

/// The baseline: a plain backtracker that goes row by row, with a table of candidates for each
/// pair of north and west colours and one corner piece fixed. It takes edge-matching puzzles of at
/// most 64 different pieces.
RowScanResult count_by_row_scan(const Problem& problem);

}  // namespace tilesearch::wang
