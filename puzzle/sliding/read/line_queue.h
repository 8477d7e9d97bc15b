#pragma once

#include <cstdint>
#include <deque>
#include <exception>
#include <functional>
#include <set>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "puzzle/sliding/read/batch_settings.h"
#include "puzzle/sliding/read/table_columns.h"
#include "puzzle/sliding/read/token_line.h"
#include "support/text/line_reader.h"

namespace tilesearch::puzzle {

/// A line of a board file that says something.
struct QueuedLine : TokenLine {
  /// A heading is a label on a line of its own, such as "Goal:".
  enum class Kind { tiles, prose, heading, directive, header, objects };

  using TokenLine::TokenLine;

  Kind kind = Kind::tiles;
  Role role = Role::none;
  uint64_t number = 0;
  bool after_gap = false;         ///< An empty line stands before it.
  bool after_bracket = false;     ///< A line of nothing but brackets stands before it.
  std::vector<BoardRow> objects;  ///< The boards of the JSON that starts here.
};

/// Sorts a file's lines into kinds, and lets a reader look ahead, though not past a table's header.
/// Comments, empty lines and ruled lines are left out.
class LineQueue {
 public:
  static constexpr int kForEver = -1;
  /// How long a whole board is held back in case the next line changes its reading.
  static constexpr int kGraceMilliseconds = 100;

  LineQueue(support::TextSource source, BoardInput input, Observer observer)
      : lines_(std::move(source)), input_(std::move(input)), observer_(std::move(observer)) {}

  /// The line `ahead` places from the front; null past the end, or if a pipe does not bring it
  /// within that time. A fault of the input is thrown only when its place is the front.
  const QueuedLine* peek(size_t ahead = 0, int milliseconds = kForEver);
  /// The place of the first line from `from` on that `is_wanted`, within a limit of lines and
  /// bytes, and within that time in all.
  std::optional<size_t> find(size_t from, int milliseconds,
                             const std::function<bool(size_t)>& is_wanted);
  void pop(size_t count = 1) {
    while (count-- > 0) queue_.pop_front();
  }

  /// The line right below the last one popped, if it is at hand whole and nothing has looked at it.
  /// It stays unread, unless source() consumes it.
  std::optional<std::string_view> fresh_line();

  bool holds_the_end() const { return ended_; }
  bool has_start_label() const { return has_start_; }
  /// The columns of the header at the front. The queue then reads on, unless a table takes over.
  std::optional<TableColumns> take_columns() { return std::exchange(columns_, std::nullopt); }
  const BoardInput& input() const { return input_; }
  support::TextSource& source() { return lines_.source(); }
  const Observer& observer() const { return observer_; }
  std::string origin(uint64_t line) const;

  /// Gives each kind of notice, which is told by its `format`, once a file.
  template <class... Values>
  void notice(uint64_t line, const char* format, const Values&... values) {
    if (!noticed_.insert(format).second) return;
    observer_.notice(origin(line) + ": " + fmt::format(fmt::runtime(format), values...));
  }

 private:
  void add_objects(std::string text);  ///< Text that is no JSON is added line by line.
  void add(std::string_view text, uint64_t number);
  void add_comment(std::string_view comment, uint64_t number, bool stands_alone);
  void add_code(std::string_view code, uint64_t number);
  QueuedLine& push(std::string_view text, uint64_t number, QueuedLine::Kind kind);
  Role role_of_line(const QueuedLine& line, std::string_view label);
  void find_role(QueuedLine& line);

  support::LineReader lines_;
  BoardInput input_;
  Observer observer_;
  std::deque<QueuedLine> queue_;
  std::optional<TableColumns> columns_;
  std::set<const char*> noticed_;
  bool gap_ = false, bracket_ = false;  ///< What was left out since the last line.
  /// What the file has shown so far. A name is a label that is neither a start's nor a goal's.
  bool has_tiles_ = false, has_start_ = false, has_goal_ = false, has_names_ = false;
  bool ended_ = false;
  std::exception_ptr fault_;
};

}  // namespace tilesearch::puzzle
