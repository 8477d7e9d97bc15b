// Where a command's boards come from.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "puzzle/sliding/board_entry.h"
#include "puzzle/sliding/read/goal_choice.h"
#include "support/option.h"
#include "tilesearch/observer.h"

namespace tilesearch::puzzle {

struct BoardInput {
  std::string path;   ///< "-" is standard input, and so is "" if there is no `board`.
  std::string board;  ///< The text itself, in place of a file.
  std::optional<Size> size;
  std::optional<GoalChoice> goal;
  std::string board_column;  ///< The name of a table's column, or of an object's key.
  std::string goal_column;
  std::string goal_file;  ///< The file that gave `goal`, if one did.

  /// The file that is read: a path, "-", or "" for none.
  std::string file() const { return path.empty() && board.empty() ? "-" : path; }
  /// That, and the file of the goal. No output may replace these.
  std::vector<std::string> files() const { return {file(), goal_file}; }
};

/// Gives the path of a file that the user has named, or throws an InputError.
using FileFinder = std::function<std::string(const std::string& name)>;

/// --size and --goal. A value of --goal that is no goal names a file, which is read at once.
support::OptionTable shape_options(BoardInput& input, const FileFinder& find_file = {});
/// Those, and --board, --board-column and --goal-column.
support::OptionTable board_options(BoardInput& input, const FileFinder& find_file = {});

/// Opens the input at once, and throws an InputError if that fails. The source streams; whatever
/// is wrong further on becomes an invalid entry.
BoardSource open_boards(const BoardInput& input, const Observer& observer);

/// Gives the entry that comes after `skipped` others.
using SkippingBoardSource = std::function<std::optional<BoardEntry>(uint64_t skipped)>;
/// The same, for a reader that needs only some of the entries.
SkippingBoardSource open_boards_to_skip(const BoardInput& input, const Observer& observer);

}  // namespace tilesearch::puzzle
