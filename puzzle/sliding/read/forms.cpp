#include "puzzle/sliding/read/forms.h"

#include <algorithm>
#include <array>
#include <span>
#include <tuple>

#include "puzzle/sliding/read/board_text.h"
#include "puzzle/sliding/read/grid_forms.h"

namespace tilesearch::puzzle {
namespace {

Match with_id(Reading reading, const Token& id) {
  Match match(std::move(reading));
  const bool is_real = id.value < kNoTile && id.text.find_first_of(".+") != std::string::npos;
  match.id = id.kind == Token::Kind::number && is_real ? std::to_string(id.value) : id.text;
  if (match.id == "-" || match.id == "*") match.id.clear();  // a bullet
  match.bare_id = id.value;
  return match;
}

Match labelled(Reading reading, const TokenLine& line) {
  Match match(std::move(reading));
  match.id = line.label;
  return match;
}

/// Every token is a tile, as in "1 2 3 0", "easy: 1 2/3 0" or "1230".
std::optional<Match> tiles_form(const Place& place) {
  return labelled(read_alone(*place.line(), place.size), *place.line());
}

/// Whether a run of digits after an id is so short that it is more likely a year in a title.
bool is_like_year(const Reading& reading, const Place& place) {
  return reading.is_packed && reading.tiles.size() < 6 && reading.rows < 2 && !place.size;
}

/// The first token is an id, as in "7 1 2 3 0".
std::optional<Match> id_form(const Place& place) {
  const Tokens all = place.line()->tokens;
  const Tokens inner = place.line()->rows > 1 ? all : without_empty_ends(all);
  if (!place.line()->label.empty() || inner.size() < 2 || inner[0].ends_row) return std::nullopt;
  if (inner[0].text.size() >= 9 && read_tiles(inner.first(1), {}).is_board()) return std::nullopt;
  Reading reading = read_with_edges(all, inner.subspan(1), place.size);
  // "0,1,2,3,cost" is a header.
  if (reading.word.size() > 2 && reading.word == inner.back().text) reading.missing = 1;
  if (is_like_year(reading, place)) return std::nullopt;
  return with_id(std::move(reading), inner[0]);
}

constexpr size_t kMostExtras = 3;  ///< Papers print an estimate, a length and a node count.

/// Numbers follow, as in "7 1 2 3 0 12 345". The tiles end where they make the size, or a square.
std::optional<Match> extras_form(const Place& place) {
  const QueuedLine& line = *place.line();
  const Tokens all = without_empty_ends(line.tokens);
  const size_t lead = line.label.empty() ? 1 : 0;
  if (line.after_brackets > 0 || all.empty() || (lead > 0 && all[0].ends_row)) return std::nullopt;
  // Rows that are equally long have nothing to spare.
  if (line.rows > 1 && std::ranges::all_of(split_rows(all), [&](Tokens row) {
        return row.size() * line.rows == all.size();
      }))
    return std::nullopt;
  std::optional<Match> best;
  for (size_t extras = 1; extras <= kMostExtras && lead + extras < all.size(); ++extras) {
    const Tokens cells = all.subspan(lead, all.size() - lead - extras);
    const Tokens first_extra = all.subspan(all.size() - extras, 1);
    if (first_extra[0].kind == Token::Kind::word || cells.back().ends_row) break;
    if (line.rows == 1 && cells.size() > 1 && !size_for(cells.size(), place.size)) continue;
    Reading reading = read_tiles(cells, place.size);
    if (!reading.size || is_like_year(reading, place) || !reading.word.empty()) continue;
    if (reading.is_packed && read_tiles(first_extra, reading.size).is_board()) continue;
    if (best && best->missing <= reading.missing) continue;
    best = lead > 0 ? with_id(std::move(reading), all[0]) : labelled(std::move(reading), line);
    best->extras = extras;
  }
  return best;
}

/// Brackets end the tiles, as in "[1,2,3,0] 12 345".
std::optional<Match> bracket_form(const Place& place) {
  const QueuedLine& line = *place.line();
  if (line.after_brackets == 0 || line.after_brackets > kMostExtras) return std::nullopt;
  const Tokens cells = Tokens(line.tokens).first(line.bracketed);
  Match match = labelled(
      read_with_edges(cells, line.rows > 2 ? cells : without_empty_ends(cells), place.size), line);
  match.extras = line.after_brackets;
  return match;
}

/// The line holds several boards, as in "[[1,2,3,0], [1,2,0,3]]", or JSON objects.
std::optional<Match> list_form(const Place& place) {
  if (place.rival != nullptr) return std::nullopt;
  Match match;
  match.list = place.line()->objects;
  for (std::string& board : split_list(*place.line()))
    match.list.push_back({.board = std::move(board)});
  match.is_certain = true;
  return match.list.empty() ? std::nullopt : std::optional(std::move(match));
}

constexpr size_t kLineForms = 5;  ///< The first forms, which look at one line.
constexpr std::array<Form, 9> kForms{tiles_form,     id_form,      extras_form,
                                     bracket_form,   list_form,    grid_form,
                                     size_line_form, id_line_form, count_form};

/// How many slips the writer must have made, if this match is what was meant.
size_t slips(const Match& match) {
  if (match.is_whole() && match.word.empty() && (match.size || !match.bare_id)) return 0;
  return match.missing + match.extras + (match.size ? 0 : 1) + (match.word.empty() ? 0 : 2) +
         (match.fault.empty() ? 0 : 1);
}

/// The matches of these forms, the best first: one that accepts, then the longest, then the nearest
/// to a board.
std::vector<Match> try_forms(Place place, std::span<const Form> forms) {
  std::vector<Match> matches;
  matches.reserve(forms.size());  // so that the rival stays in its place
  for (const Form form : forms) {
    std::optional<Match> match = form(place);
    if (!match) continue;
    match->form = form;
    if (matches.emplace_back(std::move(*match)).is_board()) place.rival = &matches.back();
  }
  const auto rank = [](const Match& match) {
    return std::tuple(!match.is_board() && !match.is_certain, SIZE_MAX - match.lines, slips(match),
                      !match.size);
  };
  std::iter_swap(matches.begin(), std::ranges::min_element(matches, {}, rank));
  return matches;
}

/// Whether the line would be a board in this form, if only the size were given.
bool is_possible(const Match& match) {
  return match.lines == 1 && match.is_whole() && (match.size || match.word.empty());
}

/// A line whose every number is a tile of a square, or of its rows, leaves no doubt.
bool is_ambiguous(const std::vector<Match>& matches) {
  const Match& best = matches[0];
  return best.is_board() && best.lines == 1 && best.form != tiles_form &&
         std::any_of(matches.begin() + 1, matches.end(),
                     [](const Match& other) { return is_possible(other) && !other.size; });
}

void set_precedent(const Match& match, Precedent& precedent) {
  precedent.form = match.form;
  precedent.gave_board = match.is_board();
  precedent.had_id = match.bare_id.has_value();
}

/// Takes the precedent from the first line below that can be read in one way only.
void find_example(const Place& place) {
  Precedent& precedent = place.precedent;
  if (place.line()->number < precedent.no_example_before) return;
  place.queue.find(place.at + 1, LineQueue::kForEver, [&](size_t at) {
    const Place below = place.below(at - place.at);
    if (below.line()->kind != QueuedLine::Kind::tiles) return true;
    precedent.no_example_before = below.line()->number;
    const std::vector<Match> matches = try_forms(below, std::span(kForms).first(kLineForms));
    const auto example = std::ranges::find_if(matches, is_possible);
    if (example == matches.end() || is_ambiguous(matches)) return false;
    set_precedent(*example, precedent);
    return true;
  });
}

/// A guess at ids, from lines that were no boards, holds only while the ids follow on.
Match* find_usual(std::vector<Match>& matches, const Precedent& precedent) {
  const auto usual = std::ranges::find(matches, precedent.form, &Match::form);
  if (matches[0].lines > 1 || usual == matches.end() || !is_possible(*usual)) return nullptr;
  return precedent.gave_board || !usual->bare_id || usual->bare_id == precedent.next_id ? &*usual
                                                                                        : nullptr;
}

Match name_ambiguity(std::vector<Match>& matches) {
  const Match& best = matches[0];
  Match other = std::move(*std::find_if(matches.begin() + 1, matches.end(), is_possible));
  if (!best.bare_id) return other;
  other.fault = fmt::format(
      "ambiguous: this may be {} tiles after an id{}, or a board of another size; give --size, or "
      "end each row with /",
      best.tiles.size(), best.extras > 0 ? " and before further numbers" : "");
  return other;
}

}  // namespace

Match match_forms(const Place& place) {
  std::vector<Match> matches = try_forms(place, kForms);
  const Precedent& precedent = place.precedent;
  if (is_ambiguous(matches) && find_usual(matches, precedent) == nullptr) find_example(place);
  if (Match* usual = find_usual(matches, precedent)) return std::move(*usual);
  if (is_ambiguous(matches)) return name_ambiguity(matches);
  const auto by_id = std::ranges::find(matches, Form{id_form}, &Match::form);
  if (by_id == matches.end()) return std::move(matches[0]);
  matches[0].may_have_id = is_possible(*by_id) && !is_possible(matches[0]);
  const bool follows_on = precedent.gave_board && by_id->bare_id == precedent.next_id;
  if (follows_on && matches[0].form == tiles_form && matches[0].size && matches[0].rows < 2) {
    by_id->fault = by_id->id +
                   " follows on from the id above, which leaves the board a tile short; add the "
                   "tile, or put an id in front";
    return std::move(*by_id);
  }
  return std::move(matches[0]);
}

bool is_board_alone(const Place& place) {
  const std::vector<Match> matches = try_forms(place, std::span(kForms).first(kLineForms));
  return matches[0].is_board() && matches[0].word.empty() &&
         (matches[0].form == place.precedent.form || !is_ambiguous(matches));
}

void follow(const Match& match, const TokenLine& line, Precedent& precedent) {
  precedent.has_boards = precedent.is_past_count = true;
  precedent.was_grid = match.lines > 1;
  if (match.is_board()) {
    precedent.size = match.size;
    precedent.showed_blank = match.shows_blank;
  }
  if (precedent.was_grid) return;
  if (is_possible(match) && (match.is_board() || !precedent.gave_board))
    set_precedent(match, precedent);
  if (match.may_have_id && !precedent.gave_board) {
    precedent.form = id_form;
    precedent.had_id = true;
  }
  precedent.note_id(precedent.had_id && !line.tokens.empty() ? line.tokens[0].value : kNoTile);
}

}  // namespace tilesearch::puzzle
