#include "heuristics/partitions/pass_size.h"

#include <algorithm>
#include <array>
#include <map>

#include "heuristics/pdb/lookup/board_pattern.h"
#include "support/random.h"
#include "support/simd/vector_path.h"

namespace tilesearch::heuristics {
namespace {

constexpr int kWalks = 320;
constexpr int kWalkMoves = 32;
constexpr int kFirstSampledMove = 16;
constexpr int kMovesBetweenSamples = 4;
/// A move that wastes one of the search's spare pairs of moves is this many times as rare.
constexpr int kWasteOdds = 4;

struct Slide {
  uint8_t tile, from, to;
};
struct Walk {
  std::vector<Slide> slides;
  /// For each tile, a bit for each of the slides that move it.
  std::array<uint32_t, kMostTableCells> slides_of{};
};
static_assert(kWalkMoves <= 32);
/// These hold a value for each sampled board.
using Samples = std::vector<uint8_t>;

/// Like a path of the search, it mostly takes tiles towards `end` and away from `start`.
Walk random_walk(const CanonicalGoal& goal, const Tiles& start, const Tiles& end,
                 support::Random& random) {
  const Tiles origins = cells_of(start);
  const Tiles homes = cells_of(end);
  Tiles tiles = start;
  Walk walk;
  for (uint8_t blank = origins[goal.home]; std::ssize(walk.slides) < kWalkMoves;) {
    const int mover = neighbour(goal.size, blank, puzzle::kMoves[random.below(4)]);
    if (mover == puzzle::kNoCell || (!walk.slides.empty() && mover == walk.slides.back().to))
      continue;
    const uint8_t tile = tiles[mover];
    const auto nears = [&](int cell) {
      return goal.size.distance(blank, cell) < goal.size.distance(mover, cell);
    };
    const int odds =
        (nears(homes[tile]) ? 1 : kWasteOdds) * (nears(origins[tile]) ? kWasteOdds : 1);
    if (random.below(odds) != 0) continue;
    walk.slides_of[tile] |= 1U << walk.slides.size();
    walk.slides.push_back({tile, static_cast<uint8_t>(mover), blank});
    std::swap(tiles[blank], tiles[mover]);
    blank = mover;
  }
  return walk;
}

/// The entry that a slide of a walk leads to.
struct Read {
  const uint8_t* byte;
  uint8_t bit;
  uint8_t slide;
};

/// The reads of one pattern along a walk. Each is only asked of memory, so that many overlap.
void add_reads(const Walk& walk, const BoardPattern& pattern, CellSet tiles, Placement at,
               std::vector<Read>& reads) {
  const PatternTable& table = pattern.table();
  const PatternTable::Entries entries = table.entries();
  CellSet own_slides = 0;
  for_each_cell(tiles, [&](int tile) { own_slides |= walk.slides_of[tile]; });
  for_each_cell(own_slides, [&](int slide) {
    const int from = pattern.turned(walk.slides[slide].from);
    const int to = pattern.turned(walk.slides[slide].to);
    const int old_place = count_before(at.occupied, from);
    at.occupied ^= only(from) | only(to);
    at.order.shift(old_place, count_before(at.occupied, to));
    const Block block = table.index->block(at.occupied, from);
    const uint8_t* const byte = entries.byte_of(block, at.order.rank());
    __builtin_prefetch(byte);
    reads.push_back({byte, static_cast<uint8_t>(PatternTable::Entries::bit_of(block)),
                     static_cast<uint8_t>(slide)});
  });
}

/// Adds one pattern's distances along the walks, which all begin at `start`.
void add_distances(const std::vector<Walk>& walks, const Tiles& start, const BoardPattern& pattern,
                   Samples& distances) {
  const Placement first = pattern.placement(start.data());
  const int first_distance = pattern.table().distance(first);
  CellSet tiles = 0;
  for (const uint8_t tile : start) tiles |= pattern.holds(tile) ? only(tile) : 0;

  std::vector<Read> reads;
  std::vector<size_t> ends;
  for (const Walk& walk : walks) {
    add_reads(walk, pattern, tiles, first, reads);
    ends.push_back(reads.size());
  }
  size_t next = 0;
  for (const size_t end : ends) {
    std::array<int8_t, kWalkMoves / kMovesBetweenSamples> changes{};
    for (int distance = first_distance; next < end; ++next) {
      const auto [byte, bit, slide] = reads[next];
      const int change = PatternTable::change(distance, *byte >> bit & 1);
      distance += change;
      changes[slide / kMovesBetweenSamples] += change;
    }
    int distance = first_distance;
    for (int stretch = 0; stretch < std::ssize(changes); ++stretch) {
      distance += changes[stretch];
      if ((stretch + 1) * kMovesBetweenSamples >= kFirstSampledMove) distances.push_back(distance);
    }
  }
}

/// The distances of each group of the views, by its cells.
std::map<CellSet, Samples> sample_groups(const CanonicalGoal& goal,
                                         const std::vector<Tiles>& starts, const Tiles& target,
                                         const std::vector<View>& views,
                                         const PassSize::TableSource& source) {
  support::Random random(0);
  std::vector<std::vector<Walk>> walks(starts.size(), std::vector<Walk>(kWalks));
  for (size_t start = 0; start < starts.size(); ++start) {
    for (Walk& walk : walks[start]) walk = random_walk(goal, starts[start], target, random);
  }
  std::map<CellSet, TurnedPattern> groups;
  std::vector<Pattern> patterns;
  for (const View& view : views) {
    for (const TurnedPattern& group : view.groups) groups.try_emplace(group.cells(), group);
    add_patterns(view.groups, patterns);
  }
  std::map<CellSet, Samples> distances;
  for (const Pattern& pattern : patterns) {
    const TableSet tables = source(pattern);
    for (const auto& [cells, group] : groups) {
      for (size_t start = 0; start < starts.size() && group.pattern == pattern; ++start) {
        const BoardPattern laid_out(group, goal, target, tables);
        Samples& samples = distances[cells];
        // The path has an instruction to count bits, which each move of a walk needs.
        support::run_on_path(support::best_vector_path(), [&] {
          add_distances(walks[start], starts[start], laid_out, samples);
        });
      }
    }
  }
  return distances;
}

}  // namespace

PassSize::PassSize(const CanonicalGoal& goal, const std::vector<Tiles>& starts, const Tiles& target,
                   const std::vector<View>& views, const TableSource& tables) {
  const std::map<CellSet, Samples> distances = sample_groups(goal, starts, target, views, tables);
  const size_t samples = distances.begin()->second.size();
  std::vector<size_t> totals(samples);
  for (const View& view : views) {
    Samples& sums = estimates_.emplace_back(samples);
    for (const TurnedPattern& group : view.groups) {
      std::ranges::transform(sums, distances.at(group.cells()), sums.begin(), std::plus<>());
    }
    std::ranges::transform(totals, sums, totals.begin(), std::plus<>());
  }
  for (const size_t total : totals) means_.push_back(total / views.size());
}

uint64_t PassSize::with(const std::vector<size_t>& views) const {
  constexpr int kMostDoublings = 10;
  Samples largest = estimates_[views.front()];
  for (const size_t view : views) {
    std::ranges::transform(largest, estimates_[view], largest.begin(),
                           [](uint8_t one, uint8_t other) { return std::max(one, other); });
  }
  uint64_t size = 0;
  for (size_t sample = 0; sample < means_.size(); ++sample) {
    const int doublings = means_[sample] - largest[sample];
    size +=
        uint64_t{1} << (kMostDoublings + std::clamp(doublings, -kMostDoublings, kMostDoublings));
  }
  return size;
}

}  // namespace tilesearch::heuristics
