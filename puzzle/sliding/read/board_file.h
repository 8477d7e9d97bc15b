#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "puzzle/sliding/read/board_table.h"
#include "puzzle/sliding/read/forms.h"
#include "puzzle/sliding/read/plain_line.h"

namespace tilesearch::puzzle {

/// The entries of a board file. It gives each board that the forms find its id and its goal, and
/// says what it leaves out.
class BoardFile {
 public:
  BoardFile(support::TextSource source, const BoardInput& input, Observer observer)
      : queue_(std::move(source), input, std::move(observer)), settings_(input) {}

  /// A fault that stops the reading, such as a line past the limit, is a last, invalid entry.
  /// It first passes over `skipped` entries, which is quicker than reading them.
  std::optional<BoardEntry> next(uint64_t skipped = 0);
  /// The goal that the file writes out, or else its one board. Throws InputError.
  GoalChoice read_as_goal();

 private:
  /// Where a labelled goal stands. The first one in a file decides.
  enum class GoalPlace { unknown, above_boards, below_boards };

  /// Counts `skipped` down by the plain lines that it passes over.
  std::optional<BoardEntry> read_entry(uint64_t& skipped);
  /// Consumes the next line if it is a plain one. The forms would read it as they did the last.
  bool take_plain_line();
  void expect_plain_lines(const QueuedLine& front, const Match& match);
  void read_front(const QueuedLine& front);
  void read_board(const QueuedLine& front);
  bool skip_title(const QueuedLine& front, const Match& match);
  void announce_titles();
  void add_entry(const QueuedLine& front, const Match& match);
  /// The text and the lines of the goal whose label is at `at`.
  Match match_goal(size_t at);
  /// Puts that goal in force, and gives its number of lines.
  size_t read_goal(size_t at);
  /// Looks for the goal of the board at the front, which takes `lines`. True if it has set one.
  bool find_goal_below(size_t lines);
  bool leads_boards(size_t goal);
  Match match_at(size_t at, std::optional<Size> size, bool is_labelled);
  void finish();

  LineQueue queue_;
  BatchSettings settings_;
  Precedent precedent_;
  std::optional<BoardTable> table_;
  std::optional<PlainLine> plain_;  ///< It is there while the last line was a plain one.
  std::deque<BoardEntry> ready_;
  GoalPlace goal_place_ = GoalPlace::unknown;
  uint64_t goal_line_ = 0, board_line_ = 0;  ///< Where the last of each was read.
  uint64_t title_line_ = 0;                  ///< Where the first title was read.
  bool has_goal_label_ = false, has_sought_goal_ = false, has_header_ = false;
  bool is_under_heading_ = false;
  bool lists_cells_ = false;       ///< Item i of a board is the cell of tile i.
  std::optional<uint64_t> count_;  ///< How many boards the first line has announced.
  int titles_ = 0;
  std::optional<BoardEntry> first_title_;  ///< It waits until a board follows.
  bool ended_ = false;
};

}  // namespace tilesearch::puzzle
