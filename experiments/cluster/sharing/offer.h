// How an idle rank joins a long search. The owner sends what it would save in a checkpoint. The
// helper resumes the same item from those bytes, which leads its solver to the same searcher; there
// it searches the owner's work items in place of its own. While the owner still reads its tables,
// it sends only the heuristic's name, and the helper reads the same ones.
#pragma once

#include <cstdint>
#include <string>

#include "support/parallel/search_sharing.h"
#include "support/storage/bytes.h"
#include "support/storage/checksum.h"

namespace tilesearch::experiments {

struct Offer {
  std::string bytes() const {
    return support::ByteWriter()
        .numbers(search, owner, item, signature)
        .text(state)
        .text(heuristic)
        .bytes();
  }
  static Offer load(std::string_view bytes, int ranks, uint64_t items) {
    support::ByteReader in(bytes);
    return {in.number(),
            static_cast<int>(in.number_below(ranks)),
            in.number_below(items),
            in.number(),
            std::string(in.text()),
            std::string(in.text())};
  }
  bool is_announcement() const { return state.empty(); }

  uint64_t search = 0;  ///< The search's number, unique among all ranks.
  int owner = 0;
  uint64_t item = 0;
  uint64_t signature = 0;
  std::string state;
  std::string heuristic;  ///< Only an announcement has one.
};

/// Lets a helper make sure that it has reached the owner's search.
inline uint64_t signature_of(const support::SearchSharing::Search& search) {
  uint64_t signature = search.state.tally.nodes + search.plan.item_budget;
  for (const support::SearchState::Slot& slot : search.state.slots) {
    signature = support::checksum(slot.packed(search.searcher), signature);
  }
  return signature;
}

inline void save_item_result(const support::ItemResult& result, support::ByteWriter& out) {
  result.tally.save(out);
  for (const auto* list : {&result.solutions, &result.rest}) {
    out.number(list->size());
    for (const std::string& bytes : *list) out.text(bytes);
  }
}

inline support::ItemResult load_item_result(support::ByteReader& in) {
  support::ItemResult result{support::Tally::load(in)};
  for (auto* list : {&result.solutions, &result.rest}) {
    for (uint64_t left = in.number(); left > 0; --left) list->emplace_back(in.text());
  }
  return result;
}

}  // namespace tilesearch::experiments
