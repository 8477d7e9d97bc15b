#include "puzzle/sliding/read/board_file.h"

#include <utility>

#include <fmt/ranges.h>

#include "support/text/quantities.h"
#include "support/text/reading_at.h"
#include "support/text/strings.h"

namespace tilesearch::puzzle {

std::optional<BoardEntry> BoardFile::next(uint64_t skipped) {
  while (true) {
    std::optional<BoardEntry> entry = read_entry(skipped);
    if (!entry || skipped-- == 0) return entry;
  }
}

std::optional<BoardEntry> BoardFile::read_entry(uint64_t& skipped) {
  try {
    while (ready_.empty() && !ended_) {
      for (; take_plain_line(); --skipped, settings_.skip_entry()) {
        if (skipped > 0) continue;
        return settings_.make_entry(std::string(plain_->id()), queue_.origin(board_line_), "",
                                    [&] { return plain_->board(); });
      }
      if (std::optional<BoardEntry> row = table_ ? table_->next() : std::nullopt) return row;
      const QueuedLine* front = table_ ? nullptr : queue_.peek();
      front != nullptr ? read_front(*front) : finish();
    }
  } catch (const InputError& error) {
    ended_ = true;
    const std::string message = error.what();  // "name:line: cause"
    const size_t cut = message.find(": ", queue_.source().name().size());
    return settings_.make_entry("", message.substr(0, cut), "", [&]() -> Board {
      throw InputError(message.substr(cut + 2) + "; nothing after this was read");
    });
  }
  if (ready_.empty()) return std::nullopt;
  BoardEntry entry = std::move(ready_.front());
  ready_.pop_front();
  return entry;
}

GoalChoice BoardFile::read_as_goal() {
  goal_place_ = GoalPlace::above_boards;
  is_under_heading_ = true;
  const std::optional<BoardEntry> first = next();
  if (first && !first->board && first->text.empty())
    throw InputError(first->origin + ": " + first->error);
  if (const std::optional<BoardEntry> second = next()) {
    throw InputError(
        second->origin + ": " +
        (second->board ? "a second board; the file of a goal holds one" : second->error));
  }
  if (has_goal_label_ || (!first && goal_line_ > 0)) return settings_.goal();
  if (!first) throw InputError(queue_.source().name() + " holds no goal");
  if (!first->board)
    return support::reading_at(first->origin, [&] { return GoalChoice(first->text); });
  return find_named_goal(first->goal->name) ? GoalChoice(*first->board) : GoalChoice(*first->goal);
}

bool BoardFile::take_plain_line() {
  const std::optional<std::string_view> line = plain_ ? queue_.fresh_line() : std::nullopt;
  if (!line || !plain_->read(*line)) return false;
  board_line_ = queue_.source().line();
  queue_.source().consume(line->size() + 1);
  if (precedent_.had_id) precedent_.note_id(plain_->id_value());
  return true;
}

void BoardFile::expect_plain_lines(const QueuedLine& front, const Match& match) {
  const bool may_seek_goal = goal_place_ == GoalPlace::below_boards || queue_.has_start_label();
  if (!match.is_board() || match.lines > 1 || match.extras > 0 || lists_cells_ || may_seek_goal)
    return;
  if (!plain_.emplace(*match.size, match.bare_id.has_value()).read(front.text)) plain_.reset();
}

void BoardFile::read_front(const QueuedLine& front) {
  plain_.reset();
  if (front.role == Role::goal) {
    if (goal_place_ != GoalPlace::below_boards && !has_goal_label_ && precedent_.has_boards) {
      queue_.notice(front.number, "took this goal for that of the boards below it, not above it");
    }
    if (goal_place_ == GoalPlace::unknown) goal_place_ = GoalPlace::above_boards;
    return queue_.pop(read_goal(0));
  }
  if (front.kind == QueuedLine::Kind::directive) {
    const Directive directive = find_directive(front.text).value();
    support::reading_at(queue_.origin(front.number), [&] { settings_.apply(directive); });
    if (!directive.is_size) goal_line_ = front.number;
    precedent_.form = nullptr;
    precedent_.gave_board = false;
  } else if (front.kind == QueuedLine::Kind::header) {
    // The columns are missing after a fault, and a lone name leaves the lines to the forms.
    if (std::optional<TableColumns> columns = queue_.take_columns();
        columns && columns->header.names.size() > 1) {
      announce_titles();
      table_.emplace(queue_.source(), std::move(*columns), settings_, queue_.observer());
    }
    has_header_ = true;
  } else if (front.kind == QueuedLine::Kind::heading) {
    lists_cells_ |= support::lower_case(front.text).find("each tile") != std::string::npos;
    is_under_heading_ = true;
  } else {
    return read_board(front);
  }
  queue_.pop();
}

void BoardFile::read_board(const QueuedLine& front) {
  // A goal below has its own board's size, and says nothing of the next.
  const bool has_own_goal = goal_place_ != GoalPlace::below_boards || goal_line_ > front.number;
  Match match =
      match_at(0, has_own_goal ? settings_.size() : settings_.stated_size(), is_under_heading_);
  if (match.is_preamble) {
    if (match.count) count_ = match.count;
    precedent_.is_past_count = true;
    return queue_.pop();
  }
  if (!match.is_board() && match.list.empty() && skip_title(front, match)) return queue_.pop();
  const BoardInput& input = queue_.input();
  if (!has_header_ && front.objects.empty() && !(input.board_column + input.goal_column).empty()) {
    throw InputError(fmt::format(
        "{}: no header above this line has the column {}", queue_.origin(front.number),
        support::quote(input.board_column.empty() ? input.goal_column : input.board_column)));
  }
  if (find_goal_below(match.lines)) match = match_at(0, settings_.size(), is_under_heading_);
  announce_titles();
  for (const BoardRow& row : match.list)
    ready_.push_back(settings_.make_entry(row, queue_.origin(front.number)));
  if (match.list.empty()) add_entry(front, match);
  follow(match, front, precedent_);
  expect_plain_lines(front, match);
  is_under_heading_ = false;
  board_line_ = front.number;
  queue_.pop(match.lines);
}

/// A title stands above the first board, between grids, or among labelled starts and goals.
bool BoardFile::skip_title(const QueuedLine& front, const Match& match) {
  constexpr int kMostTitleLines = 20;
  if (front.kind != QueuedLine::Kind::prose || front.role != Role::none) return false;
  const QueuedLine* below = precedent_.was_grid ? queue_.peek(1) : nullptr;
  const bool is_caption =
      has_goal_label_ ||
      (below != nullptr && (below->kind == QueuedLine::Kind::tiles || below->role != Role::none));
  if (!is_caption && (precedent_.has_boards || titles_ == kMostTitleLines)) return false;
  if (titles_++ == 0) {
    title_line_ = front.number;
    first_title_ = BatchSettings({}).make_entry("", queue_.origin(front.number), front.text,
                                                [&] { return board_of(match, settings_.size()); });
  }
  return true;
}

void BoardFile::announce_titles() {
  if (const std::optional<BoardEntry> title = std::exchange(first_title_, std::nullopt)) {
    queue_.notice(title_line_, "took {} for a title{}", support::quote(title->text),
                  titles_ > 1 ? ", and likewise the text below it" : "");
  }
}

void BoardFile::add_entry(const QueuedLine& front, const Match& match) {
  if (match.is_board()) {
    if (match.extras > 0)
      queue_.notice(front.number, "ignored the {} after the tiles, here and in such lines below",
                    support::format_counted(match.extras, "value"));
    if (!match.word.empty())
      queue_.notice(front.number, "took {} for the blank", support::quote(match.word));
    else if (precedent_.showed_blank && !match.shows_blank)
      queue_.notice(front.number, "took {} for the blank, unlike in the board before",
                    match.tiles.size());
    if (precedent_.gave_board && match.lines == 1 && front.label.empty() &&
        match.bare_id.has_value() != precedent_.had_id) {
      queue_.notice(front.number, "read {} an id, unlike the line before",
                    match.bare_id ? "with" : "without");
    }
  }
  const bool has_id = front.role == Role::none || goal_place_ != GoalPlace::below_boards;
  BoardEntry& entry =
      ready_.emplace_back(settings_.make_entry(has_id ? match.id : "", queue_.origin(front.number),
                                               match.lines > 1 ? match.text : front.text,
                                               [&] { return board_of(match, settings_.size()); }));
  if (match.is_board()) return;
  if (match.lines > 1)
    entry.error +=
        fmt::format(" (lines {} to {})", front.number, queue_.peek(match.lines - 1)->number);
  if (match.may_have_id && !match.bare_id && !settings_.size())
    entry.error += "; if the first number is an id, give --size";
  if (match.bare_id && match.fault.empty())
    entry.error += fmt::format(" (taking {} for an id)", support::quote(match.id));
}

Match BoardFile::match_goal(size_t at) {
  const size_t headings = queue_.peek(at)->kind == QueuedLine::Kind::heading ? 1 : 0;
  const QueuedLine* top = queue_.peek(at + headings);
  if (top == nullptr || top->kind > QueuedLine::Kind::prose ||
      (headings > 0 && top->role != Role::none))
    return {};
  const std::string text(without_cell_marks(top->body));
  Match match =
      find_named_goal(text) ? Match() : match_at(at + headings, settings_.stated_size(), true);
  // A goal that starts beside its label is a grid only if that gives a board.
  if (headings == 0 && !match.is_whole() && match.word != kFreeCell) match = {};
  if (match.lines == 1) match.text = text;
  if (lists_cells_ && match.is_whole()) match.text = fmt::format("{}", fmt::join(match.tiles, " "));
  match.lines += headings;
  return match;
}

size_t BoardFile::read_goal(size_t at) {
  const Match goal = match_goal(at);
  has_goal_label_ = true;
  goal_line_ = queue_.peek(at)->number;
  if (settings_.goal_is_flag())
    queue_.notice(goal_line_, "ignored this goal, since --goal is given");
  support::reading_at(queue_.origin(goal_line_), [&] { settings_.apply({false, goal.text}); });
  return goal.lines;
}

bool BoardFile::find_goal_below(size_t lines) {
  const uint64_t number = queue_.peek()->number;
  if (goal_place_ == GoalPlace::above_boards || (has_goal_label_ && goal_line_ > number))
    return false;
  const bool is_sure = goal_place_ == GoalPlace::below_boards;
  if (!is_sure && precedent_.has_boards && (has_sought_goal_ || !queue_.has_start_label()))
    return false;
  has_sought_goal_ = queue_.has_start_label();
  const auto is_goal = [&](size_t at) { return queue_.peek(at)->role == Role::goal; };
  if (queue_.has_start_label()) queue_.peek(lines);
  const std::optional<size_t> goal =
      queue_.find(lines, is_sure ? LineQueue::kForEver : LineQueue::kGraceMilliseconds, is_goal);
  if (!goal && is_sure)
    queue_.notice(number, "no goal is below this board, so it takes the last one above");
  if (!goal) return false;
  if (!is_sure && leads_boards(*goal)) return false;
  goal_place_ = GoalPlace::below_boards;
  read_goal(*goal);
  return true;
}

/// Among unlabelled boards, "goal: ..." is also the way to set the goal of those below. It is
/// theirs unless it ends the file, or the next goal is as far on again.
bool BoardFile::leads_boards(size_t goal) {
  const QueuedLine& label = *queue_.peek(goal);
  if (label.kind == QueuedLine::Kind::heading || support::lower_case(label.label) != "goal")
    return false;
  const QueuedLine* next = queue_.peek(goal + match_goal(goal).lines, 0);
  if (next == nullptr || (queue_.has_start_label() &&
                          (next->role != Role::none || (next->kind == QueuedLine::Kind::prose &&
                                                        next->count(Token::Kind::number) < 2))))
    return false;
  size_t last = goal;
  queue_.find(goal, 0, [&](size_t at) { return (last = at) == SIZE_MAX; });
  return queue_.peek(queue_.holds_the_end() ? last : std::min(last, 2 * goal + 1))->role !=
         Role::goal;
}

Match BoardFile::match_at(size_t at, std::optional<Size> size, bool is_labelled) {
  Precedent fresh{.is_past_count = true};
  Match match =
      match_forms({queue_, at > 0 || queue_.peek()->role == Role::goal ? fresh : precedent_, at,
                   size, is_labelled});
  if (lists_cells_ && match.is_whole()) {
    match.tiles = Board({static_cast<int>(match.tiles.size()), 1}, match.tiles).cells_by_tile();
  }
  return match;
}

void BoardFile::finish() {
  ended_ = true;
  // With no board under it, a title is more likely a board gone wrong.
  if (first_title_ && !precedent_.has_boards && !has_goal_label_)
    return ready_.push_back(std::move(*first_title_));
  announce_titles();
  if (goal_line_ > board_line_ && goal_place_ != GoalPlace::below_boards && !table_) {
    queue_.notice(goal_line_, "ignored this goal, since no board is below it");
  }
  if (count_ && count_ != settings_.entries()) {
    queue_.notice(1, "the first line announces {}, but {} follow",
                  support::format_counted(*count_, "board"), settings_.entries());
  }
}

}  // namespace tilesearch::puzzle
