/* The path that takes four rows at a time, with AVX2. */
#include "ground/path.h"

#ifdef VECTOR_PATHS_X86
#include <immintrin.h>

#define WIDE __attribute__((target("avx2")))

enum { LANES = 4 };
typedef uint64_t lanes __attribute__((vector_size(8 * LANES)));

static inline WIDE unsigned lanes_set(lanes vector)
{
    return 15 ^ (unsigned)_mm256_movemask_pd((__m256d)(vector == 0));
}

static inline WIDE lanes lanes_down(lanes vector)
{
    return (lanes)_mm256_permute4x64_epi64((__m256i)vector, 0x90) &
           (lanes){0, UINT64_MAX, UINT64_MAX, UINT64_MAX};
}

static inline WIDE lanes lanes_over(lanes vector)
{
    return (lanes)_mm256_permute4x64_epi64((__m256i)vector, 0xFF) & (lanes){UINT64_MAX};
}

static inline WIDE lanes lanes_times(lanes vector, uint32_t factor)
{
    return (lanes)_mm256_mul_epu32((__m256i)vector, _mm256_set1_epi64x(factor));
}

static inline WIDE lanes lanes_place(lanes bit)
{
    /* The bits below `bit` are counted, by looking each half of a byte up in a table. */
    __m256i table =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    __m256i low = _mm256_shuffle_epi8(table, (__m256i)((bit - 1) & 0x0F0F0F0F0F0F0F0Fu));
    __m256i high = _mm256_shuffle_epi8(table, (__m256i)((bit - 1) >> 4 & 0x0F0F0F0F0F0F0F0Fu));

    return (lanes)_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256());
}

#include "ground/paths/flow_passes.h"
#include "ground/paths/neck_passes.h"
#include "ground/paths/stepper_passes.h"

const struct vector_path avx2_path = {"avx2", LANES, step, find_covered, find_due, wear, grow_back};
#endif
