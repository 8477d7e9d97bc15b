#include "heuristics/pattern_sums.h"

#include <algorithm>
#include <utility>

namespace tilesearch::heuristics {

PatternSums::PatternSums(const Field& field, const Target& ahead, const Target& behind,
                         TableSet tables) {
  const auto shared = std::make_shared<Shared>(Shared{std::move(tables)});
  shared->views.reserve(ahead.views.size() + behind.views.size());
  for (const Target* target : {&ahead, &behind}) {
    for (const View& view : target->views) {
      own_rows_ +=
          shared->views.emplace_back(field, view, target->tiles, shared->tables, own_rows_).rows();
    }
  }
  shared_ = shared;
  ahead_ = std::span(shared_->views).first(ahead.views.size());
  behind_ = std::span(shared_->views).subspan(ahead.views.size());
}

PatternSums PatternSums::turned_round() const {
  PatternSums turned = *this;
  std::swap(turned.ahead_, turned.behind_);
  return turned;
}

Estimates PatternSums::start(const Tiles& tiles, std::span<uint8_t> own) const {
  const auto largest = [&](std::span<const ViewLookup> views) {
    int most = 0;
    for (const ViewLookup& view : views) most = std::max(most, view.start(tiles, own));
    return most;
  };
  return {largest(ahead_), largest(behind_)};
}

void PatternSums::prune(Wave& wave) const {
  for (const ViewLookup& view : ahead_) {
    view.look_up(wave);
    ViewLookup::largest_sums({&view, 1}, wave, wave.ahead);
    wave.keep_allowed();
  }
  for (const ViewLookup& view : behind_) view.look_up(wave);
  ViewLookup::largest_sums(ahead_, wave, wave.ahead);
  if (!behind_.empty()) ViewLookup::largest_sums(behind_, wave, wave.behind);
}

}  // namespace tilesearch::heuristics
