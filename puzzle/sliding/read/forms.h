// The forms that a board takes in a file, and the one rule that chooses among them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzle/sliding/read/line_queue.h"
#include "puzzle/sliding/read/reading.h"

namespace tilesearch::puzzle {

struct Match;
struct Place;

/// A recogniser. It gives nothing if the lines at the place are not of its shape.
using Form = std::optional<Match> (*)(const Place&);

/// What a form makes of the lines at a place.
struct Match : Reading {
  Match() = default;
  explicit Match(Reading reading) : Reading(std::move(reading)) {}
  static Match preamble() {
    Match match;
    match.is_certain = match.is_preamble = true;
    return match;
  }

  Form form = nullptr;
  size_t lines = 1;
  bool is_certain = false;   ///< The form accepts the lines, though they make no single board.
  bool is_preamble = false;  ///< The line gives a count or a size, and is no entry.
  std::string id;
  std::optional<Tile> bare_id;    ///< The id's value, if nothing marks it as an id.
  bool may_have_id = false;       ///< The tiles are whole only without the first.
  size_t extras = 0;              ///< How many numbers after the tiles are left out.
  std::string text;               ///< Several lines as one.
  std::vector<BoardRow> list;     ///< The boards, if there are several.
  std::optional<uint64_t> count;  ///< The number of boards below, if the line gives that.
};

/// What the earlier lines of a file have shown.
struct Precedent {
  void note_id(Tile id) { next_id = id < kNoTile ? std::optional(id + 1) : std::nullopt; }

  Form form = nullptr;          ///< The form of the last line that had whole tiles.
  bool gave_board = false;      ///< Whether that line gave a board; else the form is a guess.
  std::optional<Tile> next_id;  ///< One more than the last bare id.
  std::optional<Size> size;     ///< That of the last board.
  bool showed_blank = false;    ///< Whether the last board had a 0 or a usual mark.
  bool has_boards = false, is_past_count = false, was_grid = false, had_id = false;
  /// Lines that were searched in vain, up to these numbers, are not searched again.
  uint64_t no_grid_before = 0, no_example_before = 0;
};

/// A line of the queue, with what is known when the forms are tried on it.
struct Place {
  const QueuedLine* line(size_t ahead = 0, int milliseconds = LineQueue::kForEver) const {
    return queue.peek(at + ahead, milliseconds);
  }
  Place below(size_t lines) const { return {queue, precedent, at + lines, size, column_is_list}; }

  LineQueue& queue;
  Precedent& precedent;
  size_t at = 0;
  std::optional<Size> size;
  bool column_is_list = false;   ///< One number a line is no board one cell wide.
  const Match* rival = nullptr;  ///< A board that an earlier form has found here.
};

/// Tries every form, and applies the rule.
Match match_forms(const Place& place);
/// Whether the line, taken by itself, is a board.
bool is_board_alone(const Place& place);
/// Makes a match that is used the precedent for the lines below it.
void follow(const Match& match, const TokenLine& line, Precedent& precedent);

}  // namespace tilesearch::puzzle
