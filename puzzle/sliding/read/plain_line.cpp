#include "puzzle/sliding/read/plain_line.h"

#include <algorithm>

namespace tilesearch::puzzle {

PlainLine::PlainLine(Size size, bool has_id)
    : size_(size), has_id_(has_id), tiles_(size.cells()), seen_(size.cells()) {}

bool PlainLine::read(std::string_view line) {
  constexpr size_t kMostIdDigits = 8;  // nine may be a whole board
  const auto digit_of = [](char letter) { return static_cast<unsigned>(letter - '0'); };
  if (has_id_) {
    size_t digits = 0;
    for (id_value_ = 0; digits < std::min(line.size(), kMostIdDigits); ++digits) {
      if (digit_of(line[digits]) > 9) break;
      id_value_ = id_value_ * 10 + (line[digits] - '0');
    }
    if (digits == 0 || !line.substr(digits).starts_with(' ')) return false;
    id_ = line.substr(0, digits);
    line.remove_prefix(digits + 1);
  }

  // No branch hangs on the length of a number, since the processor could not foresee it.
  const auto cells = static_cast<unsigned>(tiles_.size());
  Tile* const tiles = tiles_.data();
  unsigned cell = 0;
  unsigned value = 0;
  unsigned was_space = 1;
  unsigned is_faulty = 0;
  for (const char letter : line) {
    const unsigned is_space = letter == ' ' ? 1 : 0;
    // Only a space may follow a lone 0, and only a digit may follow a space.
    is_faulty |= (is_space & was_space) | ((is_space ^ 1) & unsigned{digit_of(letter) > 9}) |
                 (((is_space | was_space) ^ 1) & unsigned{value == 0});
    cell += is_space;
    value = (value * 10 + digit_of(letter)) & (is_space - 1);
    if (cell >= cells || value >= cells) return false;
    tiles[cell] = static_cast<Tile>(value);
    was_space = is_space;
  }
  if ((is_faulty | was_space) != 0 || cell + 1 != cells) return false;

  uint8_t* const seen = seen_.data();
  std::fill_n(seen, cells, 0);
  for (cell = 0; cell < cells; ++cell) seen[tiles[cell]] = 1;
  return std::find(seen, seen + cells, 0) == seen + cells;
}

}  // namespace tilesearch::puzzle
