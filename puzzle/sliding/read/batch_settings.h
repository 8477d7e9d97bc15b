#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "puzzle/sliding/board_entry.h"
#include "puzzle/sliding/read/board_input.h"
#include "puzzle/sliding/read/labels.h"

namespace tilesearch::puzzle {

/// A table's row or an object, as text. An empty size or goal stands for the one in force.
struct BoardRow {
  std::string id, size, goal, board;
};

/// The size and the goal in force while a file is read, and the making of its entries. What the
/// flags give wins over whatever the file says.
class BatchSettings {
 public:
  explicit BatchSettings(const BoardInput& flags)
      : flag_size_(flags.size), flag_goal_(flags.goal) {}

  /// Throws an InputError for a value that is none.
  void apply(const Directive& directive);

  bool goal_is_flag() const { return flag_goal_.has_value(); }
  const GoalChoice& goal() const { return flag_goal_ ? *flag_goal_ : goal_; }
  std::optional<Size> stated_size() const { return flag_size_ ? flag_size_ : size_; }
  std::optional<Size> size() const { return stated_size() ? stated_size() : goal().size(); }

  /// The batch's next entry. If `read` throws an InputError, the entry is invalid and keeps `text`.
  BoardEntry make_entry(std::string id, std::string origin, std::string_view text,
                        const std::function<Board()>& read);
  BoardEntry make_entry(const BoardRow& row, std::string origin);
  void skip_entry() { ++entries_; }
  uint64_t entries() const { return entries_; }

 private:
  std::optional<Size> flag_size_, size_;
  std::optional<GoalChoice> flag_goal_;
  GoalChoice goal_;
  std::pair<std::string, GoalChoice> parsed_goal_;  ///< A column repeats its goal in every row.
  std::shared_ptr<const Goal> last_goal_;  ///< Entries share it while the goal and the size stay.
  std::string last_goal_text_;
  uint64_t entries_ = 0;
};

}  // namespace tilesearch::puzzle
