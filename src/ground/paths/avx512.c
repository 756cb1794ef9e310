/* The path that takes eight rows at a time, with AVX-512. */
#include "ground/path.h"

#ifdef VECTOR_PATHS_X86
#include <immintrin.h>

#define WIDE __attribute__((target("avx512f,avx512cd")))

enum { LANES = 8 };
typedef uint64_t lanes __attribute__((vector_size(8 * LANES)));

static inline WIDE unsigned lanes_set(lanes vector)
{
    return _mm512_test_epi64_mask((__m512i)vector, (__m512i)vector);
}

static inline WIDE lanes lanes_down(lanes vector)
{
    return (lanes)_mm512_alignr_epi64((__m512i)vector, _mm512_setzero_si512(), LANES - 1);
}

static inline WIDE lanes lanes_over(lanes vector)
{
    return (lanes)_mm512_alignr_epi64(_mm512_setzero_si512(), (__m512i)vector, LANES - 1);
}

static inline WIDE lanes lanes_times(lanes vector, uint32_t factor)
{
    return (lanes)_mm512_mul_epu32((__m512i)vector, _mm512_set1_epi64(factor));
}

static inline WIDE lanes lanes_place(lanes bit)
{
    return 63 - (lanes)_mm512_lzcnt_epi64((__m512i)bit);
}

#include "ground/paths/flow_passes.h"
#include "ground/paths/neck_passes.h"
#include "ground/paths/stepper_passes.h"

const struct vector_path avx512_path = {"avx512", LANES, step,     find_covered,
                                        find_due, wear,  grow_back};
#endif
