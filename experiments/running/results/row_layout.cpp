#include "experiments/running/results/row_layout.h"

#include <algorithm>

#include <fmt/format.h>

#include "support/text/strings.h"

namespace tilesearch::experiments {
namespace {

/// What the run adds to a job's own cells.
constexpr auto kRunColumns =
    std::to_array<std::string_view>({"kind", "config", "repeat", "instance", "expected", "check"});

/// How many columns each kind of job had in the first release. Those added since go after the
/// run's own, so that no column of results.csv ever changes its place.
constexpr std::array<size_t, kKindNames.size()> kFirstColumnCounts{15, 15, 8};

std::string iteration_lines(const Pass& pass, uint64_t instance, const Outcome& outcome) {
  support::StringSink lines;
  support::CsvWriter csv(lines);
  for (const sliding::Iteration& iteration : outcome.iterations) {
    csv.text(pass.job->config().label).number(pass.repeat + 1).number(instance).text(outcome.id);
    csv.number(iteration.bound).number(iteration.tally.expanded).number(iteration.tally.nodes);
    csv.end_row();
  }
  return std::move(lines.text);
}

}  // namespace

std::vector<std::string> result_columns(const Plan& plan) {
  std::vector<std::string> columns{"kind", "config", "repeat"};
  const auto add = [&](std::span<const std::string_view> names) {
    for (const std::string_view name : names) {
      if (std::count(columns.begin(), columns.end(), name) == 0) columns.emplace_back(name);
    }
  };
  bool has_answers = false;
  for (const auto& job : plan.jobs()) {
    has_answers |= job->has_answers();
    add(job->columns().first(kFirstColumnCounts[static_cast<size_t>(job->config().kind)]));
  }
  columns.emplace_back("instance");
  if (has_answers) columns.insert(columns.end(), {"expected", "check"});
  for (const auto& job : plan.jobs()) add(job->columns());
  return columns;
}

RowLayout::RowLayout(const Plan& plan, const std::vector<std::string>& columns) {
  for (const auto& job : plan.jobs()) {
    std::vector<std::string_view> names(kRunColumns.begin(), kRunColumns.end());
    names.insert(names.end(), job->columns().begin(), job->columns().end());
    std::vector<size_t>& places = places_.emplace_back();
    for (const std::string& column : columns) {
      places.push_back(std::find(names.begin(), names.end(), column) - names.begin());
    }
  }
}

FinishedItem RowLayout::lay_out(uint64_t index, const Pass& pass, const Outcome& outcome) const {
  const Config& config = pass.job->config();
  const uint64_t instance = index - pass.first + 1;
  SpooledRows own;
  own.add([&](support::CsvWriter& cells) {
    cells.text(name_of(config.kind)).text(config.label).number(pass.repeat + 1).number(instance);
    cells.text(outcome.expected).text(kCheckNames[static_cast<size_t>(outcome.check)]);
  });

  FinishedItem item{{index, outcome.ending, outcome.check}};
  support::CsvWriter csv(item.results);
  for (size_t row = 0; row < outcome.rows.count(); ++row) {
    for (const size_t place : places_[pass.config]) {
      if (place < kRunColumns.size()) {
        own.copy_cell(0, place, csv.open_cell());
      } else {
        outcome.rows.copy_cell(row, place - kRunColumns.size(), csv.open_cell());
      }
    }
    csv.end_row();
  }
  item.iterations = iteration_lines(pass, instance, outcome);
  if (outcome.check == Check::mismatch) {
    item.head.remark = fmt::format("mismatch: {} under {} contradicts the known answer {}",
                                   support::quote(outcome.id), config.label, outcome.expected);
  }
  return item;
}

}  // namespace tilesearch::experiments
