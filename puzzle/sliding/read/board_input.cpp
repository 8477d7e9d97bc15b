#include "puzzle/sliding/read/board_input.h"

#include <memory>

#include "puzzle/sliding/read/board_file.h"

namespace tilesearch::puzzle {
namespace {

GoalChoice goal_of_flag(const std::string& value, const FileFinder& find_file, std::string& path) {
  std::optional<support::TextSource> source;
  try {
    return GoalChoice(value);
  } catch (const InputError& no_goal) {
    try {
      if (value == "-") throw InputError("");  // standard input may bring the boards
      path = find_file ? find_file(value) : value;
      source.emplace(path, Observer{});
    } catch (const InputError& no_file) {
      const bool is_like_path = value.size() < 256 && value.find('.') != std::string::npos;
      throw InputError(no_goal.what() +
                       (is_like_path ? std::string("; and ") + no_file.what() : ""));
    }
  }
  return BoardFile(std::move(*source), {}, {}).read_as_goal();
}

}  // namespace

support::OptionTable shape_options(BoardInput& input, const FileFinder& find_file) {
  return {{"size", "WxH", "columns by rows; a square board, or one written in rows, needs none",
           [&input](const std::string& value) { input.size = parse_size(value); }},
          {"goal", "GOAL",
           "blank-last (1 2 ... 0, the default), blank-first (0 1 2 ...), snail, a board or a file",
           [&input, find_file](const std::string& value) {
             input.goal = goal_of_flag(value, find_file, input.goal_file);
           }}};
}

support::OptionTable board_options(BoardInput& input, const FileFinder& find_file) {
  using support::text_option;
  return support::OptionTable{text_option(
             "board", "TILES", "one board in place of a file, such as \"1 2 3/4 5 6/7 0 8\"",
             input.board)} +
         shape_options(input, find_file) +
         support::OptionTable{
             text_option("board-column", "NAME", "the column of a table that holds the boards",
                         input.board_column),
             text_option("goal-column", "NAME", "the column that holds their goals",
                         input.goal_column)};
}

BoardSource open_boards(const BoardInput& input, const Observer& observer) {
  return [next = open_boards_to_skip(input, observer)] { return next(0); };
}

SkippingBoardSource open_boards_to_skip(const BoardInput& input, const Observer& observer) {
  const bool is_flag = !input.board.empty();
  if (is_flag && !input.path.empty()) throw InputError("give either a file or --board, not both");
  // A goal that does not fit the size would fail every board alike.
  if (input.size && input.goal) input.goal->for_size(*input.size);
  const auto file =
      std::make_shared<BoardFile>(is_flag ? support::TextSource::of_text("--board", input.board)
                                          : support::TextSource(input.file(), observer),
                                  input, observer);
  return [file, is_flag](uint64_t skipped) {
    std::optional<BoardEntry> entry = file->next(skipped);
    if (entry && is_flag) entry->origin = "--board";
    return entry;
  };
}

}  // namespace tilesearch::puzzle
