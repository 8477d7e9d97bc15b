#include "puzzle/sliding/read/line_queue.h"

#include <algorithm>
#include <utility>

#include <fmt/ranges.h>

#include "puzzle/sliding/read/board_text.h"
#include "puzzle/sliding/read/json_boards.h"
#include "support/system/stopwatch.h"
#include "support/text/reading_at.h"
#include "support/text/strings.h"

namespace tilesearch::puzzle {
namespace {

using LineKind = QueuedLine::Kind;

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

/// Whether the line is such as "+---+---+". One sign alone may be the blank of a single column.
bool is_ruled(std::string_view text) {
  return text.find_first_not_of(" \t+-=_*~|:`") == std::string::npos &&
         std::ranges::count_if(text, [](char letter) { return letter > ' '; }) > 1;
}

/// Whether the line is a title, a header or a remark, as against a board with a slip in it.
bool is_prose(const TokenLine& line) {
  const int filled = line.filled();
  if (line.label.empty() && filled == 0) return true;
  const auto is_word = [&](const Token& token) {
    const size_t shortest = filled == 1 && token.text.find_first_of("_.*-") == 0 ? 2 : 3;
    const bool is_packed =
        token.text.size() >= shortest && token.text.size() <= 16 &&
        token.text.find_first_not_of("0123456789abcdefABCDEF_xX.*-") == std::string_view::npos;
    return token.kind == Token::Kind::word && !is_digit(token.text[0]) && !is_packed;
  };
  const auto words = std::ranges::count_if(line.tokens, is_word);
  const bool starts_with_word =
      line.label.empty() ? is_word(without_empty_ends(line.tokens)[0]) : !is_digit(line.label[0]);
  if (words == 0 && !starts_with_word) return false;
  const int numbers = line.count(Token::Kind::number);
  return words >= numbers || (starts_with_word && numbers < 4);
}

/// Whether no board follows the words, though a serial number may.
bool is_bare_label(std::string_view text) {
  const size_t mark = std::min(text.find_first_of(":="), text.size());
  return std::ranges::count_if(text, is_digit) <= 2 &&
         (mark == text.size() || without_cell_marks(text.substr(mark + 1)).empty());
}

bool opens_object(std::string_view text) {
  const size_t brace = text.find_first_not_of("[, \t");
  if (brace == std::string_view::npos || text[brace] != '{') return false;
  const std::string_view rest = support::trim(text.substr(brace + 1));
  return rest.empty() || rest[0] == '"';
}

/// Where the second label of "start: 1 2 3 0, goal: 0 1 2 3" begins; 0 if there is none.
size_t find_second_label(std::string_view text) {
  if (std::ranges::count(text, ':') + std::ranges::count(text, '=') != 2) return 0;
  const size_t mark = text.find_last_of(":=");
  const size_t start = text.find_last_of("0123456789])}", mark) + 1;
  const bool has_role = role_of(text.substr(start, mark - start), true) != Role::none;
  return has_role && start > text.find_first_of(":=") ? start : 0;
}

}  // namespace

const QueuedLine* LineQueue::peek(size_t ahead, int milliseconds) {
  while (queue_.size() <= ahead && !fault_) {
    if (columns_ || (milliseconds != kForEver && !source().ready(milliseconds))) return nullptr;
    try {
      const std::optional<std::string_view> text = lines_.next();
      ended_ = !text;
      if (ended_) return nullptr;
      opens_object(*text) ? add_objects(std::string(*text)) : add(*text, lines_.line_number());
    } catch (const InputError&) {
      fault_ = std::current_exception();
    }
  }
  if (queue_.empty()) std::rethrow_exception(fault_);
  return ahead < queue_.size() ? &queue_[ahead] : nullptr;
}

std::optional<std::string_view> LineQueue::fresh_line() {
  if (!queue_.empty() || fault_ || gap_ || bracket_) return std::nullopt;
  const std::string_view text = source().peek();
  const size_t end = text.find('\n');
  return end == std::string_view::npos ? std::nullopt : std::optional(text.substr(0, end));
}

std::string LineQueue::origin(uint64_t line) const {
  const fmt::format_int number(line);
  std::string place;
  place.reserve(lines_.name().size() + 1 + number.size());
  place.append(lines_.name()).append(1, ':').append(number.data(), number.size());
  return place;
}

std::optional<size_t> LineQueue::find(size_t from, int milliseconds,
                                      const std::function<bool(size_t)>& is_wanted) {
  constexpr size_t kMostLinesAhead = 4000;
  constexpr size_t kMostBytesAhead = size_t{1} << 20;
  const support::Stopwatch clock;
  for (size_t at = from, bytes = 0; at < from + kMostLinesAhead && bytes < kMostBytesAhead; ++at) {
    const int left = std::max(0, milliseconds - static_cast<int>(clock.seconds() * 1000));
    const QueuedLine* line = peek(at, milliseconds == kForEver ? kForEver : left);
    if (line == nullptr) break;
    if (is_wanted(at)) return at;
    bytes += line->text.size();
  }
  return std::nullopt;
}

void LineQueue::add_objects(std::string text) {
  constexpr int kMostDepth = 50;  // JSON values are copied by recursion
  uint64_t number = lines_.line_number();
  int depth = 0;
  bool is_quoted = false;
  for (size_t at = text.find('{'); at < text.size() && depth <= kMostDepth; ++at) {
    const char letter = text[at];
    if (letter == '\\') ++at;
    if (letter == '"') is_quoted = !is_quoted;
    if (!is_quoted)
      depth += int{letter == '{' || letter == '['} - int{letter == '}' || letter == ']'};
    if (at + 1 != text.size() || depth <= 0 || is_quoted) continue;
    if (text.size() > support::kMostLineBytes) {
      throw InputError(
          fmt::format("{}: the object is longer than the limit of {} MiB; write one a line",
                      origin(number), support::kMostLineBytes >> 20));
    }
    if (const std::optional<std::string_view> more = lines_.next()) text.append("\n").append(*more);
  }
  std::set<std::string> ignored;
  auto objects = support::reading_at(origin(number), [&] {
    return depth > kMostDepth ? std::nullopt : read_objects(text, input_, ignored);
  });
  if (!objects) {
    for (const std::string_view line : support::split(text, '\n')) add(line, number++);
    return;
  }
  push("", number, LineKind::objects).objects = std::move(*objects);
  if (!ignored.empty()) notice(number, "ignored the keys {}", fmt::join(ignored, ", "));
}

void LineQueue::add(std::string_view text, uint64_t number) {
  const std::string_view code = without_comment(text);
  if (const auto found = find_directive(text); found && (found->is_size || !found->value.empty())) {
    push("", number, LineKind::directive).text = text;
  } else if (const size_t cut = find_second_label(code)) {
    add(text.substr(0, cut), number);
    add(text.substr(cut), number);
  } else {
    const bool is_empty = code.find_first_not_of(" \"'`,;|\t/[](){}") == std::string_view::npos;
    if (code.size() < text.size()) add_comment(text.substr(code.size() + 1), number, is_empty);
    if (is_ruled(code)) return;
    if (!is_empty) return add_code(code, number);
    if (code.size() == text.size())
      (text.find_first_of("[](){}") < text.size() ? bracket_ : gap_) = true;
  }
}

void LineQueue::add_comment(std::string_view comment, uint64_t number, bool stands_alone) {
  const Role role = role_of(comment.substr(0, comment.find_first_of(":=")), has_start_);
  const bool is_heading = stands_alone && is_bare_label(comment);
  has_start_ |= is_heading && role == Role::start;
  if (role != Role::goal) return;
  if (is_heading && (has_start_ || comment.find(':') != std::string_view::npos)) {
    push(comment, number, LineKind::heading).role = role;
  } else {
    notice(number, "took {} for a comment; a goal is set by a line such as '# goal: 1 2/3 0'",
           support::quote(support::trim(comment)));
  }
}

void LineQueue::add_code(std::string_view code, uint64_t number) {
  constexpr uint64_t kLastUnnamedHeader = 100;
  if (support::trim(code).starts_with("(define") || support::trim(code).starts_with("(DEFINE")) {
    throw InputError(origin(number) +
                     ": this is PDDL, which is not read; write the tiles row by row");
  }
  QueuedLine& line = push(code, number, LineKind::tiles);
  if (is_prose(line)) line.kind = LineKind::prose;
  if (number == lines_.line_number() && (line.kind == LineKind::prose || !has_tiles_)) {
    const bool may_peek =
        line.kind == LineKind::prose && !has_tiles_ && number <= kLastUnnamedHeader;
    const LineKind kind = std::exchange(line.kind, LineKind::header);  // as it stays after a fault
    columns_ = support::reading_at(origin(number), [&] {
      return find_columns(line.text, may_peek ? &source() : nullptr, input_);
    });
    if (columns_) return;
    line.kind = kind;
  }
  const bool has_tiles = line.kind == LineKind::tiles && !mentions_goal(line.label);
  find_role(line);
  has_tiles_ |= has_tiles;
}

/// A label that is as likely an id or a caption names a goal only where one is expected: after a
/// start's label, or after boards that had no names of their own.
Role LineQueue::role_of_line(const QueuedLine& line, std::string_view label) {
  const bool is_marked = !line.label.empty();
  const bool is_length = is_marked && line.count(Token::Kind::number) == 1 && line.filled() == 1 &&
                         support::trim(line.body).size() < 4;
  if (is_length && support::lower_case(label) != "goal") return Role::none;  // as in "Target: 52"
  const Role role = role_of(label, false);
  has_goal_ |= role == Role::goal;
  if (role != Role::none || has_goal_ || !(has_start_ || (is_marked && has_tiles_ && !has_names_)))
    return role;
  if (is_marked && line.filled() > 0)
    return looks_like_board(line.body) ? role_of(label, true) : role;
  return is_marked && mentions_goal(label) ? Role::goal : role_of(label, true);
}

void LineQueue::find_role(QueuedLine& line) {
  const Tokens tokens = without_empty_ends(line.tokens);
  size_t words_end = 0;  // of those before the first number
  for (size_t at = 0; at < tokens.size() && tokens[at].kind != Token::Kind::number; ++at) {
    if (tokens[at].kind == Token::Kind::word) words_end = tokens[at].text.end() - line.text.data();
  }
  if (line.label.empty() && words_end == 0) return;
  const std::string_view label =
      line.label.empty() ? std::string_view(line.text).substr(0, words_end) : line.label;
  line.role = role_of_line(line, label);
  has_start_ |= line.role == Role::start;
  if (line.role == Role::none) {
    // "Puzzle:" names no particular board, and "Easy:" or "Puzzle 2:" does.
    has_names_ |= role_of("start " + std::string(label), false) == Role::none ||
                  std::ranges::any_of(label, is_digit);
    if (line.kind != LineKind::tiles || !mentions_goal(label)) return;
    notice(line.number, "took {} for an id; the label of a goal is 'goal:'", support::quote(label));
  } else if (line.label.empty() ? is_bare_label(line.text) : tokens.empty()) {
    line.kind = LineKind::heading;
  } else if (line.label.empty()) {
    const std::string marked = std::string(line.text).insert(words_end, ":");
    if (TokenLine(marked).label.empty()) return;  // a mark in front of the words hides the new one
    const uint64_t number = line.number;
    gap_ = line.after_gap;
    queue_.pop_back();
    add_code(marked, number);
  }
}

QueuedLine& LineQueue::push(std::string_view text, uint64_t number, LineKind kind) {
  QueuedLine& line = queue_.emplace_back(text);
  line.kind = kind;
  line.number = number;
  line.after_gap = std::exchange(gap_, false);
  line.after_bracket = std::exchange(bracket_, false);
  return line;
}

}  // namespace tilesearch::puzzle
