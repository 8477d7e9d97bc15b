// A few order words in vector registers, as wide as each vector path has them. Vectors go by
// reference, since the functions here are also compiled for CPUs without such registers.
#pragma once

#include <cstdint>

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

#include "heuristics/pdb/build/rank_shifter.h"
#include "support/simd/vector_path.h"

namespace tilesearch::heuristics {

// If one function between this code and run_on_path() is always_inline, GCC needs all to be.

/// One register of `Words` words. `gather` fills it with the words that start `offsets` bytes after
/// `base`, and `shuffle` rearranges the bytes within each word.
template <support::VectorPath Path, int Words>
struct WordRegister;

template <>
struct WordRegister<support::VectorPath::portable, 1> {
  using Bits = uint64_t __attribute__((vector_size(kWordBytes), may_alias));

  static void gather(Bits& bits, const uint8_t* base, const uint8_t* offsets) {
    bits = *reinterpret_cast<const Bits*>(base + offsets[0]);
  }
  static void shuffle(Bits& bits, const Bits& choices) {
#ifdef __aarch64__
    bits = Bits(vqtbl1q_u8(uint8x16_t(bits), uint8x16_t(choices)));
#else
    const auto* bytes = reinterpret_cast<const uint8_t*>(&bits);
    const auto* chosen = reinterpret_cast<const uint8_t*>(&choices);
    uint64_t halves[2] = {};
#pragma GCC unroll 16
    for (size_t i = 0; i < kWordOrders / 8; ++i) {
      halves[i / 8] |= uint64_t{bytes[chosen[i]]} << (i % 8 * 8);
    }
    bits = Bits{halves[0], halves[1]};
#endif
  }
};

#ifdef __x86_64__
template <support::VectorPath Path>
struct WordRegister<Path, 1> : WordRegister<support::VectorPath::portable, 1> {
  [[gnu::target("ssse3")]] static void shuffle(Bits& bits, const Bits& choices) {
    bits = Bits(_mm_shuffle_epi8(__m128i(bits), __m128i(choices)));
  }
};

template <support::VectorPath Path>
struct WordRegister<Path, 2> {
  using Bits = uint64_t __attribute__((vector_size(2 * kWordBytes), may_alias));

  [[gnu::target(TILESEARCH_AVX2)]] static void gather(Bits& bits, const uint8_t* base,
                                                      const uint8_t* offsets) {
    bits = Bits(_mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(base + offsets[1]),
                                    reinterpret_cast<const __m128i*>(base + offsets[0])));
  }
  [[gnu::target(TILESEARCH_AVX2)]] static void shuffle(Bits& bits, const Bits& choices) {
    bits = Bits(_mm256_shuffle_epi8(__m256i(bits), __m256i(choices)));
  }
};

template <>
struct WordRegister<support::VectorPath::avx512, 4> {
  using Bits = uint64_t __attribute__((vector_size(4 * kWordBytes), may_alias));

  [[gnu::target(TILESEARCH_AVX512)]] static void gather(Bits& bits, const uint8_t* base,
                                                        const uint8_t* offsets) {
    __m512i all = _mm512_setzero_si512();
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
      const __m128i word = *reinterpret_cast<const __m128i*>(base + offsets[i]);
      all = _mm512_mask_broadcast_i32x4(all, 0xf << (4 * i), word);
    }
    bits = Bits(all);
  }
  [[gnu::target(TILESEARCH_AVX512)]] static void shuffle(Bits& bits, const Bits& choices) {
    bits = Bits(_mm512_shuffle_epi8(__m512i(bits), __m512i(choices)));
  }
};
#endif

/// The orders in `Words` words that lie side by side: one register, and then the rest.
template <support::VectorPath Path, int Words>
class OrderSet {
 public:
  [[gnu::always_inline]] void add(const uint8_t* words) {
    head_ |= at(words).bits;
    rest_.add(words + sizeof(Bits));
  }

  /// Adds the words at `offsets` from `base`, twisted. The stages of the twists lie a strip apart.
  [[gnu::always_inline]] void add_twisted(const uint8_t* base, const uint8_t* offsets,
                                          const uint8_t* twists) {
    Bits bits;
    Head::gather(bits, base, offsets);
    const Bits choices = at(twists).bits;
    Head::shuffle(bits, choices);
#pragma GCC unroll 3
    for (int stage = 1; stage < kTwistStages; ++stage) {
      const int gap = 1 << (stage - 1);
      const Bits differing = ((bits >> gap) ^ bits) & at(twists + stage * kStripBytes).bits;
      bits ^= differing ^ (differing << gap);
    }
    head_ |= bits;
    rest_.add_twisted(base, offsets + kHeadWords, twists + sizeof(Bits));
  }

  [[gnu::always_inline]] void remove(const uint8_t* words) {
    head_ &= ~at(words).bits;
    rest_.remove(words + sizeof(Bits));
  }

  [[gnu::always_inline]] void add_to(uint8_t* words) const {
    reinterpret_cast<Stored*>(words)->bits |= head_;
    rest_.add_to(words + sizeof(Bits));
  }

 private:
  static constexpr int kHeadWords = Words >= 4 && Path == support::VectorPath::avx512 ? 4
                                    : Words >= 2 && Path >= support::VectorPath::avx2 ? 2
                                                                                      : 1;
  using Head = WordRegister<Path, kHeadWords>;
  using Bits = typename Head::Bits;

  /// A strip may start in the middle of a cache line, but a `Bits&` promises a register's
  /// alignment.
  struct [[gnu::packed, gnu::may_alias]] alignas(kWordBytes) Stored {
    Bits bits;
  };

  [[gnu::always_inline]] static const Stored& at(const uint8_t* words) {
    return *reinterpret_cast<const Stored*>(words);
  }

  Bits head_{};
  OrderSet<Path, Words - kHeadWords> rest_;
};

template <support::VectorPath Path>
class OrderSet<Path, 0> {
 public:
  void add(const uint8_t*) {}
  void add_twisted(const uint8_t*, const uint8_t*, const uint8_t*) {}
  void remove(const uint8_t*) {}
  void add_to(uint8_t*) const {}
};

}  // namespace tilesearch::heuristics
