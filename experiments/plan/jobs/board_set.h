#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "experiments/plan/job.h"
#include "puzzle/sliding/deal/deal.h"
#include "puzzle/sliding/read/board_input.h"

namespace tilesearch::experiments {

/// What one reading of a set shows.
struct BoardSurvey {
  uint64_t boards = 0;
  uint64_t fingerprint = 0;
  std::vector<std::shared_ptr<const puzzle::Goal>> goals;  ///< The first few different goals.
};

/// The boards of a sliding job: a file, one board, or a deal.
struct BoardSet {
  /// The keys that say which boards these are. A goal's file becomes one of the spec's inputs.
  support::OptionTable options(JobContext& context);
  /// A deal is only noted among the inputs, to be made with the run folder. Throws InputError.
  BoardSurvey survey(JobContext& context, const sliding::Environment& environment);
  /// The survey gives the file's notices, so a later reading need not repeat them.
  puzzle::SkippingBoardSource open(JobContext& context, bool gives_notices = false) const;

  std::string file;  ///< The board file's name among the inputs.
  puzzle::BoardInput input;
  puzzle::DealOptions deal;
  bool asks_for_deal = false;
};

}  // namespace tilesearch::experiments
