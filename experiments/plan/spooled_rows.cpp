#include "experiments/plan/spooled_rows.h"

namespace tilesearch::experiments {

void SpooledRows::add(const std::function<void(support::CsvWriter&)>& write_cells) {
  constexpr size_t kUsualCells = 32;
  const uint64_t start = text_.size();
  support::CsvWriter csv(text_);
  write_cells(csv);
  text_.write(",");
  cell_starts_.reserve(kUsualCells);
  uint64_t offset = start;
  bool is_quoted = false;
  text_.replay(
      [&](std::string_view piece) {
        for (size_t place = 0; place < piece.size(); ++place) {
          if (piece[place] == '"') is_quoted = !is_quoted;
          if (piece[place] == ',' && !is_quoted) cell_starts_.push_back(offset + place + 1);
        }
        offset += piece.size();
      },
      start);
  first_cells_.push_back(cell_starts_.size() - 1);
}

void SpooledRows::copy_cell(size_t row, size_t place, support::Sink& sink) const {
  const size_t cell = first_cells_[row] + place;
  if (cell >= first_cells_[row + 1]) return;
  text_.copy_to(sink, cell_starts_[cell], cell_starts_[cell + 1] - 1);
}

}  // namespace tilesearch::experiments
