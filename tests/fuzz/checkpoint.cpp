// Checkpoint folders, and the saved state and result of each kind of search.
#include <array>
#include <functional>
#include <utility>

#include "puzzle/sliding/read/board_text.h"
#include "solver/sliding/answer_rows.h"
#include "solver/sliding/solver.h"
#include "solver/wang/search.h"
#include "support/parallel/search_sharing.h"
#include "support/text/csv_writer.h"
#include "tests/fuzz/targets.h"
#include "tests/fuzz/toolkit.h"

namespace tilesearch::fuzz {
namespace {

constexpr std::string_view kJobKind = "tilesearch checkpoint";
constexpr std::string_view kStateKind = "tilesearch search state";
constexpr uint64_t kEnoughNodes = 20'000;
constexpr int kEnoughPolls = 2000;

/// Searches up to a node limit, and writes the row.
using Search = std::function<void(support::SearchStore&, uint64_t nodes)>;

Search sliding_search(sliding::SolveOptions options) {
  return [options](support::SearchStore& store, uint64_t nodes) mutable {
    static const Observer table_observer;
    static sliding::Solver solver(empty_folder("checkpoint-tables"), kResources, table_observer);
    const puzzle::Board board = puzzle::parse_board("4 1 2/5 8 7/0 6 3");
    const puzzle::BoardEntry entry{
        .id = "1",
        .board = board,
        .goal = std::make_shared<puzzle::Goal>(puzzle::NamedGoal::blank_last, board.size())};
    options.limits.nodes = nodes;
    const sliding::Answer answer =
        solver.solve(entry, options, impatient_observer(kEnoughPolls), &store);
    support::StringSink row;
    support::CsvWriter csv(row);
    sliding::AnswerRows{entry, answer, options}.write_rows(csv);
  };
}

Search wang_search(std::string tiles, wang::Task task, wang::Strategy strategy) {
  const wang::SearchOptions options{
      {.tiles = std::move(tiles), .size = wang::Size{3, 2}}, task, strategy};
  return [options = options](support::SearchStore& store, uint64_t nodes) mutable {
    options.limits.nodes = nodes;
    support::StringSink row;
    support::CsvWriter csv(row);
    write_cells(
        wang::search(options, {kResources.memory, impatient_observer(kEnoughPolls), &store}), csv);
  };
}

const std::vector<Search>& searches() {
  using wang::Strategy;
  using wang::Task;
  static const std::vector<Search> all{
      sliding_search({.heuristic = "manhattan", .pruning_depth = 6}),
      sliding_search({.heuristic = "4-4", .all = true, .pruning_depth = 6}),
      sliding_search({.method = sliding::Method::bounded,
                      .weight = 1.5,
                      .heuristic = "linear-conflict",
                      .pruning_depth = 6}),
      sliding_search({.heuristic = "two-way:1,2,3/4,5", .pruning_depth = 6}),
      wang_search("kari", Task::count, Strategy::automatic),
      wang_search("macmahon:2", Task::count, Strategy::automatic),
      wang_search("macmahon:2", Task::count, Strategy::meet),
      wang_search("macmahon:2", Task::solve, Strategy::fewest),
      wang_search("kari", Task::solve, Strategy::fixed),
      wang_search("kari", Task::count, Strategy::fixed),
      wang_search("kari", Task::count, Strategy::fewest),
      wang_search("kari", Task::solve, Strategy::greedy),
      wang_search("kari", Task::count, Strategy::sweep),
      wang_search("macmahon:2", Task::count, Strategy::halves),
      sliding_search({.heuristic = "4-4", .cost = Cost::heavy}),
      sliding_search({.heuristic = "1,2,3", .all = true, .cost = Cost::multi_tile})};
  return all;
}

/// Holds the bytes without a file.
struct MemoryStore : support::SearchStore {
  static bool show(const std::string& bytes, const Loader& load) {
    support::ByteReader in(bytes);
    if (!bytes.empty()) load(in);
    return !bytes.empty();
  }
  bool load_result(support::ProblemKey /*key*/, const Loader& load) override {
    return show(result, load);
  }
  bool load_state(support::ProblemKey /*key*/, const Loader& load) const override {
    return show(state, load);
  }
  void save_result(support::ProblemKey /*key*/, std::string_view bytes) override { result = bytes; }
  void save_state(support::ProblemKey /*key*/, std::string_view bytes) override { state = bytes; }

  std::string result;
  std::string state;
};

template <std::string MemoryStore::*kPart>
bool read_saved(std::string_view input) {
  const Search& search = searches()[take_choice(input, searches().size())];
  MemoryStore store;
  store.*kPart = input;
  search(store, kEnoughNodes);
  return true;
}

/// These searches fit one work item. This cuts it up, so that they save what a long search would.
struct ItemCutter : support::SearchSharing {
  bool serve(const Search& search) override {
    auto& slots = const_cast<support::SearchState&>(search.state).slots;
    if (slots.empty() || slots.front().result) return false;
    support::ItemResult& first =
        slots.front().result.emplace(search.searcher.search(slots.front().item, 6));
    const auto after = std::next(slots.begin());
    for (support::WorkItem& item : std::exchange(first.rest, {}))
      slots.insert(after, {std::move(item)});
    return false;
  }
};

/// What each search saves under each of these limits.
std::vector<std::string> saved_under(std::string MemoryStore::*part,
                                     std::initializer_list<uint64_t> limits) {
  std::vector<std::string> seeds;
  for (size_t search = 0; search < searches().size(); ++search) {
    for (const uint64_t nodes : limits) {
      MemoryStore store;
      ItemCutter().during(
          [&] { support::SaveTimer::force_during([&] { searches()[search](store, nodes); }); });
      if (!(store.*part).empty()) seeds.push_back(with_choice(search, store.*part));
    }
  }
  return seeds;
}

std::vector<std::string> state_seeds() {
  return saved_under(&MemoryStore::state, {1, 8, 30, 200});
}

std::vector<std::string> result_seeds() {
  return saved_under(&MemoryStore::result, {kEnoughNodes});
}

void search_in_folder(const std::filesystem::path& folder, uint64_t nodes) {
  support::Checkpoint checkpoint(folder, {{"kind", "sliding"}, {"size", "3x3"}});
  searches().front()(checkpoint, nodes);
}

/// The input is the job file, a state, and then the records of results.
bool read_checkpoint_folder(std::string_view input) {
  const std::filesystem::path folder = empty_folder("checkpoint");
  const std::vector<std::string_view> parts = split_parts(input, 2);
  seal(folder / "job", kJobKind, parts[0]);
  seal(folder / "state-0", kStateKind, parts[1]);
  write_records(folder / "results", {parts.begin() + 2, parts.end()});
  search_in_folder(folder, kEnoughNodes);
  return true;
}

std::vector<std::string> checkpoint_folder_seeds() {
  const std::filesystem::path folder = empty_folder("checkpoint");
  search_in_folder(folder, 30);
  const std::string job = unseal(folder / "job", kJobKind);
  const std::string state = unseal(folder / "state-0", kStateKind);
  search_in_folder(folder, kEnoughNodes);
  return {join_parts({job, state}),
          join_parts({job, state, read_records(folder / "results").at(0)})};
}

}  // namespace

Target checkpoint_target() {
  return {"checkpoints",
          {{read_saved<&MemoryStore::state>, state_seeds},
           {read_saved<&MemoryStore::result>, result_seeds},
           {read_checkpoint_folder, checkpoint_folder_seeds}}};
}

}  // namespace tilesearch::fuzz
